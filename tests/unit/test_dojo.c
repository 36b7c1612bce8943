/* Goals, their judge and its advice, and the shipped lessons and trials as a player passes them. */
#include "dojo/advice.h"
#include "dojo/course.h"
#include "dojo/demo.h"
#include "support/frozen.h"
#include "support/hands.h"
#include "support/problems.h"
#include "support/scratch.h"
#include "support/test.h"
#include "ui/select.h"

enum {
    DIRECTION_LEAD = 3, /* how long before its button a direction is tapped */
};

static Problems problems;
static Try try;
static Track played;
static Text text;
static Course course;
static Scenario *sample;

static const Scenario *read_sample(void)
{
    const char *path = SOURCE_DIR "/tests/formats/goal-1.json";
    ck_assert(file_read_bytes(path, MIB, &text, &problems));
    sample = scenario_read_bytes(path, &text, frozen_load((DataOptions){ 0 }), NULL, &problems);
    assert_no_problems(&problems);
    return sample;
}

/* Plays `played` out, and returns the advice, or "" for a pass. */
static const char *advice(const Scenario *scenario)
{
    try_start(&try, scenario);
    while (try.judge.fault == FAULT_NONE && !judge_passed(&try.judge, scenario))
        try_step(&try, scenario, track_input(&played, try.bout.position));
    text_clear(&text);
    if (try.judge.fault != FAULT_NONE)
        advice_write(&text, scenario, &try.judge, &played);
    return text_string(&text);
}

static void block(Ticks from, Ticks until, Buttons with)
{
    track_free(&played);
    for (Ticks tick = from; tick < until; tick++)
        track_reach(&played, tick)->held = BUTTON_BIT(BUTTON_BLOCK) | with;
    track_reach(&played, from)->pressed = BUTTON_BIT(BUTTON_BLOCK);
}

static const char *jab_at(const Scenario *scenario, Ticks tick)
{
    block(30, 50, 0);
    track_reach(&played, tick)->pressed = BUTTON_BIT(BUTTON_A1);
    return advice(scenario);
}

TEST(the_sample_is_passed_by_its_demonstration_and_failed_by_doing_nothing)
{
    const Scenario *scenario = read_sample();
    Demo demo;
    ck_assert_str_eq(advice(scenario), "Their Hook hit you.");
    ck_assert(demo_find(scenario, &demo));
    for (Ticks tick = 0; tick < scenario->ticks; tick++)
        *track_reach(&played, tick) = demo_input(&scenario->data->rules, &demo, tick);
    ck_assert_str_eq(advice(scenario), "");
}

TEST(a_late_press_is_counted_from_the_last_that_passes)
{
    const Scenario *scenario = read_sample();
    Ticks last = 52;
    ck_assert_str_eq(jab_at(scenario, last), "");
    while (!*jab_at(scenario, last + 1))
        last++;
    ck_assert_str_eq(jab_at(scenario, last + 1),
                     "1 frame late. Jab did not catch them recovering.");
    ck_assert_str_eq(jab_at(scenario, last + 4),
                     "4 frames late. Jab did not catch them recovering.");
}

TEST(a_blow_in_place_of_a_block_fails)
{
    track_reach(&played, 0)->pressed = BUTTON_BIT(BUTTON_A1);
    ck_assert_str_eq(advice(read_sample()), "Wait for their Hook.");
}

static const char *const BAD_GOALS[][2] = {
    { "{\"move\": \"jabb\"}", "did you mean \"jab\"" },
    { "{\"move\": \"jab\", \"as\": \"combo\"}", "no hit comes before" },
    { "{\"do\": \"block\", \"move\": \"jab\", \"as\": \"punish\"}", "only a hit" },
    { "{\"do\": \"hit\"}", "missing key \"move\"" },
};

TEST_EACH(a_bad_step_is_refused_with_its_place, COUNT_OF(BAD_GOALS))
{
    text_printf(&text,
                "{\"ticks\": 9, \"fighters\": [{\"id\": \"bull\"}, {\"id\": \"bull\"}],\n"
                "\"goal\": {\"steps\": [%s]}}",
                BAD_GOALS[row][0]);
    ck_assert(!scenario_parse("bad", text.bytes, frozen_load((DataOptions){ 0 }), NULL, &problems));
    ck_assert_int_eq(problems.items[0].line, 2);
    ck_assert_ptr_nonnull(strstr(problems.items[0].message, BAD_GOALS[row][1]));
}

static const GameData *load_course(const char *folder)
{
    static const GameData *data;
    const DataOptions options = { SOURCE_DIR "/data", DOJO_RULES, folder, { 0 }, 0 };
    data = game_data_load(&options, &problems);
    course_load(&course, &options, data, &problems);
    assert_no_problems(&problems);
    return data;
}

static const Scenario *shipped(const char *id)
{
    ck_assert_int_ne(course_find(&course, id), NONE);
    return course.list[course_find(&course, id)].scenario;
}

static void tap_all(Hands *hands, Buttons buttons)
{
    for (int button = 0; button < BUTTON_COUNT; button++)
        if (buttons & BUTTON_BIT(button))
            hands_tap(hands, GOAL_PLAYER, button);
}

