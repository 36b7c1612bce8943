#include "scenario/scenario.h"
#include "scenario/scenario_writer.h"
#include "support/fight.h"
#include "support/frozen.h"
#include "support/problems.h"
#include "support/test.h"

#include <stdio.h>

#define DRAGONS "'fighters': [{'id': 'dragon', 'x': -1}, {'id': 'dragon', 'x': 1}]"
#define INPUTS(list) "{'ticks': 30, " DRAGONS ", 'inputs': [" list "]}"
#define AFTER_A_JAB(list)                                                                          \
    "{'ticks': 30, " DRAGONS ", 'inputs': [{'tick': 0, 'seat': 1, 'press': 'jab'}], "              \
    "'expect': [" list "]}"

static Problems problems;

/* With ' for ". */
static Scenario *parse_with(const GameData *data, const char *quoted)
{
    Text text = { 0 };
    for (const char *at = quoted; *at; at++)
        text_add_bytes(&text, *at == '\'' ? "\"" : at, 1);
    Scenario *scenario = scenario_parse("s.json", text_string(&text), data, NULL, &problems);
    text_free(&text);
    return scenario;
}

static Scenario *parse(const char *quoted)
{
    return parse_with(frozen_data(), quoted);
}

static const char *const REFUSED[][2] = {
    { "[]", "an object" },
    { "{'format': 2, 'ticks': 1, " DRAGONS "}", "format" },
    { "{" DRAGONS "}", "ticks" },
    { "{'ticks': 1.5, " DRAGONS "}", "s.json:1:11: error: ticks" },
    { "{'ticks': 1}", "\"fighters\" is missing" },
    { "{'ticks': 1, 'fighters': []}", "expected 1 to 4 fighters" },
    { "{'ticks': 1, 'fighters': [{'id': 'dargon'}]}", "did you mean \"dragon\"" },
    { "{'ticks': 1, 'fighters': [{'id': 'dragon', 'x': 7}]}", "6.7" },
    { "{'ticks': 1, 'fighters': [{'id': 'dragon', 'cpu': 2}]}", "fighters.0.cpu" },
    { "{'ticks': 1, 'fighters': [{'id': 'dragon', 'team': [1]}]}", "a team's number or name" },
    { "{'ticks': 1, 'expects': [], " DRAGONS "}", "did you mean \"expect\"" },
    { "{'ticks': 1, 'set': ['timing.hit_frames=-1'], " DRAGONS "}", "hit_frames" },
    { INPUTS("{'tick': 0, 'seat': 3, 'press': 'a1'}"), "there is no seat 3" },
    { INPUTS("{'tick': 0, 'seat': 1, 'press': 'jabb'}"), "did you mean \"jab\"" },
    { INPUTS("{'tick': 0, 'seat': 1, 'press': 'slash'}"), "inputs.0.press" },
    { INPUTS("{'tick': 0, 'seat': 1}"), "it needs a \"press\"" },
    { INPUTS("{'tick': 0, 'seat': 1, 'press': 'block', 'ticks': 5}"), "a press is a tap" },
    { AFTER_A_JAB("{'tick': 30, 'seat': 1, 'hp': 80}"), "0 to 29" },
    { AFTER_A_JAB("{'seat': 1, 'hp': 80}"), "\"tick\" is missing" },
    { AFTER_A_JAB("{'tick': 0, 'seat': 3, 'hp': 80}"), "expect.0.seat" },
    { AFTER_A_JAB("{'tick': 0, 'seat': 1}"), "it expects nothing" },
    { AFTER_A_JAB("{'tick': 0, 'hp': 80}"), "add \"seat\"" },
    { AFTER_A_JAB("{'tick': 0, 'seat': 1, 'stamna': 80}"), "did you mean \"stamina\"" },
    { AFTER_A_JAB("{'tick': 0, 'seat': 1, 'state': 'iddle'}"), "did you mean \"idle\"" },
    { AFTER_A_JAB("{'tick': 0, 'seat': 1, 'x': {'min': 2, 'max': 1}}"), "a range needs" },
    { AFTER_A_JAB("{'tick': 0, 'event': 'hit', 'move': 'jabb', 'count': 0}"), "did you mean" },
};

