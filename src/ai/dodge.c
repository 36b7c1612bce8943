#include "ai/dodge.h"

#include "ai/defence.h"

enum {
    HORIZON = 30,     /* it minds no projectile that is further off, in ticks */
    MOST_HAZARDS = 8, /* nor more of them than this */
    JUMPS_SHOTS = 70, /* the chance, before it has learnt better */
};

/* Where a projectile is going, as a player would judge it by eye. */
typedef struct {
    Point path[HORIZON + 1]; /* by ticks from now */
    Ticks ticks;             /* the last one in the path */
    Fixed radius;            /* within which it hurts on the way, or NONE if it cannot */
    Fixed blast;             /* the radius of its explosion at the path's end, or 0 */
} Flight;

static void flight_predict(Flight *flight, const Rules *rules, const Projectile *projectile)
{
    const ProjectileKind *kind = &rules->projectiles[projectile->kind];
    const Ticks fuse = int_max(0, projectile->lifetime - projectile->age);
    const Ticks last = int_min(fuse, HORIZON);
    Point at = projectile->at;
    Point velocity = projectile->velocity;
    bool stopped = false;

    Ticks tick = 0;
    flight->path[0] = at;
    while (tick < last && !stopped) {
        if (!projectile->resting) {
            velocity.x += kind->force.x * projectile->facing;
            velocity.y += kind->force.y - kind->gravity;
            at = (Point){ at.x + velocity.x, at.y + velocity.y };
        }
        if (at.y <= kind->radius && velocity.y < 0) {
            at.y = kind->radius;
            velocity.y = -int_scale(velocity.y, kind->bounciness, HUNDRED);
            velocity.x = kind->bounciness > 0 ? velocity.x : 0;
            stopped = !kind->bounce;
        }
        flight->path[++tick] = at;
    }
    flight->ticks = tick;
    flight->radius = kind->live[projectile->resting != 0] ? kind->radius : NONE;
    flight->blast = kind->explosive && (stopped || tick == fuse)
                        ? rules->explosions[kind->explosion].radius
                        : 0;
}

typedef enum {
    DODGE_STAND,
    DODGE_ADVANCE,
    DODGE_CROUCH,
    DODGE_DASH_IN,
    DODGE_JUMP_IN,
    DODGE_BACK_OFF,
    DODGE_DASH_OUT,
    DODGE_COUNT
} Dodge;

/* 1 toward the foe, -1 away. */
static const int32_t DODGE_WAYS[DODGE_COUNT] = { 0, 1, 0, 1, 1, -1, -1 };

static bool dodge_is_dash(Dodge dodge)
{
    return dodge == DODGE_DASH_IN || dodge == DODGE_DASH_OUT;
}

/* Where its body will be after some ticks of a dodge. */
static Box dodge_body(const Decision *decision, Dodge dodge, Ticks ticks)
{
    const MovementRules *movement = &decision->rules->movement;
    const FighterKind *kind = decision->kind;
    const Ticks dashed = dodge_is_dash(dodge) ? int_min(ticks, movement->dash_ticks) : 0;
    const Fixed travel = movement->dash_speed * dashed + kind->walk_speed * (ticks - dashed);
    const Fixed ahead = int_clamp(travel * DODGE_WAYS[dodge], -decision_room(decision),
                                  int_max(0, decision->gap - kind->radius));
    const Fixed x = decision->me->at.x + ahead * decision->toward;
    Fixed y = decision->me->at.y;
    const Ticks flown = dodge == DODGE_JUMP_IN ? int_max(0, ticks - movement->pre_jump) : 0;
    y += int_max(0, kind->jump_speed * flown - movement->gravity * flown * (flown + 1) / 2);
    return (Box){ x - kind->hurt_radius, x + kind->hurt_radius, y,
                  y + (dodge == DODGE_CROUCH ? kind->crouch_height : kind->height) };
}

static bool dodge_is_within(Box body, Point point, Fixed radius)
{
    return point.x >= body.left - radius && point.x <= body.right + radius &&
           point.y >= body.bottom - radius && point.y <= body.top + radius;
}

/* In how many ticks a flight would hurt it during a dodge, or NONE. */
static Ticks dodge_impact(const Decision *decision, const Flight *flight, Dodge dodge)
{
    for (Ticks tick = 1; flight->radius != NONE && tick <= flight->ticks; tick++) {
        if (dodge_is_within(dodge_body(decision, dodge, tick), flight->path[tick],
                            flight->radius + CAUTION / 2))
            return tick;
    }
    if (flight->blast > 0 && dodge_is_within(dodge_body(decision, dodge, flight->ticks),
                                             flight->path[flight->ticks], flight->blast))
        return flight->ticks;
    return NONE;
}

static bool dodge_minds(const Decision *decision, const Projectile *projectile)
{
    if (projectile->kind == NONE || projectile->attached != NONE ||
        decision->world->fighters[projectile->owner].team == decision->me->team)
        return false;
    return decision_sees_shot(decision, projectile) && defence_notices(decision, projectile->age);
}

/* The projectiles that it minds, and where they are going. */
typedef struct {
    const Projectile *projectiles[MOST_HAZARDS];
    Flight flights[MOST_HAZARDS];
    int count;
} Hazards;

