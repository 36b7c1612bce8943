#include "analysis/matrix_game.h"
#include "support/test.h"

static MatrixGame game;

static void solve_table(int rows, int columns, const double payoffs[])
{
    game = (MatrixGame){ .counts = { rows, columns } };
    for (int cell = 0; cell < rows * columns; cell++)
        game.payoffs[cell / columns][cell % columns] = payoffs[cell];
    ck_assert(matrix_game_solve(&game));
}

/* 12(1 - p) = 5p - 3(1 - p) at p = 3/4, and 5(1 - q) = 12q - 3(1 - q) at q = 2/5. */
TEST(each_side_mixes_so_that_the_other_gains_nothing_by_choosing)
{
    solve_table(2, 2, (const double[]){ 0, 5, 12, -3 });
    ck_assert_double_eq_tol(game.value, 3, 1e-9);
    ck_assert_double_eq_tol(game.worth[0][0].weight, 0.75, 1e-9);
    ck_assert_double_eq_tol(game.worth[1][0].weight, 0.4, 1e-9);
    ck_assert_double_eq_tol(game.worth[1][1].value, -3, 1e-9);
}

/* Wavu Wiki publishes -4.79 for this table. */
TEST(a_published_table_has_its_published_value)
{
    solve_table(5, 4, (const double[]){ 29, -31, -68, 34, -75, -31, 75, 79,  -80, 36,
                                        36, 39,  24,  2,  -68, -68, 64, -68, 13,  65 });
    ck_assert_double_eq_tol(game.value, -4.79, 0.005);
}

TEST(a_dominated_option_gets_no_weight_even_where_it_would_do_as_well)
{
    solve_table(3, 2, (const double[]){ 0, 1, 0, 4, 0, 4 });
    ck_assert_double_eq(game.value, 0);
    ck_assert(game.worth[0][0].dominated && game.worth[1][1].dominated);
    ck_assert(!game.worth[0][1].dominated && !game.worth[0][2].dominated);
    ck_assert(matrix_game_alike(&game, 0, 1, 2));
    ck_assert_double_eq_tol(game.worth[0][1].weight, 1, 1e-9);
}
