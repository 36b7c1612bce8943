/* Cutting short whatever a fighter is doing. */
#ifndef SIM_INTERRUPT_H
#define SIM_INTERRUPT_H

#include "sim/step.h"

/* Cuts short a move or a guard, and forgets what was pressed. The caller gives the next state. */
void fighter_interrupt(Step *step, Fighter *fighter);

void fighter_knock_out(Step *step, Fighter *fighter);

#endif
