#include "ai/cpu.h"

#include "ai/air.h"
#include "ai/defence.h"
#include "ai/dodge.h"
#include "ai/offence.h"
#include "ai/plan.h"
#include "ai/reflex.h"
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
            decision_guard(decision, defence_height(decision));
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
                  .plan.intent = NONE,
                  .glance.foe = NONE,
                  .act.move = NONE,
                  .contact_tick = NONE };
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
    if (dodge_projectiles(decision) || (decision->rules->general && reflex_follow_up(decision)) ||
        offence_punish(decision))
        return;
    if (decision->foe_gap <= decision->threat->reach + FIXED_ONE / 2)
        habits_watch(&cpu->habits, decision->moment, cpu->glance.foe, decision->world->tick,
                     decision->moment == MOMENT_WAKING ? 0 : decision->foe_wait);
    if (!(decision->kit->answers && defence_reverse(decision)) && !air_defend(decision) &&
        !defence_against_strike(decision))
        plan_follow(decision);
}

static void cpu_forget(Cpu *cpu, const World *world)
{
    cpu->plan.kind = PLAN_NONE;
    cpu->plan.intent = NONE;
    cpu->last_attack = world->tick;
    cpu->muddled_until = cpu->keeps = 0;
    cpu->habits.next_look = NEVER;
    cpu->habits.looks_end = 0;
}

__attribute__((noinline)) static Input cpu_think(Cpu *cpu, const Rules *rules, const World *world,
                                                 bool busy)
{
    const Fighter *me = &world->fighters[cpu->seat];
    const Buttons was_held = (Buttons)cpu->held;
    Decision decision;
    cpu->next_decision = busy ? NEVER : world->tick + cpu->skill.pace;
    /* A tick count that has gone back means a new world, which its plans know nothing of. */
    if (world->tick < cpu->last_decision)
        cpu_forget(cpu, world);
    cpu->last_decision = world->tick;
    if (world->phase != PHASE_FIGHT || !fighter_stands(me) || me->mind.active ||
        !decision_begin(&decision, cpu, rules, world)) {
        cpu->held = 0;
        cpu_forget(cpu, world);
        return (Input){ 0 };
    }

    decision.wait = busy ? fighter_ticks_until_free(me) - 1 : 0;
    if (busy)
        reflex_think(&decision);
    else if (me->state == STATE_CHARGE)
        cpu_charge(&decision);
    else if (cpu->spec.style > CPU_SEARCH)
        one_rule_think(&decision);
    else if (cpu->spec.style != CPU_SEARCH || !search_think(&decision))
        cpu_fight(&decision);
    cpu->next_decision = int_min(cpu->next_decision, decision.sees_at);
    cpu->held = decision.input.held;
    if (!decision.exact)
        decision.input.pressed |= (Buttons)(decision.input.held & ~was_held);
    return decision.input;
}

/* Carries on with a command, unless its fighter is hit or the world or the rules have changed. */
static Input cpu_perform(Cpu *cpu, const Rules *rules, const World *world)
{
    const Fighter *me = &world->fighters[cpu->seat];
    const FighterKind *kind = fighter_kind(rules, me);
    const RouteLink link = cpu->act;
    const bool struck =
        me->frame == 0 && !me->frozen && me->length > 0 &&
        (fighter_is_in_hit_stun(me) || me->state == STATE_THROWN || me->state == STATE_BLOCK);
    const bool stale = link.move < kind->first_move ||
                       link.move >= kind->first_move + kind->move_count ||
                       world->tick < cpu->last_decision || world->phase != PHASE_FIGHT;
    const Input input =
        struck || stale ? (Input){ 0 } : route_link_input(rules, &link, world->tick);
    cpu->held = 0;
    cpu->contact = me->contact;
    cpu->next_decision = world->tick;
    cpu->next_reflex = cpu->wakes = world->tick;
    if (struck || stale || world->tick >= link.press_at + link.hold)
        cpu->act.move = NONE;
    return input;
}

