#include "ai/plan.h"

#include "ai/air.h"
#include "ai/defence.h"
#include "ai/offence.h"

enum {
    CORNER = FIXED_ONE,        /* with less room than this behind it, it is cornered */
    NEAR = FIXED_ONE * 3 / 2,  /* a foe this far beyond its own reach is about to be a threat */
    DASH_ROOM = 4 * FIXED_ONE, /* it dashes only to cover this much */
    LAST_TICKS = 12 * TICKS_PER_SECOND, /* from here on it plays the clock */
    PATIENCE = 2 * TICKS_PER_SECOND,
    LEAP_TICKS = 36,
    DOUBLE_JUMPS = 20, /* the chance that a jump-in puts its landing off */
    TRAVELS = 25,     /* the top level's chance, at each look, of using a move that covers ground */
    RESULT_SHARE = 3, /* an intent's results count for one part in this many */
    MOST_LEANING = 120,
};

static bool plan_is_threatened(const Decision *decision)
{
    return decision->foe_gap < decision->threat->reach + NEAR;
}

/* By how much its share of health is the larger, as a worth. */
static int32_t plan_lead(const Decision *decision)
{
    return decision->me->hp * WHOLE_BAR / decision->kind->hp -
           decision->foe->hp * WHOLE_BAR / decision->foe_kind->hp;
}

/* What guarding is worth: little, unless the foe attacks and can then be made to pay. */
static int32_t plan_guard_worth(const Decision *decision)
{
    const Threat *threat = decision->threat;
    const Habit *habit = &decision->cpu->habits.in[decision->moment];
    const bool pays =
        decision->kind->guard == GUARD_TIMED || threat->block_spare > decision->kit->threat.startup;
    return (habit->strikes * threat->worth / (pays ? 1 : 2) -
            habit->throws * decision->foe_kit->throw_worth) /
           HUNDRED;
}

/* Sways a leaning by what an intent is thought to be worth. */
static int32_t plan_swayed(const Decision *decision, int32_t leaning, int32_t worth)
{
    const int32_t sway = int_clamp(worth * decision->cpu->skill.insight / 250, -90, 600);
    return leaning * (HUNDRED + sway) / HUNDRED;
}

static void plan_weigh_range(const Decision *decision, int32_t weights[INTENT_COUNT])
{
    const Cpu *cpu = decision->cpu;
    if (plan_is_threatened(decision)) {
        weights[INTENT_GUARD] =
            plan_swayed(decision, weights[INTENT_GUARD], plan_guard_worth(decision));
        weights[INTENT_SHOOT] /= 2;
    } else {
        weights[INTENT_GUARD] = decision->kit->stored ? weights[INTENT_GUARD] : 0;
        weights[INTENT_RETREAT] = decision->kit->shoots ? weights[INTENT_RETREAT] : 0;
        if (decision->foe_kit->shoots && !decision->kit->shoots)
            weights[INTENT_ATTACK] *= 2;
    }
    /* Turning its back inside the foe's reach only gets it hit. */
    if (decision->foe_gap + decision->kind->walk_speed * decision->threat->startup <
            decision->threat->reach ||
        decision->moment == MOMENT_HURT || decision->moment == MOMENT_WAKING ||
        decision->moment == MOMENT_MISSED) {
        const int32_t worth =
            -cpu->habits.in[decision->moment].strikes * decision->threat->worth / (2 * HUNDRED);
        weights[INTENT_SPACE] = plan_swayed(decision, weights[INTENT_SPACE], worth);
        weights[INTENT_RETREAT] = plan_swayed(decision, weights[INTENT_RETREAT], worth);
        weights[INTENT_IDLE] = plan_swayed(decision, weights[INTENT_IDLE], worth);
        weights[INTENT_LEAP] /= 4;
    }
    if (decision->moment == MOMENT_FOE_DOWN)
        weights[INTENT_ATTACK] *= 2;
}

static void plan_weigh_resources(const Decision *decision, int32_t weights[INTENT_COUNT])
{
    const Cpu *cpu = decision->cpu;
    const World *world = decision->world;
    if (decision->me->stamina * 4 < decision->kind->stamina) {
        weights[INTENT_ATTACK] /= 2;
        weights[INTENT_GUARD] /= decision->kind->guard == GUARD_HELD ? 4 : 1;
        weights[INTENT_RETREAT] += cpu->skill.insight;
    }
    if (world->clock != NONE && world->clock < LAST_TICKS) {
        if (plan_lead(decision) > 0) {
            weights[INTENT_RETREAT] += cpu->skill.insight / 2;
            weights[INTENT_ATTACK] = plan_swayed(decision, weights[INTENT_ATTACK], -150);
            return;
        }
        weights[INTENT_ATTACK] += cpu->skill.insight;
    }
    weights[INTENT_ATTACK] +=
        int_clamp((world->tick - cpu->last_attack - PATIENCE) / 4, 0, HUNDRED);
}

