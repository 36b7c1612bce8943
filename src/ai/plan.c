#include "ai/plan.h"

#include "ai/offence.h"

enum {
    CORNER = FIXED_ONE,        /* with less room than this behind it, it is cornered */
    NEAR = FIXED_ONE * 3 / 2,  /* a foe this far beyond its own reach is about to be a threat */
    DASH_ROOM = 4 * FIXED_ONE, /* it dashes only to cover this much */
    LAST_TICKS = 12 * TICKS_PER_SECOND, /* from here on it plays the clock */
    PATIENCE = 2 * TICKS_PER_SECOND,
    LEAP_TICKS = 36,
};

static bool plan_is_threatened(const Decision *decision)
{
    return decision->foe_gap < decision->foe_kit->threat.reach + NEAR;
}

/* Positive if its share of health is the larger. */
static int32_t plan_lead(const Decision *decision)
{
    return int_sign(decision->me->hp * decision->foe_kind->hp -
                    decision->foe->hp * decision->kind->hp);
}

/* What guarding is worth: little, unless the foe attacks and can then be made to pay. */
static int32_t plan_guard_worth(const Decision *decision)
{
    const Cpu *cpu = decision->cpu;
    const Threat *threat = &decision->foe_kit->threat;
    const int32_t strikes = cpu->habits.in[decision->moment].strikes;
    const bool pays = decision->kind->guard == GUARD_TIMED || threat->block_spare > threat->startup;
    return strikes * threat->damage * (pays ? 4 : 2) / 4;
}

/* Sways a leaning by what a stance is thought to be worth, in hundredths of damage. */
static int32_t plan_swayed(const Decision *decision, int32_t leaning, int32_t worth)
{
    const int32_t sway = int_clamp(worth * decision->cpu->skill.insight / 250, -90, 600);
    return leaning * (HUNDRED + sway) / HUNDRED;
}

static void plan_weigh_range(const Decision *decision, int32_t weights[STANCE_COUNT])
{
    const Cpu *cpu = decision->cpu;
    if (plan_is_threatened(decision)) {
        weights[STANCE_GUARD] =
            plan_swayed(decision, weights[STANCE_GUARD], plan_guard_worth(decision));
        weights[STANCE_SHOOT] /= 2;
    } else {
        weights[STANCE_GUARD] = 0;
        weights[STANCE_RETREAT] = decision->kit->shoots ? weights[STANCE_RETREAT] : 0;
        if (decision->foe_kit->shoots && !decision->kit->shoots)
            weights[STANCE_ATTACK] *= 2;
    }
    /* Turning its back inside the foe's reach only gets it hit. */
    if (decision->foe_gap + decision->kind->walk_speed * decision->foe_kit->threat.startup <
            decision->foe_kit->threat.reach ||
        decision->moment == MOMENT_HURT || decision->moment == MOMENT_MISSED) {
        const int32_t worth =
            -cpu->habits.in[decision->moment].strikes * decision->foe_kit->threat.damage / 2;
        weights[STANCE_SPACE] = plan_swayed(decision, weights[STANCE_SPACE], worth);
        weights[STANCE_RETREAT] = plan_swayed(decision, weights[STANCE_RETREAT], worth);
        weights[STANCE_IDLE] = plan_swayed(decision, weights[STANCE_IDLE], worth);
        weights[STANCE_LEAP] /= 4;
    }
}

static void plan_weigh_resources(const Decision *decision, int32_t weights[STANCE_COUNT])
{
    const Cpu *cpu = decision->cpu;
    const World *world = decision->world;
    if (decision->me->stamina * 4 < decision->kind->stamina) {
        weights[STANCE_ATTACK] /= 2;
        weights[STANCE_GUARD] /= decision->kind->guard == GUARD_HELD ? 4 : 1;
        weights[STANCE_RETREAT] += cpu->skill.insight;
    }
    if (world->clock != NONE && world->clock < LAST_TICKS) {
        if (plan_lead(decision) > 0) {
            weights[STANCE_RETREAT] += cpu->skill.insight / 2;
            weights[STANCE_ATTACK] = plan_swayed(decision, weights[STANCE_ATTACK], -150);
            return;
        }
        weights[STANCE_ATTACK] += cpu->skill.insight;
    }
    weights[STANCE_ATTACK] +=
        int_clamp((world->tick - cpu->last_attack - PATIENCE) / 4, 0, HUNDRED);
}

