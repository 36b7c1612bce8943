/* A zero-sum game in which two sides each pick one option, unseen, and its solution. */
#ifndef ANALYSIS_MATRIX_GAME_H
#define ANALYSIS_MATRIX_GAME_H

#include "base/units.h"

enum {
    SIDES = 2, /* side 0 picks the row and wants a high payoff; side 1 picks the column */
    MAX_OPTIONS = 96,
};

typedef struct {
    double weight;  /* its share of the side's best mix */
    double value;   /* what it earns its own side against the other's mix */
    bool dominated; /* another option is never worse, and sometimes better */
} OptionWorth;

typedef struct {
    int counts[SIDES];
    double payoffs[MAX_OPTIONS][MAX_OPTIONS];

    double value; /* to side 0 */
    OptionWorth worth[SIDES][MAX_OPTIONS];
} MatrixGame;

/* What an option of that side earns it against one of the other's. */
static inline double matrix_game_payoff(const MatrixGame *game, int side, int own, int other)
{
    return side == 0 ? game->payoffs[own][other] : -game->payoffs[other][own];
}

/* Whether two options of one side have the same result against everything. */
bool matrix_game_alike(const MatrixGame *game, int side, int a, int b);

/* Fills in the value and each option's worth. Of options that are alike, the first gets the
 * weight. False if the linear program fails. */
bool matrix_game_solve(MatrixGame *game);

#endif
