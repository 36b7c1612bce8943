#include "analysis/solution.h"
#include "sim/meters.h"
#include "support/frozen.h"
#include "support/test.h"

#include <stdlib.h>

static Problems problems;
static const char *const EVERYTHING[SIDES] = { NULL, NULL };

/* The fighter with every mechanic has just swept its mirror. */
static Match *after_a_sweep(void)
{
    const GameData *data = mechanics_data();
    const int32_t master = game_data_fighter(data, "master", NOWHERE, NULL, &problems);
    const Setup setup = {
        .mode = MODE_ROUND,
        .seat_count = 2,
        .seats = { { .kind = master, .has_x = true, .x = -FIXED_ONE, .meter = METER_FULL },
                   { .kind = master, .has_x = true, .x = FIXED_ONE, .meter = METER_FULL } }
    };
    Match *match = match_new(data, &setup);
    match_step(match,
               (const Input[MAX_SEATS]){ { BUTTON_BIT(BUTTON_DOWN), BUTTON_BIT(BUTTON_A3), 0 } });
    for (int tick = 0; tick < 12; tick++)
        match_step(match, NULL);
    ck_assert_int_eq(match_world(match)->fighters[1].hp, 190);
    return match;
}

static Solution *solved(const Match *match, const char *rows, const char *columns, int depth)
{
    Solution *solution = solution_new(&match_data(match)->rules, match_world(match),
                                      (const char *[]){ rows, columns }, &problems);
    ck_assert_msg(solution, "%s", problems.items[0].message);
    ck_assert(solution_finish(solution, depth, &(Pool){ 0 }));
    return solution;
}

TEST(an_attack_on_a_waking_fighter_is_timed_to_meet_it_and_loses_to_an_invincible_reversal)
{
    Match *match = after_a_sweep();
    Solution *solution = solved(match, "jab,throw,block", "jab,block,throw_break,rising_fist", 1);
    const MatrixGame *game = &solution->game;
    ck_assert_double_ge(game->payoffs[0][0], 10);
    ck_assert_double_ge(game->payoffs[1][1], 20);
    ck_assert_double_eq(game->payoffs[1][2], 0);
    ck_assert_double_lt(game->payoffs[0][3], 0);
    ck_assert_double_gt(game->payoffs[2][3], 0);
    free(solution);
    match_free(match);
}

SLOW_TEST(playing_any_cell_in_a_match_gives_its_payoff)
{
    Match *match = after_a_sweep();
    Solution *solution = solved(match, NULL, NULL, 1);
    ck_assert_int_ge(solution_cell_count(solution), 20 * 20);
    for (int own = 0; own < solution->game.counts[0]; own++) {
        for (int column = 0; column < solution->game.counts[1]; column++) {
            Match *played = match_copy(match);
            solution_play_cell(solution, own, column, played);
            const Fighter *fighters = match_world(played)->fighters;
            ck_assert_double_eq((190 - fighters[1].hp) - (200 - fighters[0].hp),
                                solution->game.payoffs[own][column]);
            match_free(played);
        }
    }
    free(solution);
    match_free(match);
}

SLOW_TEST(depth_2_adds_the_whole_value_of_the_situation_that_results)
{
    Match *match = after_a_sweep();
    Solution *deep = solved(match, "sweep,jab", "block", 2);
    World *next = calloc(1, sizeof *next);
    for (int own = 0; own < 2; own++) {
        const int32_t payoff =
            situation_play(&deep->situation, own, 0, (Keepsakes){ .next = next });
        Solution *sequel = solution_new(&match_data(match)->rules, next, EVERYTHING, &problems);
        ck_assert(solution_finish(sequel, 1, &(Pool){ 0 }));
        ck_assert(sequel->game.value != 0);
        ck_assert_double_eq_tol(deep->game.payoffs[own][0], payoff + sequel->game.value, 1e-4);
        free(sequel);
    }
    free(next);
    free(deep);
    match_free(match);
}

SLOW_TEST(neither_seat_has_an_advantage_in_a_mirrored_situation)
{
    Match *match = after_a_sweep();
    match_seek(match, 0);
    Solution *solution = solved(match, NULL, NULL, 1);
    const MatrixGame *game = &solution->game;
    ck_assert_int_eq(game->counts[0], game->counts[1]);
    for (int own = 0; own < game->counts[0]; own++)
        for (int column = 0; column < game->counts[1]; column++)
            ck_assert_double_eq(game->payoffs[own][column], -game->payoffs[column][own]);
    free(solution);
    match_free(match);
}
