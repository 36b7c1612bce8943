/* How a CPU answers a blow or a projectile that it has seen coming. */
#ifndef AI_DEFENCE_H
#define AI_DEFENCE_H

#include "ai/decision.h"

/* Each is false if nothing needs an answer. */
bool defence_against_strike(Decision *decision);
bool defence_against_projectiles(Decision *decision);

/* As it wakes or leaves a stun, gambles on a move that goes through the foe's. */
bool defence_reverse(Decision *decision);

/* How to guard: against the blow that it sees, or else by a guess. */
BlowGuard defence_height(const Decision *decision);

#endif
