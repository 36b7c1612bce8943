/* Sets off what is due to explode, and merges a tick's blasts into one hit for each victim. */
#ifndef SIM_EXPLOSIONS_H
#define SIM_EXPLOSIONS_H

#include "sim/outcome.h"

/* It also clears the spent projectiles out of their pools. */
void explosions_step(Step *step, Outcomes *outcomes);

#endif
