/* What is claimed of the shipped numbers. The win rates come from few matches, so their bounds
 * are wider than the claims: they catch a broken fighter, and `ringside sim` measures the rest. */
#include "load/find.h"
#include "measure/frames.h"
#include "support/contest.h"
#include "support/spar.h"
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

SLOW_TEST_EACH(sapper_and_wrecker_win_and_lose_against_each_boxer, 2 * BOXERS)
{
    const Rules *rules = &shipped_data(NULL)->rules;
    const Corner specialist = { row < BOXERS ? "sapper" : "wrecker", "1", 0 };
    const int share = contest_share(rules, specialist, top(rules, row % BOXERS), 30);
    ck_assert_int_ge(share, 10);
    ck_assert_int_le(share, 90);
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

SLOW_TEST_EACH(no_tournament_hit_can_be_punished_or_links_into_itself, VERSUS_FIGHTERS)
{
    const Rules *rules = &tournament()->rules;
    const FrameData *frames = frames_of(rules, row);
    ck_assert_int_gt(frames->count, 0);
    for (int i = 0; i < frames->count; i++) {
        const FrameRow *move = &frames->rows[i];
        const char *id = rules->names.moves[move->move].id;
        const MoveSet itself = MOVE_BIT(move->move - rules->fighters[row].first_move);
        /* No fighter has a blow that takes less than 7 ticks. */
        ck_assert_msg(move->on_hit == FRAMES_UNKNOWN || move->on_hit >= -7, "%s is %d on hit", id,
                      move->on_hit);
        ck_assert_msg(move->punished_on_hit == 0, "%s can be punished on hit", id);
        ck_assert_msg(!(move->links & itself), "%s links into itself", id);
    }
}

SLOW_TEST_EACH(a_blocked_tournament_punch_can_be_punished_unless_it_is_a_jab, BOXERS)
{
    const Rules *rules = &tournament()->rules;
    const FrameData *frames = frames_of(rules, row);
    ck_assert_int_eq(frames->count, 4);
    for (int i = 0; i < frames->count; i++) {
        const bool jab = frames->rows[i].move == rules_find_move(rules, row, "jab");
        ck_assert_int_eq(frames->rows[i].punished_on_block != 0, !jab);
    }
}

/* A jab and a cross land on a dummy, which then holds block. Each later punch is buffered. */
static Spar *play_after_a_one_two(const char *id, double gap, const Button rest[], int count)
{
    Spar *spar = spar_start(tournament(), id, "tortoise", gap);
    spar->b->hp = MAX_HP;
    spar_tap(spar, 0, 0, BUTTON_A1);
    spar_tap(spar, 0, 10, BUTTON_A2);
    spar_hold(spar, 1, spar_await(spar, EVENT_HIT, 1)->tick + 1, BUTTON_BLOCK, 400);
    for (int i = 0; i < count; i++) {
        spar_tap(spar, 0, spar->world.tick, rest[i]);
        spar_await(spar, EVENT_START, 2 + i);
    }
    spar_run_to(spar, 400);
    return spar;
}

SLOW_TEST_EACH(a_tournament_one_two_links_into_the_grand_tour_from_any_range, 3)
{
    /* The last is the furthest at which the cross follows the jab: 2.45 less the jab's push. */
    static const double GAPS[] = { 1.0, 2.0, 2.4 };
    const Spar *spar =
        play_after_a_one_two("dragon", GAPS[row], (Button[]){ BUTTON_A3, BUTTON_A4 }, 2);
    ck_assert_int_eq(spar_count(spar, EVENT_HIT), 4);
    ck_assert_int_eq(spar_count(spar, EVENT_COMBO), 3);
}

SLOW_TEST_EACH(a_tournament_combo_runs_out_even_in_the_corner, 4)
{
    /* The uppercut's 28 ticks of recovery leave 8 of the stun's 36: time for one jab or cross,
     * which land on frame 7, and for nothing after that. */
    const Button more = (Button)(BUTTON_A1 + row);
    Spar *spar = spar_start(tournament(), "dragon", "tortoise", 1.0);
    spar_place(spar, 0, 5.0);
    spar_place(spar, 1, 6.7);
    spar->b->hp = MAX_HP;
    spar->a->refills = REFILL_STAMINA;
    const Button route[] = { BUTTON_A1, BUTTON_A2, BUTTON_A3, BUTTON_A4, more, more };
    for (int i = 0; i < COUNT_OF(route); i++) {
        spar_tap(spar, 0, spar->world.tick, route[i]);
        spar_await(spar, EVENT_START, i);
        if (i == 1)
            spar_hold(spar, 1, spar_await(spar, EVENT_HIT, 1)->tick + 1, BUTTON_BLOCK, 400);
    }
    spar_run_to(spar, 400);
    ck_assert_int_eq(spar_count(spar, EVENT_HIT), row < 2 ? 5 : 4);
}
