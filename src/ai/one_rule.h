/* The bots that follow a single rule, or none: yardsticks for a rule set and for other bots. */
#ifndef AI_ONE_RULE_H
#define AI_ONE_RULE_H

#include "ai/thought.h"

void one_rule_think(Thought *thought);

#endif
