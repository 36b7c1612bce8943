/* What a CPU has noticed: how its opponents answer each kind of moment, what they like to do, and
 * how its own choices have turned out. */
#ifndef AI_HABITS_H
#define AI_HABITS_H

#include "ai/skill.h"
#include "measure/route.h"

typedef enum {
    MOMENT_NEUTRAL, /* within reach, with neither having just done anything */
    MOMENT_LANDED,  /* its own move has just hit */
    MOMENT_MISSED,  /* or was blocked, or met nothing */
    MOMENT_HURT,
    MOMENT_BLOCKED,
    MOMENT_WAKING,
    MOMENT_FOE_DOWN,
    MOMENT_COUNT
} Moment;

/* Chances out of 100. */
typedef struct {
    int32_t strikes;
    int32_t guards;
    int32_t throws;
} Habit;

typedef struct {
    Habit in[MOMENT_COUNT];
    int32_t crouches; /* the chance that a guard is low */
    int32_t lows;     /* that a blow which is too quick to see, and not mid, is low */

    int32_t favourite; /* the slot of the move that it has seen most of lately */
    int32_t fondness;  /* by how much */

    Fixed caution; /* how much nearer it goes before it strikes, for having missed */

    /* What each has lately gained or lost, in hundredths of a percent of health. */
    int16_t intents[INTENT_COUNT];
    int16_t moves[MAX_MOVES_PER_FIGHTER];

    /* The moment being watched. */
    Ticks next_look; /* a tick, or NEVER */
    Ticks looks_end;
    Ticks delay; /* after which it has taken in what it saw: its reaction time */
    int32_t moment;
    int32_t foe; /* index into World.fighters */
    Habit seen;
    int32_t seen_low;
    int32_t unlearnt; /* what it has seen has yet to be taken in */
} Habits;

void habits_start(Habits *habits, Ticks reaction);

/* Starts to watch what a fighter does in its first ticks of freedom, `wait` ticks from now. */
void habits_watch(Habits *habits, Moment moment, int32_t foe, Ticks now, Ticks wait);

/* For each move that it sees. `surprises` is for one that is too quick to guard on sight. */
void habits_note_move(Habits *habits, int32_t slot, BlowGuard guard, bool surprises);

/* The slot of the move that the foe uses more than all its others together, or NONE. */
int32_t habits_favourite(const Habits *habits);

/* For a strike that it chose on a guess. */
void habits_note_aim(Habits *habits, bool touched);

/* `slot` may be NONE. */
void habits_note_result(Habits *habits, Intent intent, int32_t slot, int32_t gain);

/* Going by its pose, since inputs cannot be seen. */
static inline bool fighter_looks_guarded(const Rules *rules, const Fighter *fighter)
{
    return fighter->state == STATE_BLOCK ||
           (fighter_kind(rules, fighter)->back_guard &&
            (fighter->state == STATE_CROUCH ||
             (fighter->state == STATE_WALK && fighter->velocity.x * fighter->facing < 0)));
}

/* Call it once the tick of `next_look` has come. */
void habits_look(Habits *habits, const Rules *rules, const World *world);

#endif
