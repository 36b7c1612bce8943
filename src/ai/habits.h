/* What a CPU has noticed about how its opponents answer each kind of moment. */
#ifndef AI_HABITS_H
#define AI_HABITS_H

#include "base/state.h"
#include "sim/world.h"

enum {
    WATCH_TICKS = 10
};

typedef enum {
    MOMENT_NEUTRAL, /* within reach, with neither having just done anything */
    MOMENT_LANDED,  /* its own move has just hit */
    MOMENT_MISSED,  /* or was blocked, or met nothing */
    MOMENT_HURT,
    MOMENT_BLOCKED,
    MOMENT_COUNT
} Moment;

/* Chances out of 100. */
typedef struct {
    int32_t strikes;
    int32_t guards;
} Habit;

typedef struct {
    Habit in[MOMENT_COUNT];

    /* The moment being watched. */
    Ticks watch_left; /* 0 when there is none */
    Ticks delay;      /* the last ticks of a watch see nothing: they stand for its reaction */
    int32_t moment;
    int32_t foe; /* index into World.fighters */
    Habit seen;
    int32_t unlearnt; /* what it has seen has yet to be taken in */
} Habits;

void habits_start(Habits *habits, Ticks reaction);

/* Starts to watch what a fighter does in its first ticks of freedom, `wait` ticks from now. */
void habits_watch(Habits *habits, Moment moment, int32_t foe, Ticks wait);

/* Call it on every tick. */
static inline void habits_observe(Habits *habits, const World *world)
{
    if (habits->watch_left == 0)
        return;
    const Ticks looks_left = --habits->watch_left - habits->delay;
    if (looks_left < 0 || looks_left >= WATCH_TICKS)
        return;
    const Fighter *foe = &world->fighters[habits->foe];
    if (foe->state == STATE_ATTACK && foe->frame <= foe->strike)
        habits->seen = (Habit){ .strikes = HUNDRED };
    else if (foe->state == STATE_BLOCK && habits->seen.strikes == 0)
        habits->seen.guards = HUNDRED;
}

#endif