static Stance plan_draw(Decision *decision, const int32_t weights[STANCE_COUNT])
{
    int32_t total = 0;
    for (int32_t stance = 0; stance < STANCE_COUNT; stance++)
        total += weights[stance];
    int32_t roll = rng_below(&decision->cpu->rng, int_max(1, total));
    for (int32_t stance = 0; stance < STANCE_COUNT; stance++) {
        roll -= weights[stance];
        if (roll < 0)
            return (Stance)stance;
    }
    return STANCE_SPACE;
}

static void plan_set(Decision *decision, PlanKind kind, Ticks least, Ticks most)
{
    decision->cpu->plan.kind = (int32_t)kind;
    decision->cpu->plan.until = decision->world->tick + decision_between(decision, least, most);
}

static void plan_shoot(Decision *decision, int32_t slot)
{
    Cpu *cpu = decision->cpu;
    const KitMove *known = &decision->kit->moves[slot];
    decision_use(decision, slot);
    if (known->charge_ticks > 0) {
        decision->input.held |= decision->input.pressed;
        cpu->plan.slot = slot;
        plan_set(decision, PLAN_CHARGE, known->charge_ticks + 1, known->charge_ticks * 2);
    }
}

static void plan_make(Decision *decision)
{
    Cpu *cpu = decision->cpu;
    const Pick strike = offence_pick_strike(decision);
    const int32_t shot = decision->kit->shoots ? offence_pick_shot(decision) : NONE;
    int32_t weights[STANCE_COUNT];
    for (int32_t stance = 0; stance < STANCE_COUNT; stance++)
        weights[stance] = cpu->skill.leanings[stance];
    weights[STANCE_ATTACK] = plan_swayed(decision, weights[STANCE_ATTACK], strike.worth);
    plan_weigh_range(decision, weights);
    plan_weigh_resources(decision, weights);
    weights[STANCE_ATTACK] *= strike.slot != NONE;
    weights[STANCE_LEAP] *= decision->kit->flies;
    weights[STANCE_SHOOT] *= shot != NONE ? 2 : 0;

    cpu->plan.expects_guard = offence_sees_guard(decision);
    switch (plan_draw(decision, weights)) {
    case STANCE_ATTACK:
        plan_set(decision, PLAN_ATTACK, 30, 50);
        cpu->plan.slot = strike.slot;
        cpu->plan.margin = decision_between(decision, -cpu->skill.error / 2, cpu->skill.error);
        break;
    case STANCE_GUARD:
        plan_set(decision, PLAN_GUARD, 14, 30);
        break;
    case STANCE_RETREAT:
        if (decision_room(decision) < CORNER && decision->kind->jumps > 1)
            plan_set(decision, PLAN_ESCAPE, LEAP_TICKS, LEAP_TICKS);
        else
            plan_set(decision, PLAN_RETREAT, 16, 40);
        break;
    case STANCE_SHOOT:
        plan_shoot(decision, shot);
        break;
    case STANCE_LEAP:
        plan_set(decision, PLAN_LEAP, LEAP_TICKS, LEAP_TICKS);
        break;
    case STANCE_IDLE:
        plan_set(decision, PLAN_IDLE, 10, 30);
        break;
    default:
        plan_set(decision, PLAN_SPACE, 14, 36);
        cpu->plan.slot = strike.slot;
        cpu->plan.margin = decision_between(decision, -cpu->skill.error, FIXED_ONE);
        break;
    }
}

