/* How a CPU deals with the projectiles that it sees: it dodges, guards, or stops short of them. */
#ifndef AI_DODGE_H
#define AI_DODGE_H

#include "ai/decision.h"

/* False if none would hurt it where it stands. Either way it sets `clear`. */
bool dodge_projectiles(Decision *decision);

#endif