TEST_EACH(a_fault_is_refused_by_name, COUNT_OF(REFUSED))
{
    ck_assert_ptr_null(parse(REFUSED[row][0]));
    assert_problem(&problems, REFUSED[row][1]);
}

static const char *const UNMET[][2] = {
    { AFTER_A_JAB("{'tick': 7, 'seat': 2, 'hp': 74}"), "tick 7: seat 2: hp is 75, expected 74" },
    { AFTER_A_JAB("{'tick': 7, 'seat': 1, 'move': null}"), "move is \"jab\", expected null" },
    { AFTER_A_JAB("{'tick': 7, 'seat': 1, 'buffered': 'jab'}"), "is null, expected \"jab\"" },
    { AFTER_A_JAB("{'tick': 7, 'seat': 1, 'progress': 0.2501}"), "progress is 0.25" },
    { AFTER_A_JAB("{'tick': 7, 'seat': 1, 'x': -1.0001}"), "x is -1, expected -1.0001" },
    { AFTER_A_JAB("{'tick': 7, 'seat': 1, 'x': {'min': 0}}"), "expected at least 0" },
    { AFTER_A_JAB("{'tick': 7, 'until': 25, 'seat': 2, 'state': 'hit'}"), "tick 19: seat 2" },
    { AFTER_A_JAB("{'tick': 7, 'phase': 'round_over'}"), "phase is \"fight\"" },
    { AFTER_A_JAB("{'tick': 6, 'event': 'hit'}"), "0 match, expected at least 1" },
    { AFTER_A_JAB("{'tick': 7, 'event': 'hit', 'damage': 6}"), "damage is 5, expected 6" },
    { AFTER_A_JAB("{'tick': 7, 'event': 'hit', 'counter': true}"), "counter is false" },
    { AFTER_A_JAB("{'tick': 0, 'until': 20, 'event': 'hit', 'count': 0}"), "1 match, expected 0" },
    { AFTER_A_JAB("{'tick': 7, 'entity': 'bomb'}"), "entity \"bomb\": 0 match" },
};

TEST_EACH(an_unmet_expectation_is_reported_once_with_both_values, COUNT_OF(UNMET))
{
    Scenario *scenario = parse(UNMET[row][0]);
    assert_no_problems(&problems);
    ck_assert(!scenario_run(scenario, NULL, NULL, &problems));
    assert_problem(&problems, UNMET[row][1]);
    ck_assert_int_eq(problems.errors, 1);
    scenario_free(scenario);
}