/* What fingers do for one cue on a tick, at a terminal that sends no releases. */
static void tap_cue(Hands *hands, const Rules *rules, const DemoCue *cue, Ticks tick)
{
    const RouteLink *link = &cue->link;
    const Input press = route_link_input(rules, link, link->press_at);
    const Input now = route_link_input(rules, link, tick);
    const bool walks = link->approach == APPROACH_WALK && tick < link->press_at;
    if (link->move == NONE) {
        const bool retreats = !(cue->defence.held & BUTTON_BIT(BUTTON_BLOCK)) && tick < link->end &&
                              (tick - link->press_at) % HANDS_TAP_TICKS == 0;
        if (tick == link->press_at || (tick > link->press_at && retreats))
            tap_all(hands, cue->defence.held | cue->defence.pressed);
    } else if (tick == link->press_at) {
        tap_all(hands, press.pressed & ATTACK_BUTTONS);
    } else if (tick == link->press_at - DIRECTION_LEAD && (press.held & DIRECTION_BUTTONS)) {
        tap_all(hands, press.held & DIRECTION_BUTTONS);
    } else if (tick == link->go_at || (walks && (tick - link->go_at) % HANDS_TAP_TICKS == 0)) {
        tap_all(hands, now.held | now.pressed);
    }
}

static bool passes_by_tapping(const Scenario *scenario)
{
    const Rules *rules = &scenario->data->rules;
    Hands *hands = hands_new(KEY_MODE_TAP);
    Demo demo;
    ck_assert_msg(demo_find(scenario, &demo), "no demonstration of %s", scenario->goal.title);
    try_start(&try, scenario);
    while (try.judge.fault == FAULT_NONE && !judge_passed(&try.judge, scenario)) {
        Input inputs[MAX_SEATS];
        for (int i = 0; i < demo.count; i++)
            tap_cue(hands, rules, &demo.cues[i], try.bout.position);
        hands_take(hands, rules, &try.bout.world, inputs);
        try_step(&try, scenario, inputs[GOAL_PLAYER]);
    }
    return try.judge.fault == FAULT_NONE;
}

SLOW_TEST(every_lesson_and_trial_is_passed_through_tap_mode_keys)
{
    load_course(NULL);
    for (int i = 0; i < course.count; i++)
        if (!passes_by_tapping(course.list[i].scenario))
            text_printf(&text, " %s (step %d, fault %d)", course.list[i].id, try.judge.step,
                        try.judge.fault);
    ck_assert_int_gt(course.count, 0);
    ck_assert_msg(text.length == 0, "failed:%s", text.bytes);
}

SLOW_TEST(every_lesson_and_trial_is_failed_by_doing_nothing)
{
    load_course(NULL);
    ck_assert_int_gt(course.count, 0);
    for (int i = 0; i < course.count; i++) {
        ck_assert_msg(*advice(course.list[i].scenario), "%s passed", course.list[i].id);
        ck_assert_msg(try.judge.step == 0, "%s began by itself", course.list[i].id);
    }
}

static int count_for(int32_t fighter)
{
    int count = 0;
    for (int i = 0; i < course.count; i++)
        count += exercise_fighter(&course.list[i]) == fighter;
    return count;
}

SLOW_TEST(there_are_ten_lessons_and_three_trials_for_each_fighter)
{
    int32_t kinds[MAX_KINDS];
    const int count = select_roster(&load_course(NULL)->rules, kinds);
    ck_assert_int_ge(count_for(NONE), 10);
    ck_assert_int_ge(count, 12);
    for (int i = 0; i < count; i++)
        ck_assert_int_ge(count_for(kinds[i]), 3);
}

SLOW_TEST(the_wrong_guard_and_the_wrong_move_are_named)
{
    load_course(NULL);
    block(0, 300, 0);
    ck_assert_str_eq(advice(shipped("03-guard")), "Their Sweep is a low: block it crouching.");
    block(0, 300, BUTTON_BIT(BUTTON_DOWN));
    ck_assert_ptr_nonnull(strstr(advice(shipped("03-guard")), "block it standing"));
    track_free(&played);
    track_reach(&played, 0)->pressed = BUTTON_BIT(BUTTON_A3);
    ck_assert_str_eq(advice(shipped("08-cancels")), "Hook was the wrong move.");
}

SLOW_TEST(a_file_of_the_users_replaces_the_shipped_one_of_its_name)
{
    ck_assert(file_read_text(SOURCE_DIR "/tests/formats/goal-1.json", MIB, &text, &problems));
    scratch_write("mine/dojo/01-Spacing.JSON", text.bytes);
    load_course(scratch_path("mine"));
    ck_assert_str_eq(shipped("01-spacing")->goal.title, "Sample");
    ck_assert_int_eq(count_for(NONE), 10);
}

SLOW_TEST(check_names_a_lesson_that_an_edit_made_impossible)
{
    DataOptions options = { .shipped = SOURCE_DIR "/data" };
    const GameData *data = game_data_load(&options, &problems);
    course_check(&options, data, &problems);
    assert_no_problems(&problems);
    game_data_release(data);

    options.sets[options.set_count++] = "timing.buffer=off";
    data = game_data_load(&options, &problems);
    course_check(&options, data, &problems);
    game_data_release(data);
    ck_assert_int_eq(problems.errors, 0);
    ck_assert_int_gt(problems.warnings, 0);
    ck_assert_ptr_nonnull(
        strstr(problems.items[0].message, "\"Committing and buffering\" cannot be"));
}
