/* The bot that tries each of its options on a copy of the world, with the real step function. */
#ifndef AI_SEARCH_H
#define AI_SEARCH_H

#include "ai/decision.h"

void search_think(Decision *decision);

#endif