static const char *const MET[] = {
    AFTER_A_JAB("{'TICK': '7', 'Seat': 2.0, 'STATE': 'Hit', 'hp': '75', 'move': null,},"),
    AFTER_A_JAB("{'tick': 8, 'seat': 1, 'progress': 0.2857}, "
                "{'tick': 8, 'seat': 1, 'progress': 0.2857142857142857}"),
    AFTER_A_JAB("{'tick': 20, 'seat': 2, 'x': {'min': 1.1, 'max': 1.2}}, "
                "{'tick': 7, 'event': 'hit', 'counter': false, 'count': 1}"),
    /* Numbers as a script computes them. */
    AFTER_A_JAB("{'tick': 20, 'seat': 2, 'x': 1.0999999999999999}"),
    "{'ticks': 1, 'fighters': [{'id': 'dragon', 'x': -0.6666666666666666},"
    "  {'id': 'blade', 'x': 6.700000000000001, 'meter': 49.833333}],"
    " 'inputs': [{'tick': 0, 'seat': 1, 'press': 'a1', 'aim': 1.23456}],"
    " 'expect': [{'tick': 0, 'seat': 1, 'x': -0.6667},"
    "  {'tick': 0, 'seat': 2, 'x': 6.7, 'meter': 49.8333}]}",
    /* Aimed at 0, the bomb comes down on its thrower's own place and not on the opponent. */
    "{'ticks': 200, 'fighters': [{'id': 'sapper', 'x': -3}, {'id': 'dragon', 'x': 4}],"
    " 'inputs': [{'tick': 0, 'seat': 1, 'press': 'bomb', 'aim': 0}],"
    " 'expect': [{'tick': 12, 'entity': 'bomb', 'owner': 1, 'count': 1},"
    "  {'tick': 0, 'until': 199, 'event': 'explosion', 'x': {'min': -3.1, 'max': -2.9}}]}",
    "{'ticks': 600, 'fighters': [{'id': 'shooter', 'cpu': 1}, {'id': 'shooter'}],"
    " 'expect': [{'tick': 0, 'until': 599, 'event': 'start', 'by': 1},"
    "  {'tick': 0, 'until': 599, 'event': 'start', 'by': 2, 'count': 0}]}",
    "{'ticks': 600, 'fighters': [{'id': 'dragon', 'cpu': 'rushdown:1'}, {'id': 'dragon'}],"
    " 'inputs': [{'tick': 0, 'seat': 1, 'hold': 'down', 'ticks': 100}],"
    " 'expect': [{'tick': 0, 'until': 99, 'seat': 1, 'state': 'crouch'},"
    "  {'tick': 100, 'until': 599, 'event': 'hit', 'by': 1}]}",
};

TEST_EACH(a_true_expectation_passes, COUNT_OF(MET))
{
    Scenario *scenario = parse(MET[row]);
    assert_no_problems(&problems);
    const bool met = scenario_run(scenario, NULL, NULL, &problems);
    assert_no_problems(&problems);
    ck_assert(met);
    scenario_free(scenario);
}

TEST(a_tap_is_not_held_and_a_hold_is_pressed_once)
{
    Scenario *scenario =
        parse(INPUTS("{'tick': 1, 'seat': 1, 'press': 'jab'},"
                     "{'tick': 6, 'seat': 1, 'press': 'a1'},"
                     "{'tick': 2, 'seat': 1, 'press': 'a1'},"
                     "{'tick': 3, 'seat': 1, 'hold': 'a1', 'ticks': 2, 'aim': -2.5}"));
    const Buttons a1 = BUTTON_BIT(BUTTON_A1);
    const Input expected[] = { { 0, 0, 0 },     { 0, a1, 0 },   { 0, a1, 0 }, { a1, a1, -250 },
                               { a1, 0, -250 }, { 0, 0, -250 }, { 0, a1, 0 }, { 0, 0, 0 } };
    for (int tick = 0; tick < COUNT_OF(expected); tick++) {
        const Input input = track_input(&scenario->scripts[0].buttons, tick);
        ck_assert_uint_eq(input.held, expected[tick].held);
        ck_assert_uint_eq(input.pressed, expected[tick].pressed);
        ck_assert_int_eq(input.aim, expected[tick].aim);
    }
    scenario_free(scenario);
}

#define TEAMS(a, b, c, d)                                                                          \
    "{'ticks': 1, 'fighters': [{'id': 'bull', 'team': " a "}, {'id': 'bull', 'team': " b           \
    "}, {'id': 'bull', 'team': " c "}, {'id': 'bull', 'team': " d "}]}"

static const struct {
    const char *scenario;
    int32_t teams[MAX_SEATS];
} LABELLED[] = {
    { TEAMS("4", "'b'", "'D'", "2"), { 4, 2, 4, 2 } },
    { TEAMS("0", "1", "0", "1"), { 2, 1, 2, 1 } },
    { TEAMS("'red'", "'blue'", "null", "'Red'"), { 1, 2, 0, 1 } },
};

