/* The last part of a tick: the countdown, the clock, knockouts, and the next round. */
#ifndef SIM_ROUND_H
#define SIM_ROUND_H

#include "sim/step.h"

/* Puts every seat on its starting place, fresh, and starts the clock or the countdown. */
void round_start(const Rules *rules, World *world, bool countdown);

/* Ends the round in favour of a team, or of NONE. */
void round_decide(Step *step, int32_t winner);

void round_judge(Step *step);

#endif
