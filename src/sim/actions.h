/* The first two parts of a tick: actions run on or end, and then every fighter takes its input. */
#ifndef SIM_ACTIONS_H
#define SIM_ACTIONS_H

#include "sim/step.h"

void actions_advance(Step *step, int count);
void actions_take_inputs(Step *step, int count, const Input inputs[]);

#endif
