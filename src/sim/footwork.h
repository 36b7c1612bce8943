/* What a free fighter does when it is not attacking: turn, walk, run, jump, crouch, dash, block. */
#ifndef SIM_FOOTWORK_H
#define SIM_FOOTWORK_H

#include "sim/step.h"

void footwork_turn(Step *step, int count, Fighter *fighter, Input input);
void footwork_take_input(Step *step, Fighter *fighter, Input input);

/* Leaves the ground, or jumps again in the air. */
void footwork_leap(const Rules *rules, Fighter *fighter, int32_t direction);

/* -1, 1, or 0 for neither or both. */
static inline int32_t footwork_direction(Input input)
{
    const int32_t down = input.held | input.pressed;
    return (down >> BUTTON_RIGHT & 1) - (down >> BUTTON_LEFT & 1);
}

#endif