/* Uses the plan's move if the foe will be in its range. Otherwise says how far short it falls. */
static Fixed plan_try_strike(Decision *decision, Fixed margin)
{
    const int32_t slot = decision->cpu->plan.slot;
    const KitMove *known = &decision->kit->moves[slot];
    const Fixed lead = decision->closing * known->startup / (decision->closing > 0 ? 2 : 1);
    const Fixed short_by = decision->gap - lead + margin - known->reach;
    if (short_by > 0)
        return short_by;
    if (decision->foe->downed || !offence_is_level(decision, known) ||
        !decision_can_use(decision, slot))
        return 1;
    /* It holds back from a guard that went up after it had made up its mind. */
    if (!decision->cpu->plan.expects_guard && offence_sees_guard(decision) &&
        decision_chance(decision, decision->cpu->skill.insight)) {
        decision->cpu->plan.until = 0;
        return 0;
    }
    decision_use(decision, slot);
    return 0;
}

static void plan_attack(Decision *decision)
{
    const Fixed short_by = plan_try_strike(decision, decision->cpu->plan.margin);
    if (short_by == 0)
        return;
    decision_walk(decision, 1);
    if (short_by > DASH_ROOM && decision_can_dash(decision) &&
        decision_chance(decision, decision->cpu->skill.insight / 4))
        decision_tap(decision, BUTTON_DASH);
    const Fixed speed = decision->kind->walk_speed + decision->closing;
    if (speed > 0 && short_by > 1)
        decision_again_in(decision, (short_by + speed - 1) / speed);
}

/* Hovers outside the foe's reach, and meets a foe that walks in. */
static void plan_space(Decision *decision)
{
    const Cpu *cpu = decision->cpu;
    if (cpu->plan.slot != NONE && decision->closing > 0 &&
        decision_chance(decision, cpu->skill.punishes / 2) && plan_try_strike(decision, 0) == 0)
        return;
    const Fixed beyond = decision->foe_gap - decision->foe_kit->threat.reach - cpu->plan.margin;
    const Fixed stride = decision->kind->walk_speed * cpu->skill.pace;
    if (beyond > stride)
        decision_walk(decision, 1);
    else if (beyond < 0)
        decision_walk(decision, -1);
}

static void plan_jump(Decision *decision)
{
    Cpu *cpu = decision->cpu;
    const Fighter *me = decision->me;
    const bool starts = cpu->plan.until - decision->world->tick == LEAP_TICKS;
    const bool doubles = cpu->plan.kind == PLAN_ESCAPE && me->airborne && me->velocity.y < 0;
    if (starts || (doubles && me->jumps_used < decision->kind->jumps))
        decision_tap(decision, BUTTON_UP);
    /* An escape keeps its heading after it has crossed the foe. */
    if (starts || cpu->plan.kind == PLAN_LEAP)
        decision_walk(decision, 1);
    else
        decision->input.held = (Buttons)cpu->held;
}

static bool plan_holds(const Decision *decision)
{
    const Plan *plan = &decision->cpu->plan;
    if (plan->kind == PLAN_NONE || plan->kind == PLAN_CHARGE ||
        decision->world->tick >= plan->until)
        return false;
    return decision->moment == MOMENT_NEUTRAL && plan->slot < decision->kit->move_count;
}

void plan_follow(Decision *decision)
{
    Cpu *cpu = decision->cpu;
    if (decision->me->airborne && offence_strike_from_air(decision))
        return;
    if (!plan_holds(decision)) {
        if (decision->me->airborne) {
            decision->input.held = (Buttons)cpu->held;
            return;
        }
        plan_make(decision);
    }
    switch (cpu->plan.kind) {
    case PLAN_ATTACK:
        plan_attack(decision);
        break;
    case PLAN_GUARD:
        if (!decision_guard(decision))
            decision_walk(decision, -1);
        break;
    case PLAN_SPACE:
        plan_space(decision);
        break;
    case PLAN_RETREAT:
        decision_walk(decision, -1);
        break;
    case PLAN_LEAP:
    case PLAN_ESCAPE:
        plan_jump(decision);
        break;
    default:
        break;
    }
}
