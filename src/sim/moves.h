/* The life of a move: its start, its stages and its end. */
#ifndef SIM_MOVES_H
#define SIM_MOVES_H

#include "sim/step.h"

/* Starts what the button stands for, if it is off cooldown and can be paid for. */
bool moves_try(Step *step, Fighter *fighter, int32_t button, Input input);

/* Each tick after the first. Returns the presses that the move has used up. */
Buttons moves_tick(Step *step, Fighter *fighter, const Input *input);

/* For a stage that has run out: goes on to the next, or completes the move. */
void moves_finish_stage(Step *step, Fighter *fighter);

#endif
