/* The players in a level: joining, falling, getting up again, and staying on one screen. */
#ifndef SIM_LEVEL_PARTY_H
#define SIM_LEVEL_PARTY_H

#include "sim/step.h"

/* The standing player who is furthest along, or NULL. */
const Fighter *party_leader(const World *world);

/* Stands a seat, fresh, on the ledge that holds `ground`. */
void party_place(const Rules *rules, World *world, int32_t seat, Point ground);

/* Empties a seat or an enemy's slot, and its pool. */
void party_vacate(const Rules *rules, World *world, int32_t index);

/* Brings the players who are outside an arena to its entry. */
void party_gather(Step *step, const LevelArena *arena);

void party_step(Step *step, const Input inputs[]);

/* Where the middle of the screen should be. */
Fixed party_focus(const Rules *rules, const World *world);

#endif
