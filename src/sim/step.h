/* The one function that changes a world. */
#ifndef SIM_STEP_H
#define SIM_STEP_H

#include "sim/events.h"
#include "sim/world.h"

enum {
    MAX_WORLD_TICKS = 2000000000
}; /* a year of play; there a world stands still */

/* Takes one input for each seat, and replaces the events. Any input is safe. */
void world_step(const Rules *rules, World *world, const Input inputs[], Events *events);

/* What the parts of one step share. */
typedef struct {
    const Rules *rules;
    World *world;
    Events *events;
    int32_t striking; /* a bit for each fighter that is on an active frame, and not frozen */
    bool projectiles; /* some pool is not empty */
    bool knockout;    /* someone went down on this tick */
} Step;

#endif
