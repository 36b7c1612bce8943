/* Warnings for values that do nothing because a later layer replaces them. */
#ifndef LOAD_OVERRIDDEN_H
#define LOAD_OVERRIDDEN_H

#include "load/tree.h"

/* Warns where --data hides --rules, and where a later layer hides a change since `previous`, which
 * may be NULL. */
void overridden_warn(const Tree *tree, const Sources *previous);

#endif
