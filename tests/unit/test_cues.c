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

/* A dragon's a5 or a6, as a row of a frame table that first hits on tick 2. */
#define ROW(id, input, keys, more)                                                                 \
    "\"fighters.dragon.moves." id "={'input':'" input "'," keys "'table':{'startup':3,'active':2," \
    "'recovery':9,'damage':6,'reach':3," more "}}\""
#define A5(more) ROW("five", "a5", "", more)
#define FIVE PRESS(0, 1, "a5")
#define UPPER ROW("six", "a6", "", "'invincible':[1,9]")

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
    { "dragon", A5("'guard':'low'"), FIVE "," GUARD, 2, " P1  * HIT vLOW 8 *", '*' },
    { "dragon", A5("'guard':'overhead'"), FIVE, 2, " P1  * HIT ^OVERHEAD 8 *", '*' },
    { "dragon", A5("'guard':'throw'"), FIVE, 2, " P1  > GRAB <", 'V' },
    { "dragon", A5("'guard':'throw'"), FIVE, 20, " P1  > THROW 8 <", 'V' },
    { "dragon", A5("'guard':'throw'"), FIVE "," PRESS(6, 2, "a5"), 7, " P2  < THROW BREAK >", '%' },
    { "dragon", A5("'cancel':['hook']"), FIVE "," PRESS(3, 1, "hook"), 4, " P1  > CANCEL >", 0 },
    { "dragon", UPPER, JAB "," PRESS(6, 2, "a6"), 7, " P2  ~ INVINCIBLE ~", '+' },
    { "dragon", UPPER, JAB "," PRESS(19, 2, "a6"), 19, " P2  ^ REVERSAL ^", '+' },
    { "dragon", "\"fighters.dragon.poise=true\"", JAB, 7, " P2  = ARMOUR -5 =", '=' },
    { "dragon", ROW("five", "a5", "'name':'Ōgi','freeze':30,", "'y':2"), FIVE, 5,
      "* P1 Dragon: Ogi *", '#' },
};

static View *view_at(const Still *still)
{
    static Problems problems;
    Text text = { 0 };
    text_printf(&text,
                "{\"ticks\":%d,\"set\":[%s],\"inputs\":[%s],"
                "\"fighters\":[{\"id\":\"dragon\",\"x\":-1},{\"id\":\"%s\",\"x\":1}]}",
                still->tick + 1, still->sets, still->inputs, still->second);
    Text json = { 0 };
    for (const char *at = text.bytes; *at; at++)
        *at == '\'' ? text_add(&json, "\\\"") : text_add_bytes(&json, at, 1);
    Scenario *scenario = scenario_parse("still", json.bytes, frozen_data(), NULL, &problems);
    assert_no_errors(&problems);
    static Match *match; /* the view points into its data */
    match_free(match);
    match = scenario_match(scenario);
    match_seek(match, still->tick + 1);
    text_free(&text);
    text_free(&json);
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

TEST(a_reversal_is_only_on_the_first_free_tick)
{
    const View *view = view_at(&(Still){ "dragon", UPPER, JAB "," PRESS(20, 2, "a6"), .tick = 20 });
    ASSERT_LACKS(view->canvas, "REVERSAL");
}

TEST(a_hit_on_a_launched_fighter_is_a_juggle_and_part_of_the_combo)
{
    const View *view = view_at(&(Still){ "dragon", A5("'knockdown':60,'hits_down':true,'y':0.3"),
                                         FIVE "," PRESS(19, 1, "a5"), .tick = 33 });
    ASSERT_SHOWS(view->canvas, "JUGGLE");
    ASSERT_SHOWS(view->canvas, "2 HITS for ");
}

TEST(a_jump_in_that_lands_from_behind_is_a_cross_up)
{
    const char *inputs = PRESS(0, 1, "up") "," HOLD(1, "\"right\"") "," PRESS(24, 1, "a5");
    const char *kick =
        "\"fighters.dragon.back_guard=true\","
        "\"fighters.dragon.moves.kick={'input':'j.a5','stages':[{'clip':'jab','length':30,"
        "'hitboxes':[{'first_frame':8,'active':18,'damage':5,'x':-1,'width':3,'y':0,'height':4}]}]}"
        "\"";
    ASSERT_SHOWS(view_at(&(Still){ "dragon", kick, inputs, .tick = 42 })->canvas, "CROSS-UP");
}

TEST(two_projectiles_that_meet_clash_once)
{
    const char *ball = "\"fighters.dragon.projectiles.ball={'radius':0.3,'clash':1,'lifetime':99,"
                       "'hitbox':{'damage':5}}\",\"fighters.dragon.moves.ball={'input':'a5','"
                       "stages':[{'clip':'jab',"
                       "'length':20,'shots':[{'projectile':'ball','frame':1,'x':0.3,'y':2,'"
                       "velocity':{'x':0.03}}]}]}\"";
    View *view = view_at(&(Still){ "dragon", ball, FIVE "," PRESS(0, 2, "a5"), .tick = 20 });
    ASSERT_SHOWS(view->canvas, "> CLASH <");
    ck_assert_int_eq(canvas_find(view->canvas, "CLASH").y, 10);
}

TEST(the_meter_shows_the_bars_to_spend_and_the_one_that_is_filling)
{
    View *view =
        view_at(&(Still){ "dragon", "\"fighters.dragon.meter={'bars':3}\"", "", .tick = 0 });
    view->snapshot.fighters[0].meter = 150 * SIXTY;
    view->snapshot.fighters[1].meter = 300 * SIXTY;
    view_draw(view);
    ASSERT_SHOWS(view->canvas, " 1  ███ ▒░░ ░░░");
    ASSERT_SHOWS(view->canvas, "███ ███ ███ MAX");
}
