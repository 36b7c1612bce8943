#include "sim/explosions.h"

#include "sim/move_rules.h"
#include "sim/projectiles.h"
#include "sim/strike.h"
#include "sim/terrain.h"
#include "sim/windows.h"

/* The blasts that have reached one victim so far. */
typedef struct {
    Strike strike;     /* their sum, in the name of the strongest */
    int64_t strongest; /* its force */
    int64_t leaning;   /* force from the right, less force from the left */
} Merged;

typedef struct {
    int32_t reached; /* a bit for each victim whose entry is in use */
    Merged on[MAX_FIGHTERS];
} Blasts;

static void blow_attenuate(Blow *blow, Fixed depth, Fixed radius)
{
    blow->knockback.x = int_scale(blow->knockback.x, depth, radius);
    blow->knockback.y = int_scale(blow->knockback.y, depth, radius);
    blow->push = int_scale(blow->push, depth, radius);
    blow->block_push = int_scale(blow->block_push, depth, radius);
    blow->block_cost = int_scale(blow->block_cost, depth, radius);
}

/* Each part is a sum, a maximum or a flag, so the order of the blasts cannot matter. */
static void blow_merge(Blow *sum, const Blow *blow)
{
    sum->knockback.x += blow->knockback.x;
    sum->knockback.y += blow->knockback.y;
    sum->push += blow->push;
    sum->block_push += blow->block_push;
    sum->block_cost += blow->block_cost;
    sum->drain += blow->drain;
    sum->damage = int_max(sum->damage, blow->damage);
    sum->chip = int_max(sum->chip, blow->chip);
    sum->guard = int_max(sum->guard, blow->guard);
    sum->stun = int_max(sum->stun, blow->stun);
    sum->block_stun = int_max(sum->block_stun, blow->block_stun);
    sum->hitstop = int_max(sum->hitstop, blow->hitstop);
    sum->block_hitstop = int_max(sum->block_hitstop, blow->block_hitstop);
    sum->counter = int_max(sum->counter, blow->counter);
    sum->counter_stun = int_max(sum->counter_stun, blow->counter_stun);
    sum->knockdown = int_max(sum->knockdown, blow->knockdown);
    sum->juggle = int_max(sum->juggle, blow->juggle);
    sum->knocks_down |= blow->knocks_down;
    sum->quick_rise &= blow->quick_rise;
    sum->parriable &= blow->parriable;
}

static void blasts_add(Blasts *blasts, const Strike *strike)
{
    Merged *merged = &blasts->on[strike->to];
    const int64_t leaning = strike->force * strike->side;
    if (!(blasts->reached & 1 << strike->to)) {
        blasts->reached |= 1 << strike->to;
        *merged = (Merged){ *strike, strike->force, leaning };
        return;
    }
    Strike *sum = &merged->strike;
    if (strike->force > merged->strongest) {
        merged->strongest = strike->force;
        sum->by = strike->by;
        sum->move = strike->move;
        sum->at = strike->at;
        sum->blow.effect = strike->blow.effect;
    }
    merged->leaning += leaning;
    sum->side = (merged->leaning > 0) - (merged->leaning < 0);
    sum->force += strike->force;
    sum->from_above |= strike->from_above;
    blow_merge(&sum->blow, &strike->blow);
}

/* The point of any of its hurtboxes that is nearest to a blast. */
static Point explosion_nearest(const Rules *rules, const Fighter *victim, Point centre)
{
    Box boxes[MAX_HURTBOXES];
    const int count = fighter_hurtboxes(rules, victim, boxes);
    Point nearest = box_nearest(boxes[0], centre);
    for (int i = 1; i < count; i++) {
        const Point other = box_nearest(boxes[i], centre);
        if (point_distance(other, centre) < point_distance(nearest, centre))
            nearest = other;
    }
    return nearest;
}