static Intent plan_draw(Decision *decision, const int32_t weights[INTENT_COUNT])
{
    int32_t total = 0;
    for (int32_t intent = 0; intent < INTENT_COUNT; intent++)
        total += weights[intent];
    int32_t roll = rng_below(&decision->cpu->rng, int_max(1, total));
    for (int32_t intent = 0; intent < INTENT_COUNT; intent++) {
        roll -= weights[intent];
        if (roll < 0)
            return (Intent)intent;
    }
    return INTENT_SPACE;
}

/* A plan that is made while the foe is down lasts until that is up. */
static void plan_set(Decision *decision, PlanKind kind, Ticks least, Ticks most)
{
    const bool waits =
        decision->moment == MOMENT_FOE_DOWN && (kind == PLAN_ATTACK || kind == PLAN_GUARD);
    decision->cpu->plan.kind = (int32_t)kind;
    decision->cpu->plan.until = decision->world->tick + decision_between(decision, least, most) +
                                (waits ? decision->foe_wait : 0);
}

static bool plan_use(Decision *decision, int32_t slot)
{
    if (!decision_use(decision, slot))
        return false;
    decision->cpu->plan.used = slot;
    decision->cpu->plan.foe_hp = decision->foe->hp;
    return true;
}

static void plan_shoot(Decision *decision, int32_t slot)
{
    Cpu *cpu = decision->cpu;
    const KitMove *known = &decision->kit->moves[slot];
    if (plan_use(decision, slot) && known->charge_ticks > 0) {
        decision->input.held |= decision->input.pressed;
        cpu->plan.slot = slot;
        plan_set(decision, PLAN_CHARGE, known->charge_ticks + 1, known->charge_ticks * 2);
    }
}

/* Its style's, as its fighter bends that. Where both lean one way it would do nothing else. */
static int32_t plan_leaning(const Decision *decision, int32_t intent)
{
    const int32_t own = decision->cpu->skill.leanings[intent];
    if (decision->kit->leanings[intent] == HUNDRED)
        return own;
    return int_min(own * decision->kit->leanings[intent] / HUNDRED, int_max(own, MOST_LEANING));
}

static Intent plan_choose(Decision *decision, int32_t strike_worth, int32_t shot)
{
    const Cpu *cpu = decision->cpu;
    int32_t weights[INTENT_COUNT];
    for (int32_t intent = 0; intent < INTENT_COUNT; intent++)
        weights[intent] = plan_swayed(decision, plan_leaning(decision, intent),
                                      cpu->habits.intents[intent] / RESULT_SHARE);
    weights[INTENT_ATTACK] = plan_swayed(decision, weights[INTENT_ATTACK], strike_worth);
    plan_weigh_range(decision, weights);
    plan_weigh_resources(decision, weights);
    weights[INTENT_ATTACK] *= decision->kit->strikes != 0;
    weights[INTENT_LEAP] *=
        air_leap_fits(decision) && decision->clear > decision->kit->leap ? 2 : 0;
    /* A jump is the answer to a throw that cannot be broken. */
    if (decision->foe_kit->grapples && decision->kit->leap > 0 && plan_is_threatened(decision))
        weights[INTENT_LEAP] += cpu->habits.in[decision->moment].throws * cpu->skill.insight / 40;
    weights[INTENT_SHOOT] *= shot != NONE ? 2 : 0;
    return plan_draw(decision, weights);
}

