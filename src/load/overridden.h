/* Warnings for values that do nothing because a later layer replaces them. */
#ifndef LOAD_OVERRIDDEN_H
#define LOAD_OVERRIDDEN_H

#include "load/tree.h"

/* Warns where --data hides --rules, and where a later layer hides a change since `previous`, which
 * may be NULL. */
void overridden_warn(const Tree *tree, const Sources *previous);

/* Whether --data hides anything that --rules set, as an unmarked copy of the data does. */
bool overridden_hides_rules(const Sources *sources);

#endif