static void explosion_reach(Step *step, const Projectile *source, const ExplosionKind *kind,
                            Blasts *blasts, Outcomes *outcomes)
{
    const World *world = step->world;
    for (int to = 0; to < world->fighter_count; to++) {
        const Fighter *victim = &world->fighters[to];
        const bool launched = to == source->owner && kind->launches_owner;
        if (!launched && victim->team == world->fighters[source->owner].team)
            continue;
        const Point nearest = explosion_nearest(step->rules, victim, source->at);
        if (int_abs(nearest.x - source->at.x) >= kind->radius ||
            !(launched || fighter_is_open_to_shot(step->rules, world, victim, &kind->blow)))
            continue;
        const Fixed depth = kind->radius - point_distance(nearest, source->at);
        if (depth <= 0)
            continue;

        const int32_t away = int_sign(victim->at.x - source->at.x);
        Strike strike = strike_new(step, source->owner, to, &kind->blow, away);
        blow_attenuate(&strike.blow, depth, kind->radius);
        if (launched) {
            outcome_of(outcomes, to)->launch.x += strike.blow.knockback.x;
            outcome_of(outcomes, to)->launch.y += strike.blow.knockback.y;
            continue;
        }
        strike.force = strike.force * depth / kind->radius;
        strike.move = source->move;
        strike.from_above = source->at.y > fighter_hurtbox(step->rules, victim).top;
        strike.flags = HIT_BLAST;
        strike.at = nearest;
        blasts_add(blasts, &strike);
    }
}

static void explosion_spawn(Step *step, int32_t pool, const Projectile *source,
                            const ExplosionKind *kind)
{
    for (int i = 0; i < kind->chain_count; i++) {
        const ChainedExplosion *next = &kind->chain[i];
        Point at = { source->at.x + next->offset.x * source->facing,
                     source->at.y + next->offset.y };
        terrain_trace(step->rules, step->world, source->at, &at);
        Projectile waiting =
            projectile_new(step->rules, NONE, source->owner, source->move, at, source->facing);
        waiting.explosion = next->explosion;
        waiting.lifetime = next->delay;
        waiting.resting = true;
        projectiles_add(step, pool, &waiting);
    }
    for (int i = 0; i < kind->ring_count; i++) {
        Point at = { source->at.x, source->at.y + kind->ring_height };
        terrain_trace(step->rules, step->world, source->at, &at);
        Projectile shard = projectile_new(step->rules, kind->ring_projectile, source->owner,
                                          source->move, at, source->facing);
        shard.velocity = point_at_angle(kind->ring_speed, 360 * i / kind->ring_count);
        shard.velocity.x *= source->facing;
        projectiles_add(step, pool, &shard);
    }
}

static void explosion_go_off(Step *step, int32_t pool, const Projectile *source, Blasts *blasts,
                             Outcomes *outcomes)
{
    const Rules *rules = step->rules;
    const int32_t index =
        source->kind == NONE ? source->explosion : rules->projectiles[source->kind].explosion;
    if (index == NONE)
        return;
    const ExplosionKind *kind = &rules->explosions[index];
    Event *event = events_add(step->events, EVENT_EXPLOSION, source->owner, NONE);
    event->move = (int16_t)source->move;
    event->detail = (int16_t)index;
    event->effect = (int16_t)kind->blow.effect;
    event->at = source->at;
    explosion_reach(step, source, kind, blasts, outcomes);
    explosion_spawn(step, pool, source, kind);
}

/* The spent leave first, so that their places are free for what they spawn. */
static void explosions_in_pool(Step *step, int32_t pool, Blasts *blasts, Outcomes *outcomes)
{
    Projectile sources[POOL_SIZE];
    int count = 0;
    for (int i = 0; i < step->world->fighters[pool].projectile_count; i++) {
        const Projectile *projectile = &step->world->pools[pool][i];
        if (projectile->fate == FATE_EXPLODES)
            sources[count++] = *projectile;
    }
    projectiles_sweep(step->world, pool);
    for (int i = 0; i < count; i++)
        explosion_go_off(step, pool, &sources[i], blasts, outcomes);
}

SELDOM void explosions_step(Step *step, Outcomes *outcomes)
{
    Blasts blasts;
    blasts.reached = 0;
    for (int pool = 0; pool < step->world->fighter_count; pool++) {
        if (step->spent_pools & 1 << pool)
            explosions_in_pool(step, pool, &blasts, outcomes);
    }
    for (int to = 0; to < step->world->fighter_count; to++) {
        if (blasts.reached & 1 << to)
            strike_judge(step, &blasts.on[to].strike, outcomes);
    }
}