static void plan_make(Decision *decision)
{
    Cpu *cpu = decision->cpu;
    Plan *plan = &cpu->plan;
    const int32_t lead = plan_lead(decision);
    if (plan->intent != NONE) {
        habits_note_result(&cpu->habits, (Intent)plan->intent, plan->used, lead - plan->lead);
        if (plan->used != NONE && plan->intent != INTENT_SHOOT)
            habits_note_aim(&cpu->habits,
                            decision->foe->hp < plan->foe_hp || cpu->contact_tick != NONE);
    }
    /* Weighing every strike is its dearest thought, so on even terms that waits until it needs one.
     */
    const bool even = decision->moment == MOMENT_NEUTRAL && decision->foe_wait == 0 &&
                      !offence_sees_guard(decision);
    const Pick strike = even ? (Pick){ NONE, cpu->neutral_worth } : offence_pick_strike(decision);
    const int32_t shot = decision->kit->shots ? offence_pick_shot(decision) : NONE;
    *plan = (Plan){ .slot = strike.slot,
                    .expects_guard = offence_sees_guard(decision),
                    .moment = (int32_t)decision->moment,
                    .intent = (int32_t)plan_choose(decision, strike.worth, shot),
                    .used = NONE,
                    .lead = lead };
    switch (plan->intent) {
    case INTENT_ATTACK:
        plan_set(decision, PLAN_ATTACK, 30, 50);
        plan->margin = decision_between(decision, -cpu->skill.error / 2, cpu->skill.error);
        break;
    case INTENT_GUARD:
        /* A parry is one press, and standing through its recovery would be an invitation. */
        if (decision->kind->guard == GUARD_TIMED)
            plan_set(decision, PLAN_GUARD, 1, 1);
        else
            plan_set(decision, PLAN_GUARD, 14, decision->kit->stored ? 44 : 30);
        break;
    case INTENT_RETREAT:
        if (decision_room(decision) < CORNER && decision->kind->jumps > 1)
            plan_set(decision, PLAN_ESCAPE, LEAP_TICKS, LEAP_TICKS);
        else
            plan_set(decision, PLAN_RETREAT, 16, 40);
        break;
    case INTENT_SHOOT:
        plan_shoot(decision, shot);
        break;
    case INTENT_LEAP:
        plan_set(decision, PLAN_LEAP, LEAP_TICKS, LEAP_TICKS);
        break;
    case INTENT_IDLE:
        plan_set(decision, PLAN_IDLE, 10, 30);
        break;
    default:
        plan_set(decision, PLAN_SPACE, 14, 36);
        plan->margin = decision_between(decision, -cpu->skill.error, FIXED_ONE);
        break;
    }
}

/* How long it must wait for a move to come out just as the foe can be touched by it. */
static Ticks plan_too_early(const Decision *decision, const KitMove *known)
{
    const Fighter *foe = decision->foe;
    const bool stunned = decision->foe_wait > 0 && foe->state != STATE_ATTACK;
    Ticks safe = foe->downed ? decision->foe_wait : 0;
    if (known->flags & KIT_THROWS)
        safe = stunned ? decision->foe_wait + decision->rules->throws.safe_ticks : foe->throw_safe;
    return safe - known->lead - known->startup;
}

/* Picks the plan's strike if it has none yet. */
static bool plan_has_strike(Decision *decision)
{
    Cpu *cpu = decision->cpu;
    if (cpu->plan.slot == NONE) {
        const Pick strike = offence_pick_strike(decision);
        cpu->plan.slot = strike.slot;
        cpu->neutral_worth = strike.worth;
    }
    return cpu->plan.slot != NONE;
}

/* Uses the plan's move if the foe will be in its range. Otherwise says how far short it falls, or
 * 0 if there is no need to go nearer. */
static Fixed plan_try_strike(Decision *decision, Fixed margin)
{
    Plan *plan = &decision->cpu->plan;
    const KitMove *known = &decision->kit->moves[plan->slot];
    const Fixed reach = known->use == USE_COUNTER ? decision->threat->reach : known->reach;
    const Fixed lead = decision->closing * known->startup / (decision->closing > 0 ? 2 : 1);
    const Fixed caution =
        int_min(decision->cpu->habits.caution * decision->cpu->skill.insight / HUNDRED,
                (reach - known->least) / 2);
    const Fixed short_by = decision->gap - int_min(lead, int_max(0, lead - caution)) + margin +
                           (decision->foe_wait > 0 ? 0 : caution / 2) - reach;
    /* It can stand no closer than the bodies allow. */
    if (short_by > 0 && decision->gap > decision->kind->radius + FIXED_ONE / 20)
        return short_by;
    const Ticks early = plan_too_early(decision, known);
    if (early > 0) {
        decision_again_in(decision, early);
        return 0;
    }
    /* It holds back from a guard that went up after it had made up its mind. */
    const bool guarded = !plan->expects_guard && known->row->guard == BLOW_MID &&
                         offence_sees_guard(decision) && decision->foe_wait == 0 &&
                         decision_chance(decision, decision->cpu->skill.insight);
    if (guarded || (known->use == USE_STRIKE && !offence_is_level(decision, known)) ||
        !decision_can_use(decision, plan->slot) || !plan_use(decision, plan->slot))
        plan->until = 0;
    return 0;
}

