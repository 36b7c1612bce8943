/* A moment of a duel, the options that each side has at it, and what comes of a pair of them. */
#ifndef ANALYSIS_SITUATION_H
#define ANALYSIS_SITUATION_H

#include "analysis/matrix_game.h"
#include "base/problem.h"
#include "match/source.h"
#include "measure/route.h"

enum {
    TACTIC_NAME_SIZE = ID_SIZE + 8,
    MAX_TACTIC_DELAY = 120,
};

typedef enum {
    TACTIC_BLOCK,
    TACTIC_BLOCK_LOW,
    TACTIC_THROW_BREAK,
    TACTIC_JUMP,
    TACTIC_DASH,
    TACTIC_BACK_DASH,
    TACTIC_WALK_BACK,
    TACTIC_WAIT,
    TACTIC_MOVE,
} TacticKind;

/* One option of one side. Whatever its kind, it happens on the link's `press_at`. */
typedef struct {
    char name[TACTIC_NAME_SIZE];
    TacticKind kind;
    RouteLink link;
} Tactic;

/* Sides are seats. The rules must outlive it. */
typedef struct {
    const Rules *rules;
    Ticks free_at[SIDES]; /* the first tick on which each can act */
    bool waking[SIDES];   /* it is knocked down when the other can first act */
    Tactic tactics[SIDES][MAX_OPTIONS];
    int counts[SIDES];
    World world;
} Situation;

/* `lists` has each side's options, as in "jab,block,throw@6", or NULL for all that it has. False,
 * with the reason, if this is no duel in which both can act, or for an option that cannot be had.
 */
bool situation_open(Situation *situation, const Rules *rules, const World *world,
                    const char *const lists[SIDES], Problems *problems);

typedef struct {
    Track *tracks; /* if not NULL, each side's inputs go here, from the situation's tick as 0 */
    World *next;   /* if not NULL, the world after the last contact goes here */
} Keepsakes;

/* Plays out one option of each side, with the best follow-up or punish. Returns the damage that
 * side 0 deals, less what it takes. */
int32_t situation_play(const Situation *situation, int row, int column, Keepsakes keep);

/* For the two files that make up a situation. */
Input tactic_input(const Rules *rules, const World *world, int side, const Tactic *tactic);

#endif
