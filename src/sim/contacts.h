/* Finds every contact of a tick against one set of positions and states. It changes no fighter. */
#ifndef SIM_CONTACTS_H
#define SIM_CONTACTS_H

#include "sim/outcome.h"

void contacts_find(Step *step, Outcomes *outcomes);

#endif
