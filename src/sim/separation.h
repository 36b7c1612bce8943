/* Keeps bodies from overlapping, in a way that favours neither side nor any seat. */
#ifndef SIM_SEPARATION_H
#define SIM_SEPARATION_H

#include "sim/step.h"

void separation_step(Step *step, int count);

#endif
