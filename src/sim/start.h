/* Makes a new world from a setup. */
#ifndef SIM_START_H
#define SIM_START_H

#include "sim/world.h"

/* From 0. A seat with no team takes the first that no other seat has. */
int32_t setup_team(const Setup *setup, int seat);

/* The setup must name kinds, and a level, that the rules have. */
void world_start(const Rules *rules, World *world, const Setup *setup);

#endif