static void dodge_list_hazards(const Decision *decision, Hazards *hazards)
{
    const World *world = decision->world;
    hazards->count = 0;
    for (int32_t pool = 0; pool < world->fighter_count; pool++) {
        for (int32_t i = 0; i < world->fighters[pool].projectile_count; i++) {
            const Projectile *projectile = &world->pools[pool][i];
            if (hazards->count == MOST_HAZARDS || !dodge_minds(decision, projectile))
                continue;
            hazards->projectiles[hazards->count] = projectile;
            flight_predict(&hazards->flights[hazards->count++], decision->rules, projectile);
        }
    }
}

/* It keeps out of the way of what is flying, but walks up to the edge of what lies still. */
static void dodge_fence(Decision *decision, const Projectile *projectile, const Flight *flight)
{
    const Fixed ahead = (projectile->at.x - decision->me->at.x) * decision->toward;
    const bool lies = projectile->resting && flight->radius != NONE;
    if (lies && ahead > 0 && ahead < decision->gap)
        decision->clear = int_min(decision->clear,
                                  ahead - flight->radius - decision->kind->hurt_radius - CAUTION);
    if ((!lies || flight->blast > 0) && dodge_impact(decision, flight, DODGE_ADVANCE) != NONE)
        decision->clear = 0;
}

/* The hazard that would hurt it soonest where it stands, or NONE. The others fence it in. */
static int dodge_soonest(Decision *decision, const Hazards *hazards, Ticks *soonest)
{
    int found = NONE;
    for (int i = 0; i < hazards->count; i++) {
        const Ticks impact = dodge_impact(decision, &hazards->flights[i], DODGE_STAND);
        if (impact == NONE || hazards->projectiles[i]->resting)
            dodge_fence(decision, hazards->projectiles[i], &hazards->flights[i]);
        if (impact != NONE && (found == NONE || impact < *soonest)) {
            found = i;
            *soonest = impact;
        }
    }
    return found;
}

static bool dodge_escapes(const Decision *decision, const Hazards *hazards, Dodge dodge)
{
    for (int i = 0; i < hazards->count; i++) {
        if (dodge_impact(decision, &hazards->flights[i], dodge) != NONE)
            return false;
    }
    return true;
}

static bool dodge_is_possible(const Decision *decision, Dodge dodge)
{
    if (dodge_is_dash(dodge))
        return decision_can_dash(decision);
    if (dodge == DODGE_CROUCH)
        return decision->kind->crouches;
    return dodge != DODGE_JUMP_IN || decision->kind->jumps > 0;
}

static void dodge_begin(Decision *decision, Dodge dodge)
{
    decision->clear = MAX_DISTANCE;
    decision_walk(decision, DODGE_WAYS[dodge]);
    if (dodge == DODGE_CROUCH)
        decision->input.held |= BUTTON_BIT(BUTTON_DOWN);
    if (dodge_is_dash(dodge))
        decision_tap(decision, BUTTON_DASH);
    if (dodge == DODGE_JUMP_IN) {
        decision_tap(decision, BUTTON_UP);
        decision->cpu->plan.kind = PLAN_LEAP;
        decision->cpu->plan.intent = decision->cpu->plan.intent != NONE ? INTENT_LEAP : NONE;
        decision->cpu->plan.until = decision->world->tick + HORIZON;
    }
}

bool dodge_projectiles(Decision *decision)
{
    const World *world = decision->world;
    if (decision->me->airborne ||
        (world->fighter_count == 2 &&
         world->fighters[0].projectile_count + world->fighters[1].projectile_count == 0))
        return false;
    Hazards hazards;
    Ticks impact = 0;
    dodge_list_hazards(decision, &hazards);
    const int soonest = dodge_soonest(decision, &hazards, &impact);
    if (soonest == NONE)
        return false;
    const Projectile *projectile = hazards.projectiles[soonest];
    const Cpu *cpu = decision->cpu;
    const FighterKind *kind = decision->kind;
    const ProjectileKind *shot = &decision->rules->projectiles[projectile->kind];
    const bool bursts = !shot->has_blow && shot->explosion != NONE;
    const BlowGuard guard =
        (BlowGuard)(bursts ? decision->rules->explosions[shot->explosion].blow.guard
                           : shot->blow.guard);
    const Ticks occasion = decision->world->tick - projectile->age;
    if ((kind->guard == GUARD_TIMED && impact <= GUARD_LEAD && decision_guard(decision, guard)) ||
        defence_answer(decision, ATTACK_PROJECTILE | (shot->clash > 0 ? CLASHES : 0), impact,
                       occasion))
        return true;

    /* It gives no ground to something that it can block, and jumps that less if jumps have cost it.
     */
    const bool blocks = (hazards.flights[soonest].blast == 0 || projectile->resting) &&
                        guard < BLOW_THROW && (kind->guard != GUARD_NONE || kind->back_guard);
    const bool jumps =
        !blocks || decision_settled_chance(decision, occasion + 1,
                                           JUMPS_SHOTS + cpu->habits.intents[INTENT_LEAP] / 10);
    for (Dodge dodge = DODGE_ADVANCE; dodge < DODGE_COUNT && !(blocks && DODGE_WAYS[dodge] < 0);
         dodge++) {
        if ((jumps || dodge != DODGE_JUMP_IN) && dodge_is_possible(decision, dodge) &&
            dodge_escapes(decision, &hazards, dodge)) {
            dodge_begin(decision, dodge);
            return true;
        }
    }
    decision_again_in(decision, cpu->skill.pace / 2);
    if (impact <= (kind->guard == GUARD_TIMED ? GUARD_LEAD : 2 * cpu->skill.pace))
        return decision_guard(decision, guard);
    decision_walk(decision, !decision->kit->shoots);
    return true;
}