TEST_EACH(fighters_with_the_same_label_are_a_team, COUNT_OF(LABELLED))
{
    Scenario *scenario = parse(LABELLED[row].scenario);
    assert_no_problems(&problems);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        ck_assert_int_eq(scenario->setup.seats[seat].team, LABELLED[row].teams[seat]);
    scenario_free(scenario);
}

TEST(an_input_past_the_end_is_only_a_warning)
{
    Scenario *scenario = parse(INPUTS("{'tick': 30, 'seat': 1, 'press': 'jab'}"));
    ck_assert_ptr_nonnull(scenario);
    assert_problem(&problems, "warning: inputs.0.tick: never reached");
    scenario_free(scenario);
}

TEST(the_command_line_wins_over_a_scenarios_own_settings)
{
    Scenario *scenario = parse_with(
        frozen_data_with("timing.ko_frames=50"),
        "{'ticks': 1, 'set': ['timing.ko_frames=40', 'timing.stun_frames=9'], " DRAGONS "}");
    ck_assert_int_eq(scenario->data->rules.timing.ko_frames, 50);
    ck_assert_int_eq(scenario->data->rules.timing.stun_frames, 9);
    scenario_free(scenario);
}

static Scenario *written(const Match *match, Ticks from, Ticks to)
{
    Text text = { 0 };
    ck_assert(scenario_write(match, from, to, "a \"stretch\"", &text, &problems));
    Scenario *scenario = scenario_parse("s.json", text.bytes, frozen_data(), NULL, &problems);
    assert_no_problems(&problems);
    text_free(&text);
    return scenario;
}

TEST(a_written_scenario_repeats_any_inputs_exactly)
{
    Match *match =
        fight_new(frozen_data_with("timing.hitstop_frames=3"), MODE_MATCH, "sapper", "bull");
    Rng rng = 11;
    Input inputs[MAX_SEATS] = { 0 };
    for (int tick = 0; tick < 600; tick++) {
        Input *input = &inputs[tick % 2];
        input->held ^= BUTTON_BIT(rng_below(&rng, BUTTON_COUNT));
        input->pressed = (Buttons)(BUTTON_BIT(rng_below(&rng, 16)) & ALL_BUTTONS);
        input->aim = (int16_t)(tick % 50 < 25 ? 0 : rng_below(&rng, 3) * 301 - 301);
        match_step(match, inputs);
    }
    Scenario *scenario = written(match, 100, 600);
    Match *again = scenario_match(scenario);
    assert_same_history(match, again);
    ck_assert_int_gt(scenario->expectations.count, 10);
    ck_assert(scenario_run(scenario, NULL, NULL, &problems));
    match_free(again);
    match_free(match);
    scenario_free(scenario);
}

TEST(a_written_scenario_starts_at_the_latest_restart)
{
    Match *match = fight_new(frozen_data(), MODE_TRAINING, "dragon", "dragon");
    fight_wait(match, 50);
    match_restart(match, match_setup(match));
    fight_tap(match, 0, BUTTON_A1);
    fight_wait(match, 19);
    Scenario *scenario = written(match, 0, 70);
    ck_assert_int_eq(scenario->ticks, 20);
    ck_assert(scenario_run(scenario, NULL, NULL, &problems));
    scenario_free(scenario);

    Text text = { 0 };
    ck_assert(match_reload(match, frozen_data(), &problems));
    fight_wait(match, 1);
    ck_assert(!scenario_write(match, 50, 71, NULL, &text, &problems));
    assert_problem(&problems, "the rules changed at tick 70");
    match_free(match);
}

