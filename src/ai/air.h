/* A CPU's own jumps, and its answer to its foe's. */
#ifndef AI_AIR_H
#define AI_AIR_H

#include "ai/decision.h"

/* Uses an air move if one would land. */
bool air_strike(Decision *decision);

/* Meets a foe that is jumping at it, or guards. False if there is none. */
bool air_defend(Decision *decision);

/* Whether a forward jump from here would come down on the foe. */
bool air_leap_fits(const Decision *decision);

#endif
