/* The bot that tries each of its options on a copy of the world, with the real step function. */
#ifndef AI_SEARCH_H
#define AI_SEARCH_H

#include "ai/decision.h"

/* False if nothing does clearly better than playing on as the balanced style would. */
bool search_think(Decision *decision);

#endif
