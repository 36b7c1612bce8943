/* What a CPU does while its fighter is busy: in a move, a stun, a throw, or on the floor. */
#ifndef AI_REFLEX_H
#define AI_REFLEX_H

#include "ai/decision.h"

void reflex_think(Decision *decision);

/* Goes on with a combo on a foe that it knows to be hit. False if it has nothing to add. */
bool reflex_follow_up(Decision *decision);

#endif
