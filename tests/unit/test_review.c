/* Facts about a finished match. Two dragons stand 2.0 apart. A jab lands on its tick 7 for 5, stuns
 * for 12 and ends on tick 28. */
#include "analysis/review.h"
#include "support/fight.h"
#include "support/frozen.h"
#include "support/picture.h"
#include "support/test.h"
#include "ui/debrief.h"

enum {
    FIRST = 1,
    SECOND = 2
};

/* The first seat jabs into a block, which the second drops for a jab after `answer` ticks. */
static void jab_into_block(Match *match, Ticks answer)
{
    const Buttons jab = BUTTON_BIT(BUTTON_A1);
    const Buttons block = BUTTON_BIT(BUTTON_BLOCK);
    for (Ticks tick = 0; tick < 60; tick++) {
        const Input second = tick == answer ? (Input){ jab, jab, 0 } : (Input){ .held = block };
        match_step(match, (Input[MAX_SEATS]){ { .pressed = tick == 0 ? jab : 0 }, second });
    }
}

TEST(a_sure_punish_that_was_let_go_is_told_with_its_moment)
{
    Match *match = fight_new(frozen_data(), MODE_ROUND, "dragon", "dragon");
    jab_into_block(match, NONE);
    jab_into_block(match, NONE);
    const Review review = review_match(match, SECOND);
    ck_assert_int_eq(review.count, 1);
    ck_assert_int_eq(review.facts[0].seat, 1);
    ck_assert(text_starts_with(review.facts[0].text, "You let a blocked Jab go 2 times: "));

    /* Taking over there, at once, lands the punish. */
    match_seek(match, review.facts[0].position);
    const int32_t health = match_world(match)->fighters[0].hp;
    fight_tap(match, 1, BUTTON_A1);
    fight_wait(match, 7);
    ck_assert_int_lt(match_world(match)->fighters[0].hp, health);
    ck_assert_int_lt(match_world(match)->tick % 60, 28);
    match_free(match);
}

/* The answering jab starts on tick 7 + the block stun, and must land before tick 28. */
TEST_EACH(a_move_that_is_safe_on_block_is_no_missed_punish, 2)
{
    const GameData *data =
        frozen_data_with(row ? "timing.block_frames=13" : "timing.block_frames=14");
    Match *match = fight_new(data, MODE_ROUND, "dragon", "dragon");
    jab_into_block(match, NONE);
    ck_assert_int_eq(review_match(match, FIRST | SECOND).count, row);
    match_free(match);
}

TEST(a_punish_that_lands_is_told_to_each_side_in_its_own_words)
{
    Match *match = fight_new(frozen_data(), MODE_ROUND, "dragon", "dragon");
    jab_into_block(match, 18);
    Review review = review_match(match, FIRST);
    ck_assert_int_eq(review.count, 2);
    ck_assert_str_eq(review.facts[0].text, "Jab hurt you most, once for 5");
    ck_assert_str_eq(review.facts[1].text, "Your Jab was punished once, for 5");
    ck_assert_int_eq(review.facts[1].position, 18 + 7 + 1);
    review = review_match(match, SECOND);
    ck_assert_int_eq(review.count, 1);
    ck_assert_str_eq(review.facts[0].text, "Your Jab did the most, landing once for 5");
    match_free(match);
}

TEST(what_hurt_most_goes_by_damage_and_says_how_to_guard)
{
    const GameData *data =
        frozen_data_with("fighters.dragon.moves.trip={\"name\":\"Trip\",\"input\":\"a5\",\"table\":"
                         "{\"startup\":3,\"active\":1,\"recovery\":9,\"damage\":15,\"reach\":4,"
                         "\"guard\":\"low\"}}");
    Match *match = fight_new(data, MODE_ROUND, "dragon", "dragon");
    const Button buttons[] = { BUTTON_A1, BUTTON_A1, BUTTON_A5 };
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        fight_tap(match, 0, buttons[i]);
        fight_wait(match, 99);
    }
    /* 15 x 1.2 power / 0.9 defence */
    const Review review = review_match(match, SECOND);
    ck_assert_str_eq(review.facts[0].text, "Trip hurt you most, once for 20: block it low");
    ck_assert(text_starts_with(review.facts[1].text, "Jab hurt you too, 2 times for "));
    match_free(match);
}

TEST(an_earlier_match_of_a_recording_is_left_out)
{
    Match *match = fight_new(frozen_data(), MODE_ROUND, "dragon", "dragon");
    jab_into_block(match, 18);
    const Setup setup = *match_setup(match);
    match_restart(match, &setup);
    fight_wait(match, 10);
    ck_assert_int_eq(review_match(match, FIRST | SECOND).count, 0);
    match_free(match);
}

TEST_EACH(a_number_asks_for_the_lab_except_in_an_arcade, 2)
{
    static App app;
    app.arcade = row;
    Match *match = fight_new(frozen_data(), MODE_ROUND, "dragon", "dragon");
    jab_into_block(match, 18);
    Debrief debrief = debrief_new(match, &(Seating){ .players = { 0, NONE } });
    const Fact *fact =
        debrief_asked(&debrief, &app, &(TermEvent){ .type = TERM_KEY_PRESS, .key = '2' });
    ck_assert_ptr_eq(fact, row ? NULL : &debrief.review.facts[1]);
    ck_assert_ptr_null(
        debrief_asked(&debrief, &app, &(TermEvent){ .type = TERM_KEY_PRESS, .key = '3' }));

    Canvas *canvas = canvas_new(80, 24, true, true);
    debrief_draw(&debrief, &app, canvas);
    ASSERT_SHOWS(canvas, " P1  Your Jab was punished");
    ck_assert_int_eq(canvas_find(canvas, "in the lab").width > 0, !row);
    canvas_free(canvas);
    debrief_free(&debrief);
    match_free(match);
}
