#include "ai/cpu.h"

#include "ai/decision.h"
#include "ai/defence.h"
#include "ai/offence.h"
#include "ai/plan.h"
#include "ai/search.h"

/* The bots that follow a single rule, or none: yardsticks for a rule set and for other bots. */

enum {
    RANDOM_HOLD_TICKS = 20,
    RUNNER_CORNER = FIXED_ONE,
};

static void one_rule_random(Decision *decision)
{
    const int32_t button = rng_below(&decision->cpu->rng, BUTTON_COUNT);
    decision_walk(decision, decision_between(decision, -1, 1));
    if (button > BUTTON_RIGHT)
        decision->input.held |= BUTTON_BIT(button);
    decision->cpu->next_decision =
        decision->world->tick + decision_between(decision, 1, RANDOM_HOLD_TICKS);
}

/* Walks up and presses one button whenever its move would reach. */
static void one_rule_mash(Decision *decision, int32_t button)
{
    const int32_t move = fighter_move_for(decision->rules, decision->me, button);
    const int32_t slot = move - decision->kind->first_move;
    if (move != NONE && decision->gap <= decision->kit->moves[slot].reach) {
        if (decision_can_use(decision, slot))
            decision_use(decision, slot);
    } else {
        decision_walk(decision, 1);
    }
    decision_again_in(decision, 2);
}

/* Backs away, and jumps over a foe that has cornered it. */
static void one_rule_run(Decision *decision)
{
    const Fighter *me = decision->me;
    if (me->airborne) {
        decision->input.held = (Buttons)decision->cpu->held;
        if (me->velocity.y < 0 && me->jumps_used < decision->kind->jumps)
            decision_tap(decision, BUTTON_UP);
    } else if (decision_room(decision) >= RUNNER_CORNER) {
        decision_walk(decision, -1);
    } else if (decision->foe_gap < decision->foe_kit->threat.reach + RUNNER_CORNER) {
        decision_walk(decision, 1);
        decision_tap(decision, BUTTON_UP);
    }
}

static void one_rule_think(Decision *decision)
{
    const int32_t style = decision->cpu->spec.style;
    if (style == CPU_RANDOM) {
        one_rule_random(decision);
    } else if (style == CPU_RUNNER) {
        one_rule_run(decision);
    } else if (style == CPU_BLOCKER) {
        if (!offence_punish(decision))
            decision_guard(decision);
    } else {
        one_rule_mash(decision, BUTTON_A1 + style - CPU_MASH_A1);
    }
}

enum {
    CPU_STREAMS = 0x435055, /* apart from the streams that enemies take from a seed */
};

void cpu_start(Cpu *cpu, int32_t seat, int32_t level, CpuStyle style, uint64_t seed)
{
    const CpuSpec spec = { (int32_t)style, style >= CPU_RANDOM
                                               ? CPU_TOP_LEVEL
                                               : int_clamp(level, 0, CPU_TOP_LEVEL) };
    *cpu = (Cpu){ .seat = seat,
                  .spec = spec,
                  .rng = rng_stream(seed, CPU_STREAMS + (uint32_t)seat),
                  .skill = skill_for(spec),
                  .glance.foe = NONE };
    cpu->salt = rng_next(&cpu->rng);
    habits_start(&cpu->habits, cpu->skill.reaction);
}

/* Lets go of a charged move once it is ready and in range, or early at a foe that is close. */
static void cpu_charge(Decision *decision)
{
    const Cpu *cpu = decision->cpu;
    if (cpu->plan.kind != PLAN_CHARGE || cpu->plan.slot >= decision->kit->move_count)
        return;
    const KitMove *known = &decision->kit->moves[cpu->plan.slot];
    const Fixed reach =
        decision->me->frame >= known->charge_ticks ? known->charged_reach : known->reach;
    if (decision->gap - decision->closing * known->startup > reach)
        decision->input.held = (Buttons)cpu->held;
}

static void cpu_fight(Decision *decision)
{
    Cpu *cpu = decision->cpu;
    if (defence_against_projectiles(decision) || offence_punish(decision) ||
        defence_against_strike(decision))
        return;
    if (decision->foe_gap <= decision->foe_kit->threat.reach + FIXED_ONE / 2)
        habits_watch(&cpu->habits, decision->moment, cpu->glance.foe, decision->foe_wait);
    plan_follow(decision);
}

/* Kept out of line, so that the many ticks with no decision pay nothing for it. */
__attribute__((noinline)) static Input cpu_think(Cpu *cpu, const Rules *rules, const World *world,
                                                 const Fighter *me)
{
    Decision decision;
    const Buttons was_held = (Buttons)cpu->held;
    cpu->next_decision = world->tick + cpu->skill.pace;
    const bool fights = world->phase == PHASE_FIGHT && fighter_stands(me);
    /* A tick count that has gone back means a new world, which its plans know nothing of. */
    if (world->tick < cpu->last_decision) {
        cpu->plan.kind = PLAN_NONE;
        cpu->last_attack = world->tick;
    }
    cpu->last_decision = world->tick;
    if (!fights || !decision_begin(&decision, cpu, rules, world)) {
        cpu->held = 0;
        cpu->plan.kind = PLAN_NONE;
        cpu->last_attack = world->tick;
        return (Input){ 0 };
    }

    if (me->state == STATE_CHARGE)
        cpu_charge(&decision);
    else if (cpu->spec.style < CPU_SEARCH)
        cpu_fight(&decision);
    else if (cpu->spec.style == CPU_SEARCH)
        search_think(&decision);
    else
        one_rule_think(&decision);
    cpu->held = decision.input.held;
    decision.input.pressed |= (Buttons)(decision.input.held & ~was_held);
    return decision.input;
}

/* In a move or a reaction there is only one thing to decide: whether to carry a chain on. */
static Input cpu_wait(Cpu *cpu, const Rules *rules, const World *world, const Fighter *me)
{
    cpu->next_decision = world->tick;
    if (me->state != STATE_ATTACK)
        return (Input){ .held = (Buttons)cpu->held };
    cpu->held = 0;
    if (me->length - me->frame - 1 != rules->stages[me->stage].chain_window || me->hitstop > 0)
        return (Input){ 0 };
    const int32_t chance = me->landed ? 50 + cpu->skill.punishes / 2 : 50 - cpu->skill.insight / 3;
    if (rng_below(&cpu->rng, HUNDRED) >= chance)
        return (Input){ 0 };
    return (Input){ .pressed = BUTTON_BIT(rules->moves[me->move].button) };
}

Input cpu_input(Cpu *cpu, const Rules *rules, const World *world)
{
    const Fighter *me = &world->fighters[cpu->seat];
    habits_observe(&cpu->habits, world);
    if (me->hitstop > 0 || (me->length - me->frame > 1 && !fighter_is_in_timed_guard(rules, me)))
        return cpu_wait(cpu, rules, world, me);
    /* Unsigned, so that a decision set for a tick of some earlier world is not waited for. */
    if ((uint32_t)(cpu->next_decision - world->tick - 1) < TICKS_PER_SECOND)
        return (Input){ .held = (Buttons)cpu->held };
    return cpu_think(cpu, rules, world, me);
}
