#include "ai/defence.h"

#include "ai/flight.h"

enum {
    CAUTION = FIXED_ONE / 5, /* room left for error around anything that hurts */
    POINT_BLANK = 3 * FIXED_ONE,
    HORIZON = 30,    /* it minds no projectile that is further off, in ticks */
    GUARD_LEAD = 14, /* it raises its guard this long before a blow */
};

static bool defence_notices(const Decision *decision, Ticks age)
{
    return decision_settled_chance(decision, decision->world->tick - age,
                                   decision->cpu->skill.defends);
}

/* A charged blow comes too fast to be seen, so it walks into one only behind its guard. */
static bool defence_against_charge(Decision *decision)
{
    const Fighter *foe = decision->foe;
    const KitMove *known = &decision->foe_kit->moves[foe->move - decision->foe_kind->first_move];
    const Ticks pace = decision->cpu->skill.pace;
    const bool ready = known->charged && foe->frame + pace >= known->charge_ticks;
    const Fixed stride = decision->kind->walk_speed * (pace + known->startup);
    if (known->use != USE_STRIKE ||
        decision->foe_gap > (ready ? known->charged_reach : known->reach) + stride ||
        !defence_notices(decision, foe->frame))
        return false;
    if (decision_guard(decision))
        decision_walk(decision, decision->kind->guard == GUARD_HELD);
    else
        decision_walk(decision, -1);
    return true;
}

/* It starts nothing until the shot is out and can be judged, and guards if that will be late. */
static bool defence_against_wind_up(Decision *decision)
{
    const Ticks ticks = decision->foe->strike - decision->foe->frame;
    decision_again_in(decision, ticks);
    if (ticks > GUARD_LEAD || decision->gap > POINT_BLANK || !decision_guard(decision))
        decision_walk(decision, 1);
    return true;
}