/* Uses a move that covers about that much ground: forward, or back if it is negative. */
static bool plan_travel(Decision *decision, Fixed ground)
{
    EACH_SLOT (slot, decision->kit->travels) {
        const Fixed travel = decision->kit->moves[slot].row->whiff.travel;
        if (int_sign(travel) == int_sign(ground) && int_abs(travel) <= int_abs(ground) &&
            decision_chance(decision, TRAVELS * decision->cpu->skill.insight / HUNDRED) &&
            decision_can_use(decision, slot))
            return decision_use(decision, slot);
    }
    return false;
}

static void plan_attack(Decision *decision)
{
    if (!plan_has_strike(decision)) {
        decision->cpu->plan.until = 0;
        return;
    }
    const Fixed short_by = plan_try_strike(decision, decision->cpu->plan.margin);
    if (short_by == 0 || plan_travel(decision, short_by))
        return;
    decision_walk(decision, 1);
    if (int_min(short_by, decision->clear) > DASH_ROOM && decision_can_dash(decision) &&
        decision_chance(decision, decision->cpu->skill.insight / 4))
        decision_tap(decision, BUTTON_DASH);
    const Fixed speed = decision->kind->walk_speed + decision->closing;
    if (speed > 0)
        decision_again_in(decision, (short_by + speed - 1) / speed);
}

/* Against a foe that keeps attacking from just outside its own reach, it edges in. */
static void plan_guard(Decision *decision)
{
    Cpu *cpu = decision->cpu;
    const BlowGuard height = defence_height(decision);
    const bool outside = decision->foe_gap > decision->threat->reach - FIXED_ONE / 4;
    if (outside && decision->moment == MOMENT_FOE_DOWN && decision->foe_wait > cpu->skill.pace) {
        decision_walk(decision, 1);
        return;
    }
    if (!decision_guard(decision, outside && decision->kit->stored ? BLOW_LOW : height))
        decision_walk(decision, -1);
    else if (outside && decision->kind->guard == GUARD_HELD &&
             !(decision->input.held & BUTTON_BIT(BUTTON_DOWN)) &&
             cpu->habits.in[MOMENT_NEUTRAL].strikes > HUNDRED / 2)
        decision_walk(decision, 1);
    else if (decision->kind->guard != GUARD_TIMED && decision->foe->length == 0)
        /* Nothing that begins from here on can be seen any sooner. */
        cpu->next_decision = int_min(cpu->plan.until, decision->world->tick + cpu->skill.reaction);
}

/* Hovers outside the foe's reach, and meets a foe that walks in or that it outreaches. */
static void plan_space(Decision *decision)
{
    const Cpu *cpu = decision->cpu;
    const Fixed reach = decision->kit->threat.reach;
    const bool pokes = decision->closing > 0 || reach > decision->threat->reach + CORNER / 2;
    if (pokes && decision->gap < reach + NEAR &&
        decision_chance(decision, cpu->skill.punishes / 2) && plan_has_strike(decision) &&
        plan_try_strike(decision, 0) == 0)
        return;
    const Fixed beyond = decision->foe_gap - decision->threat->reach - cpu->plan.margin;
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
    const bool doubles = me->airborne && me->velocity.y < 0 &&
                         (cpu->plan.kind == PLAN_ESCAPE ||
                          decision_settled_chance(decision, cpu->plan.until, DOUBLE_JUMPS));
    if (starts || (doubles && me->jumps_used < decision->kind->jumps))
        decision_tap(decision, BUTTON_UP);
    decision->clear = MAX_DISTANCE;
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
    const bool same = decision->moment == MOMENT_NEUTRAL ||
                      (decision->moment == MOMENT_FOE_DOWN && plan->moment == MOMENT_FOE_DOWN);
    return same && plan->slot < decision->kit->move_count;
}

void plan_follow(Decision *decision)
{
    Cpu *cpu = decision->cpu;
    if (decision->me->airborne && air_strike(decision))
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
        plan_guard(decision);
        break;
    case PLAN_SPACE:
        plan_space(decision);
        break;
    case PLAN_RETREAT:
        if (!plan_travel(decision, -decision_room(decision)))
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
