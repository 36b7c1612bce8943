/* One run up the ladder, with no terminal: who is met where, the continues and the score. */
#ifndef UI_LADDER_CLIMB_H
#define UI_LADDER_CLIMB_H

#include "sim/events.h"
#include "ui/ladder/ladder_file.h"
#include "ui/lineup.h"

typedef enum {
    BONUS_WIN,
    BONUS_HEALTH,
    BONUS_TIME,
    BONUS_PERFECT,
    BONUS_CONTINUES, /* for those that are left at the top */
    BONUS_COUNT
} Bonus;

/* It holds ids, so it outlasts a reload of the data. The player is seat 0. */
typedef struct {
    const Ladder *ladder;
    char player[ID_SIZE];
    char opponents[MAX_RUNGS][ID_SIZE];
    int rung; /* the next to be fought; rung_count at the top */
    int32_t continues;
    int32_t score;
    int32_t bonuses[BONUS_COUNT]; /* of the latest match */
} Climb;

/* A rung that names no fighter takes the next from the shuffled roster, which leaves out the player
 * and those that other rungs name. */
Climb climb_start(const Ladder *ladder, const Rules *rules, const char *player, uint64_t seed);

/* Starts the next rung's match. */
Lineup climb_begin_match(Climb *climb);

/* Call it after each step of the match, for the rounds that the player wins. */
void climb_watch(Climb *climb, const Rules *rules, const World *world, const Events *events);

/* For a match that is over. A win, unlike a draw, adds its bonuses and goes up a rung. */
bool climb_end_match(Climb *climb, const World *world);

/* Spends a continue, and half the score, to fight the same rung again. */
void climb_continue(Climb *climb);

static inline bool climb_is_at_top(const Climb *climb)
{
    return climb->rung == climb->ladder->rung_count;
}

#endif
