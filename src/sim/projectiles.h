/* Firing, flying and removing projectiles. */
#ifndef SIM_PROJECTILES_H
#define SIM_PROJECTILES_H

#include "sim/step.h"
#include "sim/world.h"

Projectile projectile_new(const Rules *rules, int32_t kind, int32_t owner, int32_t move, Point at,
                          int32_t facing);

/* The projectile that a shot would be if the fighter fired it now. */
Projectile shot_projectile(const Rules *rules, const World *world, const Fighter *fighter,
                           const Shot *shot);

Event *projectile_event(Step *step, EventType type, const Projectile *projectile);

/* Moves each one and settles what terrain and age do to it. Its fate is carried out later. */
void projectiles_move(Step *step);

/* Fires the shots that are due on this frame. */
void projectiles_fire(Step *step);

/* Adds one to a fighter's pool. A full pool drops it, with an event. */
bool projectiles_add(Step *step, int32_t pool, const Projectile *projectile);

/* Takes out those whose fate is sealed, keeping the others in order. */
void projectiles_sweep(World *world, int32_t pool);

#endif
