/* Finds every contact of a tick against one set of positions and states. It changes no fighter. */
#ifndef SIM_CONTACTS_H
#define SIM_CONTACTS_H

#include "sim/outcome.h"
#include "sim/query.h"

void contacts_find(Step *step, Outcomes *outcomes);

static inline bool contacts_can_be_hurt(const World *world, const Fighter *victim)
{
    return world->phase == PHASE_FIGHT && !fighter_is_immune(victim, world->tick);
}

/* Whether anything that this fighter owns can hurt that one now. */
static inline bool contacts_can_hurt(const World *world, const Fighter *owner,
                                     const Fighter *victim)
{
    return owner->team != victim->team && contacts_can_be_hurt(world, victim);
}

#endif
