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

static bool plan_is_threatened(const Thought *thought)
{
    return thought->foe_gap < thought->cpu->menace.reach + NEAR;
}

/* Positive if its share of health is the larger. */
static int32_t plan_lead(const Thought *thought)
{
    return int_sign(thought->me->hp * thought->foe_kind->hp - thought->foe->hp * thought->kind->hp);
}

/* What guarding is worth: little, unless the foe attacks and can then be made to pay. */
static int32_t plan_guard_worth(const Thought *thought)
{
    const Cpu *cpu = thought->cpu;
    const Menace *menace = &cpu->menace;
    const int32_t strikes = cpu->habits.in[thought->moment].strikes;
    const bool pays = thought->kind->guard == GUARD_TIMED ||
                      menace->recovery - thought->rules->timing.block_frames > menace->startup;
    return strikes * menace->damage * (pays ? 4 : 2) / 4;
}

/* Sways a leaning by what a stance is thought to be worth, in hundredths of damage. */
static int32_t plan_swayed(const Thought *thought, int32_t leaning, int32_t worth)
{
    const int32_t sway = int_clamp(worth * thought->cpu->skill.insight / 250, -90, 600);
    return leaning * (HUNDRED + sway) / HUNDRED;
}

static void plan_weigh_range(const Thought *thought, int32_t weights[STANCE_COUNT])
{
    const Cpu *cpu = thought->cpu;
    if (plan_is_threatened(thought)) {
        weights[STANCE_GUARD] =
            plan_swayed(thought, weights[STANCE_GUARD], plan_guard_worth(thought));
        weights[STANCE_SHOOT] /= 2;
    } else {
        weights[STANCE_GUARD] = 0;
        weights[STANCE_RETREAT] = cpu->kit.shoots ? weights[STANCE_RETREAT] : 0;
        if (cpu->menace.shoots && !cpu->kit.shoots)
            weights[STANCE_ATTACK] *= 2;
    }
    /* Turning its back inside the foe's reach only gets it hit. */
    if (thought->foe_gap + thought->kind->walk_speed * cpu->menace.startup < cpu->menace.reach ||
        thought->moment == MOMENT_HURT || thought->moment == MOMENT_MISSED) {
        const int32_t worth = -cpu->habits.in[thought->moment].strikes * cpu->menace.damage / 2;
        weights[STANCE_SPACE] = plan_swayed(thought, weights[STANCE_SPACE], worth);
        weights[STANCE_RETREAT] = plan_swayed(thought, weights[STANCE_RETREAT], worth);
        weights[STANCE_IDLE] = plan_swayed(thought, weights[STANCE_IDLE], worth);
        weights[STANCE_LEAP] /= 4;
    }
}

static void plan_weigh_resources(const Thought *thought, int32_t weights[STANCE_COUNT])
{
    const Cpu *cpu = thought->cpu;
    const World *world = thought->world;
    if (thought->me->stamina * 4 < thought->kind->stamina) {
        weights[STANCE_ATTACK] /= 2;
        weights[STANCE_GUARD] /= thought->kind->guard == GUARD_HELD ? 4 : 1;
        weights[STANCE_RETREAT] += cpu->skill.insight;
    }
    if (world->clock != NONE && world->clock < LAST_TICKS) {
        if (plan_lead(thought) > 0) {
            weights[STANCE_RETREAT] += cpu->skill.insight / 2;
            weights[STANCE_ATTACK] = plan_swayed(thought, weights[STANCE_ATTACK], -150);
            return;
        }
        weights[STANCE_ATTACK] += cpu->skill.insight;
    }
    weights[STANCE_ATTACK] +=
        int_clamp((world->tick - cpu->last_attack - PATIENCE) / 4, 0, HUNDRED);
}

static Stance plan_draw(Thought *thought, const int32_t weights[STANCE_COUNT])
{
    int32_t total = 0;
    for (int32_t stance = 0; stance < STANCE_COUNT; stance++)
        total += weights[stance];
    int32_t roll = rng_below(&thought->cpu->rng, int_max(1, total));
    for (int32_t stance = 0; stance < STANCE_COUNT; stance++) {
        roll -= weights[stance];
        if (roll < 0)
            return (Stance)stance;
    }
    return STANCE_SPACE;
}

static void plan_set(Thought *thought, PlanKind kind, Ticks least, Ticks most)
{
    thought->cpu->plan.kind = (int32_t)kind;
    thought->cpu->plan.until = thought->world->tick + thought_between(thought, least, most);
}

static void plan_shoot(Thought *thought, int32_t slot)
{
    Cpu *cpu = thought->cpu;
    const Tool *tool = &cpu->kit.tools[slot];
    thought_use(thought, slot);
    if (tool->charge_ticks > 0) {
        thought->input.held |= thought->input.pressed;
        cpu->plan.slot = slot;
        plan_set(thought, PLAN_CHARGE, tool->charge_ticks + 1, tool->charge_ticks * 2);
    }
}

