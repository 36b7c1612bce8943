/* Where a projectile starts and how fast it leaves. The aim indicator asks the same question. */
#ifndef SIM_SHOT_H
#define SIM_SHOT_H

#include "sim/world.h"

Projectile projectile_new(const Rules *rules, int32_t kind, int32_t owner, int32_t move, Point at,
                          int32_t facing);

/* The projectile that a shot would be if the fighter fired it now. */
Projectile shot_projectile(const Rules *rules, const World *world, const Fighter *fighter,
                           const Shot *shot);

#endif
