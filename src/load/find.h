/* Finding things in the rules by the ids that people type. */
#ifndef LOAD_FIND_H
#define LOAD_FIND_H

#include "sim/rules.h"

/* These give an index, or NONE. Ids match in any letter case. */
int32_t rules_find_fighter(const Rules *rules, const char *id);

int32_t rules_find_move(const Rules *rules, int32_t fighter, const char *id);
int32_t rules_find_level(const Rules *rules, const char *id);

#endif
