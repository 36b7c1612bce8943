/* Aggression: how an enemy picks from its ordered choices, and turns the pick into an input. */
#ifndef SIM_ENEMY_H
#define SIM_ENEMY_H

#include "sim/step.h"

enum {
    AGGRESSION_FULL = 100 * SIXTY
};

/* Once a tick, in place of a seat's input. */
Input enemy_think(Step *step, Fighter *fighter);

void enemy_take_damage(Fighter *fighter, int32_t damage);

#endif
