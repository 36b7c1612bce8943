/* What a CPU does while nothing is certain: it picks an intent, and keeps to it for a while. */
#ifndef AI_PLAN_H
#define AI_PLAN_H

#include "ai/decision.h"

/* Goes on with the plan, or makes a new one if that has run out. */
void plan_follow(Decision *decision);

#endif
