/* The life of a move: its start, its cancels, its stages and its end. */
#ifndef SIM_MOVES_H
#define SIM_MOVES_H

#include "sim/command.h"
#include "sim/step.h"

/* Starts what a free fighter's press means, if that can be paid for. */
bool moves_try(Step *step, Fighter *fighter, const Press *press, Input input);

/* Starts what a busy fighter's press means, if that can cut short what it is doing. */
bool moves_try_cutting_in(Step *step, Fighter *fighter, const Press *press, Input input);

/* Replaces a counter with its answer, for free. */
void moves_answer(Step *step, Fighter *fighter, int32_t move);

/* Each tick after the first. Returns the presses that the move has used up. */
Buttons moves_tick(Step *step, Fighter *fighter, const Input *input);

/* For a stage that has run out: goes on to the next, or completes the move. */
void moves_finish_stage(Step *step, Fighter *fighter);

#endif