/* The master, in seat 1, on either side of his twin. */
static void assert_masters_meet(int side, double gap, const char *inputs, const char *expect)
{
    Text text = { 0 };
    text_printf(&text,
                "{'ticks': 120, 'fighters': [{'id': 'master', 'x': 0, 'meter': 150}, "
                "{'id': 'master', 'x': %g}], 'inputs': [%s], 'expect': [%s]}",
                side ? -gap : gap, inputs, expect);
    Scenario *scenario = parse_with(mechanics_data(), text.bytes);
    assert_no_problems(&problems);
    scenario_run(scenario, NULL, NULL, &problems);
    assert_no_problems(&problems);
    scenario_free(scenario);
    text_free(&text);
}

/* With the tick on which it starts: one for each direction, after 30 for a charge. */
static const struct {
    const char *id;
    Ticks start;
} PERFORMED[] = {
    { "low_kick", 0 },    { "chop", 0 },      { "stomp", 0 },
    { "back_throw", 0 },  { "fireball", 2 },  { "hop_back", 1 },
    { "rising_fist", 2 }, { "shoulder", 30 }, { "haymaker", 30 },
};

TEST_EACH(a_move_s_id_performs_its_input_facing_either_way, 2)
{
    for (int i = 0; i < COUNT_OF(PERFORMED); i++) {
        char input[100];
        char expect[100];
        snprintf(input, sizeof input, "{'tick': 5, 'seat': 1, 'press': '%s'}", PERFORMED[i].id);
        snprintf(expect, sizeof expect, "{'tick': %d, 'event': 'start', 'move': '%s'}",
                 5 + PERFORMED[i].start, PERFORMED[i].id);
        assert_masters_meet(row, 5, input, expect);
    }
}

#define PRESS(tick, seat, name) "{'tick': " #tick ", 'seat': " #seat ", 'press': '" name "'}"

static const char *const TRACED[][2] = {
    { PRESS(0, 1, "low_kick") "," PRESS(5, 1, "fireball"),
      "{'tick': 4, 'event': 'hit', 'guard': 'low', 'hits': 1},"
      "{'tick': 4, 'seat': 1, 'crouching': true}, {'tick': 4, 'seat': 2, 'throwable': false},"
      "{'tick': 5, 'until': 20, 'event': 'cancel', 'move': 'fireball', 'from': 'low_kick'},"
      "{'tick': 20, 'until': 40, 'event': 'hit', 'move': 'fireball', 'hits': 2}" },
    { PRESS(0, 1, "sweep") ", {'tick': 0, 'seat': 2, 'hold': 'block'}",
      "{'tick': 6, 'event': 'hit', 'wrong_guard': true},"
      "{'tick': 6, 'seat': 2, 'combo_hits': 1, 'combo_damage': 10},"
      "{'tick': 7, 'until': 100, 'event': 'rise', 'quick': false, 'count': 1}" },
    { PRESS(0, 1, "rising_fist"),
      "{'tick': 2, 'seat': 1, 'invincible': 'all'}, {'tick': 1, 'seat': 1, 'invincible': null}" },
    { PRESS(0, 1, "super"), "{'tick': 0, 'freeze': 20}, {'tick': 0, 'seat': 1, 'meter': 50}" },
    { PRESS(0, 1, "back_throw"),
      "{'tick': 4, 'event': 'grab'}, {'tick': 20, 'event': 'hit', 'guard': 'throw'}" },
    { PRESS(0, 1, "back_throw") "," PRESS(10, 2, "throw"),
      "{'tick': 10, 'event': 'throw_break'}, {'tick': 30, 'seat': 2, 'hp': 200}" },
    { "{'tick': 0, 'seat': 1, 'hold': 'low_kick', 'ticks': 60}",
      "{'tick': 59, 'seat': 1, 'state': 'crouch'}, {'tick': 60, 'seat': 1, 'state': 'idle'},"
      "{'tick': 0, 'until': 100, 'event': 'start', 'count': 1}" },
};

TEST_EACH(a_trace_shows_each_mechanic, 2 * COUNT_OF(TRACED))
{
    assert_masters_meet(row % 2, 1.5, TRACED[row / 2][0], TRACED[row / 2][1]);
}
