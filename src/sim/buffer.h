/* The one-slot buffer: presses that come a little before a fighter can act. */
#ifndef SIM_BUFFER_H
#define SIM_BUFFER_H

#include "sim/step.h"

/* For a fighter that is busy or frozen. The latest press wins. */
void buffer_offer(Step *step, Fighter *fighter, Buttons pressed);

/* Empties the buffer for a free fighter. Returns the attack button to start, or NONE, and adds a
 * waiting jump, dash or guard to the input. */
int32_t buffer_take(Step *step, Fighter *fighter, Input *input);

#endif
