/* The first two parts of a tick: actions run on or end, and then every fighter takes its input. */
#ifndef SIM_ACTIONS_H
#define SIM_ACTIONS_H

#include "sim/step.h"

void actions_advance(Step *step, int count);

/* Under general rules, between the two: histories, low guards, throw breaks and quick rises. */
void actions_listen(Step *step, int count, const Input inputs[]);

/* All that there is to a tick of a super's freeze. */
void actions_sit_out_freeze(Step *step, const Input inputs[]);

void actions_take_inputs(Step *step, int count, const Input inputs[]);

#endif
