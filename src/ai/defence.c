#include "ai/defence.h"

#include "ai/flight.h"

enum {
    CAUTION = FIXED_ONE / 5, /* room left for error around anything that hurts */
    POINT_BLANK = 3 * FIXED_ONE,
    HORIZON = 30,    /* it minds no projectile that is further off, in ticks */
    GUARD_LEAD = 14, /* it raises its guard this long before a blow */
};

static bool defence_notices(const Thought *thought, Ticks age)
{
    return thought_settled_chance(thought, thought->world->tick - age, thought->cpu->skill.defends);
}

/* A charged blow comes too fast to be seen, so it walks into one only behind its guard. */
static bool defence_against_charge(Thought *thought)
{
    const Fighter *foe = thought->foe;
    const Move *move = &thought->rules->moves[foe->move];
    const Ticks pace = thought->cpu->skill.pace;
    const bool ready = move->charged_stage_count > 0 && foe->frame + pace >= move->charge_threshold;
    const Stage *stage =
        &thought->rules->stages[ready ? move->first_charged_stage : move->first_stage];
    const Fixed stride = thought->kind->walk_speed * (pace + stage->strike);
    if (stage->hitbox_count == 0 ||
        thought->foe_gap > kit_stage_reach(thought->rules, stage, 0) + stride ||
        !defence_notices(thought, foe->frame))
        return false;
    if (thought_guard(thought))
        thought_walk(thought, thought->kind->guard == GUARD_HELD);
    else
        thought_walk(thought, -1);
    return true;
}

/* It starts nothing until the shot is out and can be judged, and guards if that will be late. */
static bool defence_against_wind_up(Thought *thought)
{
    const Ticks ticks = thought->foe->strike - thought->foe->frame;
    thought_again_in(thought, ticks);
    if (ticks > GUARD_LEAD || thought->gap > POINT_BLANK || !thought_guard(thought))
        thought_walk(thought, 1);
    return true;
}

