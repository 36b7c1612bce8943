/* A warp: for a few ticks, in any state, a fighter's velocity is whatever closes on a target. */
#ifndef SIM_WARP_H
#define SIM_WARP_H

#include "sim/step.h"

static inline void warp_start(Fighter *fighter, Warp warp, int32_t target)
{
    fighter->warp = warp;
    fighter->warp_target = target;
}

/* Sets this tick's velocity, or ends the warp if it has arrived. */
void warp_aim(Step *step, Fighter *fighter);

#endif
