/* What is claimed of the shipped numbers. The win rates come from few matches, so their bounds
 * are wider than the claims: they catch a broken fighter, and `ringside sim` measures the rest. */
#include "match/match.h"
#include "support/contest.h"
#include "support/frozen.h"
#include "support/test.h"

enum {
    BOXERS = 9, /* they come first in the rules, then the three other versus fighters */
    VERSUS_FIGHTERS = 12,
};

static const GameData *tournament(void)
{
    return shipped_data("tournament");
}

static Corner top(const Rules *rules, int kind)
{
    return (Corner){ rules->names.fighters[kind].id, "1", 0 };
}

/* The default rules are not even: between top CPUs these two beat some boxers every time. */
SLOW_TEST_EACH(sapper_and_wrecker_win_and_lose_against_the_boxers, 2)
{
    const Rules *rules = &shipped_data(NULL)->rules;
    const Corner specialist = { row == 0 ? "sapper" : "wrecker", "1", 0 };
    int total = 0;
    for (int boxer = 0; boxer < BOXERS; boxer++)
        total += contest_share(rules, specialist, top(rules, boxer), 30);
    ck_assert_int_ge(total / BOXERS, 10);
    ck_assert_int_le(total / BOXERS, 95);
}

SLOW_TEST_EACH(each_tournament_fighter_wins_about_half_of_its_matches, VERSUS_FIGHTERS)
{
    const Rules *rules = &tournament()->rules;
    int total = 0;
    for (int other = 0; other < VERSUS_FIGHTERS; other++) {
        if (other != row)
            total += contest_share(rules, top(rules, row), top(rules, other), 4);
    }
    ck_assert_int_ge(total / (VERSUS_FIGHTERS - 1), 25);
    ck_assert_int_le(total / (VERSUS_FIGHTERS - 1), 75);
}

SLOW_TEST_EACH(the_top_cpu_beats_each_one_rule_bot_in_a_tournament, CPU_STYLE_COUNT - CPU_RANDOM)
{
    const Corner bot = { "dragon", CPU_STYLE_NAMES[CPU_RANDOM + row], 0 };
    ck_assert_int_ge(contest_share(&tournament()->rules, (Corner){ "dragon", "1", 0 }, bot, 10),
                     70);
}

/* The uppercut steps in, so its push must be more than that step. */
SLOW_TEST(a_tournament_uppercut_at_the_wall_leaves_its_thrower_further_back)
{
    const GameData *data = tournament();
    const int32_t dragon = frozen_fighter(data, "dragon");
    const Fixed wall = data->rules.round.arena_limit;
    const Fixed start = wall - 17 * FIXED_ONE / 10;
    const Setup setup = { .mode = MODE_ROUND,
                          .seat_count = 2,
                          .seats = { { .kind = dragon, .has_x = true, .x = start },
                                     { .kind = dragon, .has_x = true, .x = wall } } };
    Match *match = match_new(data, &setup);
    match_step(match, (const Input[MAX_SEATS]){ { .pressed = BUTTON_BIT(BUTTON_A4) } });
    for (int tick = 0; tick < 70; tick++)
        match_step(match, NULL);
    ck_assert_int_le(match_world(match)->fighters[0].at.x, start - FIXED_ONE / 10);
    match_free(match);
}