bool defence_against_strike(Thought *thought)
{
    const Fighter *foe = thought->foe;
    if (thought->sees && foe->state == STATE_CHARGE)
        return defence_against_charge(thought);
    if (!thought->sees || foe->state != STATE_ATTACK || foe->frame >= foe->last_active ||
        foe->struck != 0)
        return false;
    const Stage *stage = &thought->rules->stages[foe->stage];
    if (!defence_notices(thought, foe->frame))
        return false;
    if (stage->hitbox_count == 0)
        return defence_against_wind_up(thought);

    const Fixed inside =
        kit_stage_reach(thought->rules, stage, foe->frame) + CAUTION - thought->foe_gap;
    const Ticks ticks = foe->strike - foe->frame;
    thought_again_in(thought, foe->last_active - foe->frame);
    if (inside <= 0) {
        /* It waits at the edge of the danger, ready for the recovery. */
        thought_walk(thought, -inside > thought->kind->walk_speed * thought->cpu->skill.pace);
        return true;
    }
    const bool walks_clear =
        inside <= int_min(thought->kind->walk_speed * ticks, thought_room(thought));
    if (walks_clear || ticks > GUARD_LEAD || !thought_guard(thought))
        thought_walk(thought, -1);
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
static Box defence_body(const Thought *thought, Dodge dodge, Ticks ticks)
{
    const MovementRules *movement = &thought->rules->movement;
    const FighterKind *kind = thought->kind;
    const Ticks dashed = defence_is_dash(dodge) ? int_min(ticks, movement->dash_ticks) : 0;
    const Fixed travel = movement->dash_speed * dashed + kind->walk_speed * (ticks - dashed);
    const Fixed ahead = int_clamp(travel * DODGE_WAYS[dodge], -thought_room(thought),
                                  int_max(0, thought->gap - kind->radius));
    const Fixed x = thought->me->at.x + ahead * thought->toward;
    Fixed y = thought->me->at.y;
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
static Ticks defence_impact(const Thought *thought, const Flight *flight, Dodge dodge)
{
    for (Ticks tick = 1; flight->radius != NONE && tick <= flight->ticks; tick++) {
        if (defence_is_within(defence_body(thought, dodge, tick), flight->path[tick],
                              flight->radius + CAUTION / 2))
            return tick;
    }
    if (flight->blast > 0 && defence_is_within(defence_body(thought, dodge, flight->ticks),
                                               flight->path[flight->ticks], flight->blast * 3 / 4))
        return flight->ticks;
    return NONE;
}

static bool defence_minds(const Thought *thought, const Projectile *projectile)
{
    const Cpu *cpu = thought->cpu;
    if (projectile->kind == NONE || projectile->attached != NONE ||
        thought->world->fighters[projectile->owner].team == thought->me->team)
        return false;
    /* The wind-up gives a shot away before it leaves. */
    const Stage *stage =
        &thought->rules->stages[thought->rules->moves[projectile->move].first_stage];
    return projectile->age + int_max(0, stage->strike) >= cpu->skill.reaction &&
           defence_notices(thought, projectile->age);
}

/* Finds the flight that would hurt it soonest, whether it stood still or walked on. */
static bool defence_find_flight(const Thought *thought, Flight *soonest)
{
    const World *world = thought->world;
    Ticks first = HORIZON + 1;
    for (int32_t pool = 0; pool < world->fighter_count; pool++) {
        for (int32_t i = 0; i < world->fighters[pool].projectile_count; i++) {
            if (!defence_minds(thought, &world->pools[pool][i]))
                continue;
            Flight flight;
            flight_predict(&flight, thought->rules, &world->pools[pool][i], HORIZON);
            Ticks impact = defence_impact(thought, &flight, DODGE_STAND);
            if (impact == NONE)
                impact = defence_impact(thought, &flight, DODGE_ADVANCE);
            if (impact != NONE && impact < first) {
                first = impact;
                *soonest = flight;
            }
        }
    }
    return first <= HORIZON;
}

static bool defence_can_dodge(const Thought *thought, Dodge dodge)
{
    if (defence_is_dash(dodge))
        return thought_can_dash(thought);
    return dodge != DODGE_JUMP_IN || thought->kind->jumps > 0;
}

static void defence_dodge(Thought *thought, Dodge dodge)
{
    thought_walk(thought, DODGE_WAYS[dodge]);
    if (dodge == DODGE_CROUCH)
        thought->input.held |= BUTTON_BIT(BUTTON_DOWN);
    if (defence_is_dash(dodge))
        thought_tap(thought, BUTTON_DASH);
    if (dodge == DODGE_JUMP_IN) {
        thought_tap(thought, BUTTON_UP);
        thought->cpu->plan = (Plan){ .kind = PLAN_LEAP, .until = thought->world->tick + HORIZON };
    }
}

bool defence_against_projectiles(Thought *thought)
{
    Flight flight;
    if (thought->me->airborne || !defence_find_flight(thought, &flight))
        return false;
    const Ticks impact = defence_impact(thought, &flight, DODGE_STAND);
    if (impact == NONE)
        return true;
    if (thought->kind->guard == GUARD_TIMED && impact <= GUARD_LEAD && thought_guard(thought))
        return true;
    for (Dodge dodge = DODGE_ADVANCE; dodge < DODGE_COUNT; dodge++) {
        /* It gives no ground to something that it can block later. */
        if (DODGE_WAYS[dodge] < 0 && flight.blast == 0 && thought->kind->guard != GUARD_NONE)
            break;
        if (defence_can_dodge(thought, dodge) && defence_impact(thought, &flight, dodge) == NONE) {
            defence_dodge(thought, dodge);
            return true;
        }
    }
    return impact <= GUARD_LEAD + thought->cpu->skill.pace && thought_guard(thought);
}
