#include "ai/one_rule.h"

#include "ai/offence.h"

enum {
    RANDOM_HOLD_TICKS = 20,
    RUNNER_CORNER = FIXED_ONE,
};

static void one_rule_random(Thought *thought)
{
    const int32_t button = rng_below(&thought->cpu->rng, BUTTON_COUNT);
    thought_walk(thought, thought_between(thought, -1, 1));
    if (button > BUTTON_RIGHT)
        thought->input.held |= BUTTON_BIT(button);
    thought->cpu->next_thought =
        thought->world->tick + thought_between(thought, 1, RANDOM_HOLD_TICKS);
}

/* Walks up and presses one button whenever its move would reach. */
static void one_rule_mash(Thought *thought, int32_t button)
{
    const int32_t move = fighter_move_for(thought->rules, thought->me, button);
    const int32_t slot = move - thought->kind->first_move;
    if (move != NONE && thought->gap <= thought->cpu->kit.tools[slot].reach) {
        if (thought_can_use(thought, slot))
            thought_use(thought, slot);
    } else {
        thought_walk(thought, 1);
    }
    thought_again_in(thought, 2);
}

/* Backs away, and jumps over a foe that has cornered it. */
static void one_rule_run(Thought *thought)
{
    const Fighter *me = thought->me;
    if (me->airborne) {
        thought->input.held = (Buttons)thought->cpu->held;
        if (me->velocity.y < 0 && me->jumps_used < thought->kind->jumps)
            thought_tap(thought, BUTTON_UP);
    } else if (thought_room(thought) >= RUNNER_CORNER) {
        thought_walk(thought, -1);
    } else if (thought->foe_gap < thought->cpu->menace.reach + RUNNER_CORNER) {
        thought_walk(thought, 1);
        thought_tap(thought, BUTTON_UP);
    }
}

void one_rule_think(Thought *thought)
{
    const int32_t style = thought->cpu->spec.style;
    if (style == CPU_RANDOM) {
        one_rule_random(thought);
    } else if (style == CPU_RUNNER) {
        one_rule_run(thought);
    } else if (style == CPU_BLOCKER) {
        if (!offence_punish(thought))
            thought_guard(thought);
    } else {
        one_rule_mash(thought, BUTTON_A1 + style - CPU_MASH_A1);
    }
}
