#include "sim/step.h"

#include "sim/actions.h"
#include "sim/contacts.h"
#include "sim/motion.h"
#include "sim/outcome.h"
#include "sim/round.h"

/* Built into one function wherever the compiler can see the parts: calls are a third of a tick. */
__attribute__((flatten)) void world_step(const Rules *rules, World *world, const Input inputs[],
                                         Events *events)
{
    Step step = { .rules = rules, .world = world, .events = events };
    events->count = 0;
    events->dropped = 0;
    if (world->tick >= MAX_WORLD_TICKS)
        return;

    actions_advance(&step);
    actions_take_inputs(&step, inputs);
    motion_step(&step);

    /* Finding every contact before applying any is what lets two hits trade. */
    Outcomes outcomes;
    contacts_find(&step, &outcomes);
    outcomes_apply(&step, &outcomes);

    round_judge(&step);
    world->tick++;
}
