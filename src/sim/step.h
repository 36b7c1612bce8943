/* The one function that changes a world. */
#ifndef SIM_STEP_H
#define SIM_STEP_H

#include "sim/events.h"
#include "sim/world.h"

enum {
    MAX_WORLD_TICKS = 2000000000, /* a year of play; there a world stands still */
};

/* Takes one input for each seat, and replaces the events. Any input is safe. */
void world_step(const Rules *rules, World *world, const Input inputs[], Events *events);

/* What the parts of one step share. */
typedef struct {
    const Rules *rules;
    World *world;
    Events *events;
    int32_t striking;    /* a bit for each fighter that is on an active frame, and not frozen */
    int32_t spent_pools; /* a bit for each pool in which a fate was sealed */
    bool projectiles;    /* some pool is not empty */
    bool knockout;       /* someone went down on this tick */
    bool frozen;         /* by a super */
} Step;

/* Only a level has fighters that are not seats, and then more than two. So where `count` is known
 * to be two, these cost nothing. */
static inline bool step_is_in_level(const Step *step, int count)
{
    return count > ENEMY_SLOTS && step->world->level != NONE;
}

static inline bool step_has_player(const Step *step, int count, int index)
{
    return (count <= ENEMY_SLOTS || index < step->world->seat_count) &&
           !step->world->fighters[index].mind.active;
}

/* For a loop over `count` fighters. A duel's is unrolled. */
#define EACH_FIGHTER _Pragma("GCC unroll 2")

/* What seldom runs is built as one function of its own, apart from the rest of the step. */
#define SELDOM __attribute__((noinline, flatten))

#endif
