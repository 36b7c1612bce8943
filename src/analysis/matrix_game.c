#include "analysis/matrix_game.h"

#include "base/linear_program.h"

#include <math.h>

static const double ROUNDING = 1e-7;

static bool never_worse(const MatrixGame *game, int side, int option, int than)
{
    for (int other = 0; other < game->counts[!side]; other++)
        if (matrix_game_payoff(game, side, option, other) <
            matrix_game_payoff(game, side, than, other) - ROUNDING)
            return false;
    return true;
}

bool matrix_game_alike(const MatrixGame *game, int side, int a, int b)
{
    return never_worse(game, side, a, b) && never_worse(game, side, b, a);
}

/* Marks the dominated options, and lists those that a best mix may need. */
static int list_candidates(MatrixGame *game, int side, int candidates[MAX_OPTIONS])
{
    int count = 0;
    for (int option = 0; option < game->counts[side]; option++) {
        OptionWorth *worth = &game->worth[side][option];
        bool repeated = false;
        *worth = (OptionWorth){ 0 };
        for (int rival = 0; rival < game->counts[side]; rival++) {
            if (!never_worse(game, side, rival, option))
                continue;
            worth->dominated |= !never_worse(game, side, option, rival);
            repeated |= rival < option;
        }
        if (!worth->dominated && !repeated)
            candidates[count++] = option;
    }
    return count;
}

/* The mix that makes the side's worst case best: maximise V, where the weights sum to 1 and earn
 * at least V against each of the other's options. lp_solve counts columns from 1, and V is last. */
static bool find_mix(MatrixGame *game, int side)
{
    int candidates[MAX_OPTIONS];
    const int count = list_candidates(game, side, candidates);
    const int floor_column = count + 1;
    lprec *program = make_lp(0, floor_column);
    if (!program)
        return false;
    set_verbose(program, NEUTRAL);
    /* Its other ways out of a tie are random, and the answer must be the same each time. */
    set_pivoting(program, PRICER_FIRSTINDEX);
    set_anti_degen(program, ANTIDEGEN_NONE);
    set_scaling(program, SCALE_NONE);
    set_unbounded(program, floor_column);
    set_obj(program, floor_column, 1);
    set_maxim(program);

    REAL row[MAX_OPTIONS + 2] = { 0 };
    for (int i = 0; i < count; i++)
        row[i + 1] = 1;
    add_constraint(program, row, EQ, 1);
    row[floor_column] = -1;
    for (int other = 0; other < game->counts[!side]; other++) {
        for (int i = 0; i < count; i++)
            row[i + 1] = matrix_game_payoff(game, side, candidates[i], other);
        add_constraint(program, row, GE, 0);
    }
    const bool solved = solve(program) == OPTIMAL && get_variables(program, row);
    for (int i = 0; solved && i < count; i++)
        game->worth[side][candidates[i]].weight = row[i] > ROUNDING ? row[i] : 0;
    delete_lp(program);
    return solved;
}

static double snapped(double value)
{
    return fabs(value) < ROUNDING ? 0 : value;
}

bool matrix_game_solve(MatrixGame *game)
{
    if (!find_mix(game, 0) || !find_mix(game, 1))
        return false;
    for (int side = 0; side < SIDES; side++) {
        for (int option = 0; option < game->counts[side]; option++) {
            double value = 0;
            for (int other = 0; other < game->counts[!side]; other++)
                value += game->worth[!side][other].weight *
                         matrix_game_payoff(game, side, option, other);
            game->worth[side][option].value = snapped(value);
        }
    }
    double value = 0;
    for (int option = 0; option < game->counts[0]; option++)
        value += game->worth[0][option].weight * game->worth[0][option].value;
    game->value = snapped(value);
    return true;
}
