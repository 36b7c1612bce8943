/* What is drawn when a blow lands: its word, its shape, whose it is, and the combo so far. */
#include "scenario/scenario.h"
#include "support/frozen.h"
#include "support/picture.h"
#include "support/problems.h"
#include "support/test.h"

#define PRESS(tick, seat, what) "{\"tick\":" #tick ",\"seat\":" #seat ",\"press\":\"" what "\"}"
#define HOLD(seat, what) "{\"tick\":0,\"seat\":" #seat ",\"hold\":" what "}"
#define JAB PRESS(0, 1, "jab")
#define GUARD HOLD(2, "\"block\"")

typedef struct {
    const char *second; /* the fighter 2.0 from a dragon */
    const char *sets, *inputs;
    Ticks tick;
    const char *label;
    char shape; /* its glyph in ASCII, or 0 */
} Still;

/* A dragon's jab lands on tick 7 for 5, and ends on tick 28. */
static const Still STILLS[] = {
    { "dragon", "", JAB, 7, " P1  * HIT 5 *", '*' },
    { "dragon", "", PRESS(0, 2, "jab"), 7, " P2  * HIT 5 *", '*' },
    { "dragon", "", JAB "," PRESS(0, 2, "hook"), 7, " P1  X COUNTER 6 X", 'X' },
    { "dragon", "", JAB "," GUARD, 7, " P2  [ BLOCK -1 ]", '|' },
    { "blade", "", JAB "," PRESS(4, 2, "block"), 7, " P2  ( PARRY )", 'O' },
    { "tiger", "\"fighters.tiger.stamina=1\"", JAB "," GUARD, 7, " P2  \\ GUARD BROKEN /", '%' },
    { "tiger", "\"fighters.tiger.hp=1\"", JAB, 7, " P2  # KNOCKED OUT #", '#' },
    { "dragon", "", JAB "," PRESS(19, 2, "jab"), 26, " P2  ! PUNISH 5 !", '*' },
    { "dragon", "", JAB "," PRESS(22, 2, "jab"), 29, " P2  * HIT 5 *", '*' },
};

static View *view_at(const Still *still)
{
    static Problems problems;
    Text text = { 0 };
    text_printf(&text,
                "{\"ticks\":%d,\"set\":[%s],\"inputs\":[%s],"
                "\"fighters\":[{\"id\":\"dragon\",\"x\":-1},{\"id\":\"%s\",\"x\":1}]}",
                still->tick + 1, still->sets, still->inputs, still->second);
    Scenario *scenario = scenario_parse("still", text.bytes, frozen_data(), NULL, &problems);
    assert_no_errors(&problems);
    static Match *match; /* the view points into its data */
    match_free(match);
    match = scenario_match(scenario);
    match_seek(match, still->tick + 1);
    text_free(&text);
    scenario_free(scenario);
    return view_of(match, 80, 24);
}

static int count_in_the_band(View *view, char glyph)
{
    view->canvas->unicode = view->canvas->colour = false;
    view_draw(view);
    return canvas_count(view->canvas, (Area){ 0, 11, 80, 10 }, (uint32_t)glyph);
}

TEST_EACH(each_contact_has_its_word_its_owner_and_its_shape_even_in_plain_ascii, COUNT_OF(STILLS))
{
    const Still *still = &STILLS[row];
    View *view = view_at(still);
    const int with = count_in_the_band(view, still->shape);
    ASSERT_SHOWS(view->canvas, still->label);
    ck_assert_int_le(canvas_find(view->canvas, still->label).y, 10);
    view->snapshot.cue_count = 0;
    if (still->shape)
        ck_assert_int_ge(with - count_in_the_band(view, still->shape), 6);
}

TEST(an_answer_replaces_the_word_for_the_blow_before_it_but_a_trade_shows_both)
{
    const View *view = view_at(&(Still){ "dragon", "", JAB "," PRESS(19, 2, "jab"), .tick = 26 });
    ASSERT_LACKS(view->canvas, " P1  * HIT");
    view = view_at(&(Still){ "dragon", "", JAB "," PRESS(0, 2, "jab"), .tick = 7 });
    ASSERT_SHOWS(view->canvas, " P1  * HIT");
    ASSERT_SHOWS(view->canvas, " P2  * HIT");
}

/* The second jab lands on tick 35, so it is a combo if the first stuns for more than 28 ticks. */
TEST_EACH(a_combo_is_counted_only_if_its_victim_could_not_act, 2)
{
    const char *sets = row ? "\"timing.hit_frames=29\"" : "\"timing.hit_frames=28\"";
    const View *view = view_at(&(Still){ "dragon", sets, JAB "," PRESS(28, 1, "jab"), .tick = 35 });
    ASSERT_SHOWS(view->canvas, " P1  * HIT");
    ck_assert_int_eq(canvas_find(view->canvas, "2 HITS for ").width > 0, row);
}
