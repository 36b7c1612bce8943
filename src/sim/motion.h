/* The third part of a tick: everything moves, bodies are separated, and meters run. */
#ifndef SIM_MOTION_H
#define SIM_MOTION_H

#include "sim/step.h"

void motion_step(Step *step, int count);

#endif