bool defence_against_strike(Decision *decision)
{
    const Fighter *foe = decision->foe;
    if (foe->state == STATE_CHARGE)
        return defence_against_charge(decision);
    if (foe->state != STATE_ATTACK || foe->frame >= foe->last_active || foe->struck != 0)
        return false;
    const Stage *stage = &decision->rules->stages[foe->stage];
    if (!defence_notices(decision, foe->frame))
        return false;
    if (stage->hitbox_count == 0)
        return defence_against_wind_up(decision);

    Ticks frame = 0;
    const FrameRow *row = frames_row_in_use(decision->rules, foe, &frame);
    const Fixed inside = kit_reach_left(row, frame) + CAUTION - decision->foe_gap;
    const Ticks ticks = foe->strike - foe->frame;
    decision_again_in(decision, foe->last_active - foe->frame);
    if (inside <= 0) {
        /* It waits at the edge of the danger, ready for the recovery. */
        decision_walk(decision, -inside > decision->kind->walk_speed * decision->cpu->skill.pace);
        return true;
    }
    const bool walks_clear =
        inside <= int_min(decision->kind->walk_speed * ticks, decision_room(decision));
    if (walks_clear || ticks > GUARD_LEAD || !decision_guard(decision))
        decision_walk(decision, -1);
    return true;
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

static bool defence_is_dash(Dodge dodge)
{
    return dodge == DODGE_DASH_IN || dodge == DODGE_DASH_OUT;
}

/* Where its body will be after some ticks of a dodge. */
static Box defence_body(const Decision *decision, Dodge dodge, Ticks ticks)
{
    const MovementRules *movement = &decision->rules->movement;
    const FighterKind *kind = decision->kind;
    const Ticks dashed = defence_is_dash(dodge) ? int_min(ticks, movement->dash_ticks) : 0;
    const Fixed travel = movement->dash_speed * dashed + kind->walk_speed * (ticks - dashed);
    const Fixed ahead = int_clamp(travel * DODGE_WAYS[dodge], -decision_room(decision),
                                  int_max(0, decision->gap - kind->radius));
    const Fixed x = decision->me->at.x + ahead * decision->toward;
    Fixed y = decision->me->at.y;
    if (dodge == DODGE_JUMP_IN)
        y += int_max(0, kind->jump_speed * ticks - movement->gravity * ticks * (ticks + 1) / 2);
    return (Box){ x - kind->radius, x + kind->radius, y,
                  y + (dodge == DODGE_CROUCH ? kind->crouch_height : kind->height) };
}

static bool defence_is_within(Box body, Point point, Fixed radius)
{
    return point.x >= body.left - radius && point.x <= body.right + radius &&
           point.y >= body.bottom - radius && point.y <= body.top + radius;
}

/* In how many ticks a flight would hurt it during a dodge, or NONE. */
static Ticks defence_impact(const Decision *decision, const Flight *flight, Dodge dodge)
{
    for (Ticks tick = 1; flight->radius != NONE && tick <= flight->ticks; tick++) {
        if (defence_is_within(defence_body(decision, dodge, tick), flight->path[tick],
                              flight->radius + CAUTION / 2))
            return tick;
    }
    if (flight->blast > 0 && defence_is_within(defence_body(decision, dodge, flight->ticks),
                                               flight->path[flight->ticks], flight->blast * 3 / 4))
        return flight->ticks;
    return NONE;
}

static bool defence_minds(const Decision *decision, const Projectile *projectile)
{
    if (projectile->kind == NONE || projectile->attached != NONE ||
        decision->world->fighters[projectile->owner].team == decision->me->team)
        return false;
    return decision_sees_shot(decision, projectile) && defence_notices(decision, projectile->age);
}

/* Finds the flight that would hurt it soonest, whether it stood still or walked on. */
static bool defence_find_flight(const Decision *decision, Flight *soonest)
{
    const World *world = decision->world;
    Ticks first = HORIZON + 1;
    for (int32_t pool = 0; pool < world->fighter_count; pool++) {
        for (int32_t i = 0; i < world->fighters[pool].projectile_count; i++) {
            if (!defence_minds(decision, &world->pools[pool][i]))
                continue;
            Flight flight;
            flight_predict(&flight, decision->rules, &world->pools[pool][i], HORIZON);
            Ticks impact = defence_impact(decision, &flight, DODGE_STAND);
            if (impact == NONE)
                impact = defence_impact(decision, &flight, DODGE_ADVANCE);
            if (impact != NONE && impact < first) {
                first = impact;
                *soonest = flight;
            }
        }
    }
    return first <= HORIZON;
}

static bool defence_can_dodge(const Decision *decision, Dodge dodge)
{
    if (defence_is_dash(dodge))
        return decision_can_dash(decision);
    return dodge != DODGE_JUMP_IN || decision->kind->jumps > 0;
}

static void defence_dodge(Decision *decision, Dodge dodge)
{
    decision_walk(decision, DODGE_WAYS[dodge]);
    if (dodge == DODGE_CROUCH)
        decision->input.held |= BUTTON_BIT(BUTTON_DOWN);
    if (defence_is_dash(dodge))
        decision_tap(decision, BUTTON_DASH);
    if (dodge == DODGE_JUMP_IN) {
        decision_tap(decision, BUTTON_UP);
        decision->cpu->plan = (Plan){ .kind = PLAN_LEAP, .until = decision->world->tick + HORIZON };
    }
}

bool defence_against_projectiles(Decision *decision)
{
    Flight flight;
    if (decision->me->airborne || !defence_find_flight(decision, &flight))
        return false;
    const Ticks impact = defence_impact(decision, &flight, DODGE_STAND);
    if (impact == NONE)
        return true;
    if (decision->kind->guard == GUARD_TIMED && impact <= GUARD_LEAD && decision_guard(decision))
        return true;
    for (Dodge dodge = DODGE_ADVANCE; dodge < DODGE_COUNT; dodge++) {
        /* It gives no ground to something that it can block later. */
        if (DODGE_WAYS[dodge] < 0 && flight.blast == 0 && decision->kind->guard != GUARD_NONE)
            break;
        if (defence_can_dodge(decision, dodge) &&
            defence_impact(decision, &flight, dodge) == NONE) {
            defence_dodge(decision, dodge);
            return true;
        }
    }
    return impact <= GUARD_LEAD + decision->cpu->skill.pace && decision_guard(decision);
}
