/* A situation's table of payoffs, and each side's best mix of its options. */
#ifndef ANALYSIS_SOLUTION_H
#define ANALYSIS_SOLUTION_H

#include "analysis/situation.h"
#include "base/pool.h"
#include "match/match.h"

enum {
    SOLUTION_MAX_DEPTH = 2
};

typedef struct {
    Situation situation;
    MatrixGame game;
    int depth;
    int played; /* cells, row by row */
} Solution;

/* NULL if situation_open refuses. Nothing is played yet. Release it with free(). */
Solution *solution_new(const Rules *rules, const World *world, const char *const lists[SIDES],
                       Problems *problems);

static inline const char *solution_option(const Solution *solution, int side, int option)
{
    return solution->situation.tactics[side][option].name;
}

int solution_cell_count(const Solution *solution);

/* Plays one more cell, for a caller that must stay live, and solves the game after the last.
 * False once there is nothing left to do. */
bool solution_play_next(Solution *solution);

/* Plays every cell and solves the game. Each level of depth beyond 1 adds the value of the
 * situation that a cell ends in. False if the pool was stopped, or lp_solve failed. */
bool solution_finish(Solution *solution, int depth, Pool *pool);

/* Plays a cell in a match that stands at the situation, in place of what followed. Its seats are
 * left with no sources. */
void solution_play_cell(const Solution *solution, int row, int column, Match *match);

#endif
