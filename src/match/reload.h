/* Taking up reloaded rules in the middle of a fight. */
#ifndef MATCH_RELOAD_H
#define MATCH_RELOAD_H

#include "sim/rules.h"
#include "sim/world.h"

#include <stdbool.h>

/* Whether every index in a world means the same under both. */
bool rules_same_ids(const Rules *before, const Rules *after);

/* A round copies its walls, clock, health and stamina from the rules as it starts. This brings
 * those into line, so that an edit to them shows at once. */
void reload_carry_world(const Rules *before, const Rules *after, World *world);

#endif
