#include "sim/throws.h"

#include "sim/strike.h"
#include "sim/terrain.h"
#include "sim/windows.h"

static Strike throws_strike(const Step *step, int32_t by, int32_t to, int32_t hitbox)
{
    const Fighter *thrower = &step->world->fighters[by];
    const Fighter *victim = &step->world->fighters[to];
    const Blow *blow = &fighter_hitbox(step->rules, thrower, hitbox)->blow;
    const int32_t away = int_sign(victim->at.x - thrower->at.x);
    const int32_t toward = away ? away : thrower->facing;
    Strike strike = strike_new(step, by, to, blow, blow->swaps_sides ? -toward : toward);
    strike.move = thrower->move;
    strike.at = fighter_chest(step->rules, victim);
    return strike;
}

static void throws_land(Step *step, const Strike *strike, Outcomes *outcomes)
{
    const Fighter *thrower = &step->world->fighters[strike->by];
    const Fighter *victim = &step->world->fighters[strike->to];
    strike_judge(step, strike, outcomes);
    if (!strike->blow.swaps_sides)
        return;
    const Fixed behind = 2 * thrower->at.x - victim->at.x;
    Outcome *target = outcome_of(outcomes, strike->to);
    target->carried = terrain_slide(step->rules, step->world, thrower, behind) - victim->at.x;
    target->turned = target->carried != 0;
    outcome_of(outcomes, strike->by)->turned = true;
}

static void throws_break(Step *step, const Strike *strike, Outcomes *outcomes)
{
    const int32_t away = strike->blow.swaps_sides ? strike->side : -strike->side;
    outcome_of(outcomes, strike->to)->broke = true;
    outcome_of(outcomes, strike->to)->parted += away;
    outcome_of(outcomes, strike->by)->broke = true;
    outcome_of(outcomes, strike->by)->parted -= away;
    strike_event(step, EVENT_THROW_BREAK, strike)->effect = NONE;
}

/* The thrower waits in hitstop. If anything has ended that, or its move, the victim is let go. */
SELDOM static void throws_hold_on(Step *step, int32_t to, Outcomes *outcomes)
{
    const Fighter *victim = &step->world->fighters[to];
    const Hold *hold = &victim->hold;
    const Fighter *thrower = &step->world->fighters[hold->by];
    if (thrower->state != STATE_ATTACK || !thrower->frozen || step->world->phase != PHASE_FIGHT ||
        hold->hitbox >= step->rules->stages[thrower->stage].hitbox_count) {
        outcome_of(outcomes, to)->broke = true;
        return;
    }
    const Strike strike = throws_strike(step, hold->by, to, hold->hitbox);
    if (hold->broken && strike.blow.breakable)
        throws_break(step, &strike, outcomes);
    else if (victim->frame == victim->length - 1)
        throws_land(step, &strike, outcomes);
}

static bool throws_is_hit(const Outcomes *outcomes, int32_t fighter)
{
    return (outcomes->touched & 1 << fighter) && outcomes->of[fighter].hit;
}

/* The first of its throw hitboxes that takes that victim's body, or NONE. A strike on the same tick
 * wins, whichever of the two it hit. */
static int32_t throws_reach(const Step *step, int32_t by, int32_t to, const Outcomes *outcomes)
{
    const Rules *rules = step->rules;
    const Fighter *thrower = &step->world->fighters[by];
    const Fighter *victim = &step->world->fighters[to];
    if (!(step->striking & 1 << by) || thrower->team == victim->team)
        return NONE;
    for (int i = 0; i < rules->stages[thrower->stage].hitbox_count; i++) {
        const Hitbox *hitbox = fighter_hitbox(rules, thrower, i);
        if (hitbox->blow.guard != BLOW_THROW || !fighter_hitbox_is_out(rules, thrower, i) ||
            (thrower->struck & hitbox_pair(hitbox, to)))
            continue;
        const Shape shape = shape_placed(&hitbox->shape, thrower->at, thrower->facing);
        if (shape_touches(&shape, fighter_hurtbox(rules, victim)) &&
            fighter_can_be_thrown(rules, step->world, victim) && !throws_is_hit(outcomes, to) &&
            (!throws_is_hit(outcomes, by) || fighter_is_armoured(rules, thrower)))
            return i;
    }
    return NONE;
}

static void throws_grab(Step *step, int32_t by, int32_t to, int32_t hitbox, bool mutual,
                        Outcomes *outcomes)
{
    const Rules *rules = step->rules;
    const Fighter *victim = &step->world->fighters[to];
    const Strike strike = throws_strike(step, by, to, hitbox);
    Outcome *thrower = outcome_of(outcomes, by);
    thrower->struck |= hitbox_pair(fighter_hitbox(rules, &step->world->fighters[by], hitbox), to);
    strike_event(step, EVENT_GRAB, &strike)->effect = NONE;

    /* A victim whose own throw is on its way has pressed it already. */
    const bool throwing = victim->state == STATE_ATTACK && rules->moves[victim->move].breaks &&
                          victim->frame <= victim->last_active;
    if (mutual || (throwing && strike.blow.breakable)) {
        throws_break(step, &strike, outcomes);
    } else if (rules->throws.break_ticks == 0) {
        throws_land(step, &strike, outcomes);
    } else {
        outcome_freeze(thrower, rules->throws.break_ticks);
        outcome_of(outcomes, to)->grabbed = true;
        outcome_of(outcomes, to)->hold = (Hold){ .by = by, .hitbox = hitbox };
    }
}

/* No seat decides: two hands on one victim both miss, and so does a thrower who is being taken. */
SELDOM static void throws_grab_all(Step *step, Outcomes *outcomes)
{
    const int count = step->world->fighter_count;
    int32_t hitboxes[MAX_FIGHTERS][MAX_FIGHTERS];
    int hands[MAX_FIGHTERS] = { 0 };
    for (int by = 0; by < count; by++) {
        for (int to = 0; to < count; to++) {
            hitboxes[by][to] = throws_reach(step, by, to, outcomes);
            hands[to] += hitboxes[by][to] != NONE;
        }
    }
    for (int by = 0; by < count; by++) {
        for (int to = 0; to < count; to++) {
            const bool mutual = hitboxes[to][by] != NONE;
            if (hitboxes[by][to] != NONE && hands[to] == 1 && hands[by] == mutual)
                throws_grab(step, by, to, hitboxes[by][to], mutual, outcomes);
        }
    }
}

void throws_find(Step *step, int count, Outcomes *outcomes)
{
    const Fighter *fighters = step->world->fighters;
    bool grabbing = false;
    for (unsigned rest = (unsigned)step->striking; rest != 0; rest &= rest - 1)
        grabbing |= step->rules->stages[fighters[__builtin_ctz(rest)].stage].grabs != 0;
    if (grabbing)
        throws_grab_all(step, outcomes);
    EACH_FIGHTER
    for (int to = 0; to < count; to++) {
        if (fighters[to].state == STATE_THROWN)
            throws_hold_on(step, to, outcomes);
    }
}
