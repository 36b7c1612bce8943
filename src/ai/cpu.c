#include "ai/cpu.h"

#include "ai/defence.h"
#include "ai/offence.h"
#include "ai/one_rule.h"
#include "ai/plan.h"
#include "ai/search.h"

enum {
    STUDY_TICKS = 8 * TICKS_PER_SECOND, /* how soon it notices that the rules have been edited */
    CPU_STREAMS = 0x435055,             /* apart from the streams that enemies take from a seed */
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
                  .glance.foe = NONE,
                  .menace.kind = NONE,
                  .kit.kind = NONE };
    cpu->salt = rng_next(&cpu->rng);
    habits_start(&cpu->habits, cpu->skill.reaction);
}

static void cpu_study(Cpu *cpu, const Rules *rules, const World *world, const Fighter *me)
{
    const Ticks until_study = cpu->next_study - world->tick;
    if (until_study > 0 && until_study <= STUDY_TICKS && cpu->kit.kind == me->kind &&
        cpu->kit.tool_count == fighter_kind(rules, me)->move_count)
        return;
    /* A tick count that has gone back means a new world, which its plans know nothing of. */
    if (until_study > STUDY_TICKS) {
        cpu->plan.kind = PLAN_NONE;
        cpu->last_attack = world->tick;
    }
    kit_study(&cpu->kit, rules, me->kind);
    cpu->menace.kind = NONE;
    cpu->next_study = world->tick + STUDY_TICKS;
}

/* Lets go of a charged move once it is ready and in range, or early at a foe that is close. */
static void cpu_charge(Thought *thought)
{
    const Cpu *cpu = thought->cpu;
    if (cpu->plan.kind != PLAN_CHARGE || cpu->plan.slot >= cpu->kit.tool_count)
        return;
    const Tool *tool = &cpu->kit.tools[cpu->plan.slot];
    const Fixed reach =
        thought->me->frame >= tool->charge_ticks ? tool->charged_reach : tool->reach;
    if (thought->gap - thought->closing * tool->startup > reach)
        thought->input.held = (Buttons)cpu->held;
}

static void cpu_fight(Thought *thought)
{
    Cpu *cpu = thought->cpu;
    if (defence_against_projectiles(thought) || offence_punish(thought) ||
        defence_against_strike(thought))
        return;
    if (thought->foe_gap <= cpu->menace.reach + FIXED_ONE / 2)
        habits_watch(&cpu->habits, thought->moment, cpu->glance.foe, thought->foe_wait);
    plan_follow(thought);
}

/* Kept out of line, so that the many ticks with no thought pay nothing for it. */
__attribute__((noinline)) static Input cpu_think(Cpu *cpu, const Rules *rules, const World *world,
                                                 const Fighter *me)
{
    Thought thought;
    const Buttons was_held = (Buttons)cpu->held;
    cpu->next_thought = world->tick + cpu->skill.pace;
    const bool fights = world->phase == PHASE_FIGHT && fighter_stands(me);
    if (fights)
        cpu_study(cpu, rules, world, me);
    if (!fights || !thought_begin(&thought, cpu, rules, world)) {
        cpu->held = 0;
        cpu->plan.kind = PLAN_NONE;
        cpu->last_attack = world->tick;
        return (Input){ 0 };
    }

    if (me->state == STATE_CHARGE)
        cpu_charge(&thought);
    else if (cpu->spec.style < CPU_SEARCH)
        cpu_fight(&thought);
    else if (cpu->spec.style == CPU_SEARCH)
        search_think(&thought);
    else
        one_rule_think(&thought);
    cpu->held = thought.input.held;
    thought.input.pressed |= (Buttons)(thought.input.held & ~was_held);
    return thought.input;
}

/* In a move or a reaction there is only one thing to decide: whether to carry a chain on. */
static Input cpu_wait(Cpu *cpu, const Rules *rules, const World *world, const Fighter *me)
{
    cpu->next_thought = world->tick;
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
    /* Unsigned, so that a thought set for a tick of some earlier world is not waited for. */
    if ((uint32_t)(cpu->next_thought - world->tick - 1) < TICKS_PER_SECOND)
        return (Input){ .held = (Buttons)cpu->held };
    return cpu_think(cpu, rules, world, me);
}