static void plan_make(Thought *thought)
{
    Cpu *cpu = thought->cpu;
    const Pick strike = offence_pick_strike(thought);
    const int32_t shot = cpu->kit.shoots ? offence_pick_shot(thought) : NONE;
    int32_t weights[STANCE_COUNT];
    for (int32_t stance = 0; stance < STANCE_COUNT; stance++)
        weights[stance] = cpu->skill.leanings[stance];
    weights[STANCE_ATTACK] = plan_swayed(thought, weights[STANCE_ATTACK], strike.worth);
    plan_weigh_range(thought, weights);
    plan_weigh_resources(thought, weights);
    weights[STANCE_ATTACK] *= strike.slot != NONE;
    weights[STANCE_LEAP] *= cpu->kit.flies;
    weights[STANCE_SHOOT] *= shot != NONE ? 2 : 0;

    cpu->plan.expects_guard = offence_sees_guard(thought);
    switch (plan_draw(thought, weights)) {
    case STANCE_ATTACK:
        plan_set(thought, PLAN_ATTACK, 30, 50);
        cpu->plan.slot = strike.slot;
        cpu->plan.margin = thought_between(thought, -cpu->skill.error / 2, cpu->skill.error);
        break;
    case STANCE_GUARD:
        plan_set(thought, PLAN_GUARD, 14, 30);
        break;
    case STANCE_RETREAT:
        if (thought_room(thought) < CORNER && thought->kind->jumps > 1)
            plan_set(thought, PLAN_ESCAPE, LEAP_TICKS, LEAP_TICKS);
        else
            plan_set(thought, PLAN_RETREAT, 16, 40);
        break;
    case STANCE_SHOOT:
        plan_shoot(thought, shot);
        break;
    case STANCE_LEAP:
        plan_set(thought, PLAN_LEAP, LEAP_TICKS, LEAP_TICKS);
        break;
    case STANCE_IDLE:
        plan_set(thought, PLAN_IDLE, 10, 30);
        break;
    default:
        plan_set(thought, PLAN_SPACE, 14, 36);
        cpu->plan.slot = strike.slot;
        cpu->plan.margin = thought_between(thought, -cpu->skill.error, FIXED_ONE);
        break;
    }
}

/* Uses the plan's move if the foe will be in its range. Otherwise says how far short it falls. */
static Fixed plan_try_strike(Thought *thought, Fixed margin)
{
    const int32_t slot = thought->cpu->plan.slot;
    const Tool *tool = &thought->cpu->kit.tools[slot];
    const Fixed lead = thought->closing * tool->startup / (thought->closing > 0 ? 2 : 1);
    const Fixed short_by = thought->gap - lead + margin - tool->reach;
    if (short_by > 0)
        return short_by;
    if (thought->foe->downed || !offence_is_level(thought, tool) || !thought_can_use(thought, slot))
        return 1;
    /* It holds back from a guard that went up after it had made up its mind. */
    if (!thought->cpu->plan.expects_guard && offence_sees_guard(thought) &&
        thought_chance(thought, thought->cpu->skill.insight)) {
        thought->cpu->plan.until = 0;
        return 0;
    }
    thought_use(thought, slot);
    return 0;
}

static void plan_attack(Thought *thought)
{
    const Fixed short_by = plan_try_strike(thought, thought->cpu->plan.margin);
    if (short_by == 0)
        return;
    thought_walk(thought, 1);
    if (short_by > DASH_ROOM && thought_can_dash(thought) &&
        thought_chance(thought, thought->cpu->skill.insight / 4))
        thought_tap(thought, BUTTON_DASH);
    const Fixed speed = thought->kind->walk_speed + thought->closing;
    if (speed > 0 && short_by > 1)
        thought_again_in(thought, (short_by + speed - 1) / speed);
}

/* Hovers outside the foe's reach, and meets a foe that walks in. */
static void plan_space(Thought *thought)
{
    const Cpu *cpu = thought->cpu;
    if (cpu->plan.slot != NONE && thought->closing > 0 &&
        thought_chance(thought, cpu->skill.punishes / 2) && plan_try_strike(thought, 0) == 0)
        return;
    const Fixed beyond = thought->foe_gap - cpu->menace.reach - cpu->plan.margin;
    const Fixed stride = thought->kind->walk_speed * cpu->skill.pace;
    if (beyond > stride)
        thought_walk(thought, 1);
    else if (beyond < 0)
        thought_walk(thought, -1);
}

static void plan_jump(Thought *thought)
{
    Cpu *cpu = thought->cpu;
    const Fighter *me = thought->me;
    const bool starts = cpu->plan.until - thought->world->tick == LEAP_TICKS;
    const bool doubles = cpu->plan.kind == PLAN_ESCAPE && me->airborne && me->velocity.y < 0;
    if (starts || (doubles && me->jumps_used < thought->kind->jumps))
        thought_tap(thought, BUTTON_UP);
    /* An escape keeps its heading after it has crossed the foe. */
    if (starts || cpu->plan.kind == PLAN_LEAP)
        thought_walk(thought, 1);
    else
        thought->input.held = (Buttons)cpu->held;
}

static bool plan_holds(const Thought *thought)
{
    const Plan *plan = &thought->cpu->plan;
    if (plan->kind == PLAN_NONE || plan->kind == PLAN_CHARGE || thought->world->tick >= plan->until)
        return false;
    return thought->moment == MOMENT_NEUTRAL && plan->slot < thought->cpu->kit.tool_count;
}

void plan_follow(Thought *thought)
{
    Cpu *cpu = thought->cpu;
    if (thought->me->airborne && offence_strike_from_air(thought))
        return;
    if (!plan_holds(thought)) {
        if (thought->me->airborne) {
            thought->input.held = (Buttons)cpu->held;
            return;
        }
        plan_make(thought);
    }
    switch (cpu->plan.kind) {
    case PLAN_ATTACK:
        plan_attack(thought);
        break;
    case PLAN_GUARD:
        if (!thought_guard(thought))
            thought_walk(thought, -1);
        break;
    case PLAN_SPACE:
        plan_space(thought);
        break;
    case PLAN_RETREAT:
        thought_walk(thought, -1);
        break;
    case PLAN_LEAP:
    case PLAN_ESCAPE:
        plan_jump(thought);
        break;
    default:
        break;
    }
}
