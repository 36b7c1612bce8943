/* Carries a fight over to reloaded rules that have the same ids. */
#ifndef MATCH_CARRY_H
#define MATCH_CARRY_H

#include "sim/world.h"

/* A round copies its walls, clock, health and stamina from the rules as it starts. This brings
 * those into line, so that an edit to them shows at once. */
void carry_world(const Rules *before, const Rules *after, World *world);

#endif
