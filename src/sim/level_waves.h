/* A level's enemies: when each arrives, and when its slot is free again. */
#ifndef SIM_LEVEL_WAVES_H
#define SIM_LEVEL_WAVES_H

#include "sim/step.h"

/* Sends every enemy away, and skips those that were due before x. */
void waves_skip_to(const Rules *rules, World *world, Fixed x);

/* `front` is where the leading player is. */
void waves_step(Step *step, Fixed front);

/* Whether the locked arena's last enemy is down. */
bool waves_are_beaten(const Rules *rules, const World *world);

#endif