/* It thinks when its fighter's state or contact is new, and when it has asked to. */
static Input cpu_react(Cpu *cpu, const Rules *rules, const World *world)
{
    const Fighter *me = &world->fighters[cpu->seat];
    const bool news = (me->frame == 0 && !me->frozen) || me->contact != cpu->contact ||
                      (me->landed && me->hitstop > 0 && !me->frozen);
    cpu->contact = me->contact;
    Input input = { .held = (Buttons)cpu->held };
    if (news || world->tick >= cpu->next_reflex || world->tick < cpu->last_decision) {
        input = cpu_think(cpu, rules, world, true);
        cpu->next_reflex = cpu->next_decision;
        cpu->next_decision = world->tick;
    }
    cpu->wakes = int_min(cpu->wakes, cpu->next_reflex);
    if (me->state == STATE_ATTACK && me->frame <= me->last_active)
        cpu->wakes = int_min(cpu->wakes, world->tick + me->strike - me->frame + 1);
    return input;
}

static Input cpu_carry_chain_on(Cpu *cpu, const Rules *rules, const Fighter *me)
{
    const int32_t chance = me->landed ? 50 + cpu->skill.punishes / 2 : 50 - cpu->skill.insight / 3;
    if (rng_below(&cpu->rng, HUNDRED) >= chance)
        return (Input){ 0 };
    return (Input){ .pressed = BUTTON_BIT(rules->moves[me->move].button) };
}

/* Where the rules are not general, a busy fighter has nothing to decide but a chain. */
static Input cpu_wait(Cpu *cpu, const Rules *rules, const World *world, const Fighter *me)
{
    const Ticks window = me->state == STATE_ATTACK ? rules->stages[me->stage].chain_window : 0;
    const Ticks left = me->length - me->frame - 1;
    cpu->next_decision = world->tick;
    cpu->wakes = world->tick + me->hitstop + (left > window ? left - window : left);
    if (window > 0 && left == window && me->hitstop == 0 && !me->mind.active)
        return cpu_carry_chain_on(cpu, rules, me);
    if (rules->general && cpu->spec.style <= CPU_BLOCKER && cpu->spec.style != CPU_RANDOM)
        return cpu_react(cpu, rules, world);
    if (me->state == STATE_ATTACK)
        cpu->held = 0;
    return (Input){ .held = (Buttons)cpu->held };
}

/* Unsigned, so that a tick that was set in some earlier world is not waited for. */
static bool cpu_awaits(const World *world, Ticks tick)
{
    return (uint32_t)(tick - world->tick - 1) < TICKS_PER_SECOND;
}

/* Kept out of line, so that the many ticks with nothing to decide pay nothing for it. */
__attribute__((noinline)) static void cpu_wake(Cpu *cpu, const Rules *rules, const World *world)
{
    const Fighter *me = &world->fighters[cpu->seat];
    if (world->tick >= cpu->habits.next_look)
        habits_look(&cpu->habits, rules, world);
    Input input = { .held = (Buttons)cpu->held };
    if (cpu->act.move != NONE) {
        input = cpu_perform(cpu, rules, world);
    } else if (me->hitstop > 0 ||
               (me->length + me->knockdown.rise - me->frame > 1 && me->state != STATE_CHARGE &&
                !fighter_is_in_timed_guard(rules, me))) {
        input = cpu_wait(cpu, rules, world, me);
    } else {
        if (!cpu_awaits(world, cpu->next_decision))
            input = cpu_think(cpu, rules, world, false);
        cpu->wakes = cpu->next_decision;
    }
    const bool lasts = cpu->act.move == NONE && input.pressed == 0 && input.held == cpu->held;
    cpu->wakes = lasts ? int_min(cpu->wakes, cpu->habits.next_look) : 0;
    cpu->input = input;
    cpu->input.held |= (Buttons)cpu->keeps;
}

Input cpu_input(Cpu *cpu, const Rules *rules, const World *world)
{
    if (!cpu_awaits(world, cpu->wakes) || world->fighters[cpu->seat].frame == 0)
        cpu_wake(cpu, rules, world);
    return cpu->input;
}
