/* Projectiles in flight, and the pools that hold them. */
#ifndef SIM_PROJECTILES_H
#define SIM_PROJECTILES_H

#include "sim/step.h"

/* Moves each one and settles what terrain and age do to it. Its fate is carried out later. */
void projectiles_move(Step *step);

/* Fires the shots that are due on this frame. */
void projectiles_fire(Step *step);

/* Adds one to a fighter's pool. A full pool drops it, with an event. */
bool projectiles_add(Step *step, int32_t pool, const Projectile *projectile);

/* Takes out those whose fate is sealed, keeping the others in order. */
void projectiles_sweep(World *world, int32_t pool);

#endif
