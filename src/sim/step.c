#include "sim/step.h"

#include "sim/actions.h"
#include "sim/contacts.h"
#include "sim/level.h"
#include "sim/motion.h"
#include "sim/outcome.h"
#include "sim/round.h"
#include "sim/throws.h"

static void step_run(Step *step, int count, bool general, const Input inputs[])
{
    if (general && step->world->freeze != 0) {
        actions_sit_out_freeze(step, inputs);
        return;
    }
    actions_advance(step, count);
    if (general)
        actions_listen(step, count, inputs);
    actions_take_inputs(step, count, inputs);
    motion_step(step, count);

    /* Finding every contact before applying any is what lets two hits trade. */
    Outcomes outcomes;
    contacts_find(step, &outcomes);
    if (general)
        throws_find(step, count, &outcomes);
    outcomes_apply(step, &outcomes);

    if (step_is_in_level(step, count))
        level_step(step, inputs);
    round_judge(step);
}

/* Where the compiler can see the parts it builds them in, and then again for two fighters, with no
 * loops left. Calls and loops would be a third of a duel's tick. */
__attribute__((flatten)) void world_step(const Rules *rules, World *world, const Input inputs[],
                                         Events *events)
{
    Step step = { .rules = rules, .world = world, .events = events };
    events_clear(events);
    if (world->tick >= MAX_WORLD_TICKS)
        return;
    if (world->fighter_count == 2 && !rules->general)
        step_run(&step, 2, false, inputs);
    else if (world->fighter_count == 2)
        step_run(&step, 2, true, inputs);
    else
        step_run(&step, world->fighter_count, rules->general, inputs);
    world->tick++;
}
