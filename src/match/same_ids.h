/* Whether a fight can carry on under reloaded rules. */
#ifndef MATCH_SAME_IDS_H
#define MATCH_SAME_IDS_H

#include "sim/rules.h"

#include <stdbool.h>

/* Whether every index in a world means the same under both. */
bool rules_same_ids(const Rules *before, const Rules *after);

#endif
