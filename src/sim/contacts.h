/* Finds every contact of a tick against one set of positions and states. It changes no fighter. */
#ifndef SIM_CONTACTS_H
#define SIM_CONTACTS_H

#include "sim/outcome.h"

void contacts_find(Step *step, Outcomes *outcomes);

/* Whether anything that this fighter owns can hurt that one now. */
bool contacts_can_hurt(const World *world, const Fighter *owner, const Fighter *victim);

#endif
