/* The parts of the menus that need no terminal: text, seats, character select and settings. */
#include "draw/widgets.h"
#include "sim/start.h"
#include "support/frozen.h"
#include "support/picture.h"
#include "support/problems.h"
#include "support/scratch.h"
#include "support/test.h"
#include "ui/move_list.h"
#include "ui/results.h"
#include "ui/select.h"
#include "ui/select_draw.h"
#include "ui/settings.h"

#include <stdlib.h>

TEST(text_breaks_at_spaces_and_inside_a_word_only_if_it_must)
{
    Canvas *canvas = canvas_new(7, 4, true, true);
    const int rows = widget_wrapped(canvas, widget_whole(canvas), LOOK_TEXT, "one two é/path/to/x");
    ck_assert_int_eq(rows, 3);
    ck_assert_str_eq(canvas_screen(canvas), "one two\né/path/\nto/x\n\n");
    canvas_free(canvas);
}

TEST(hints_lose_their_brackets_unless_those_are_the_keys)
{
    Canvas *canvas = canvas_new(30, 1, true, true);
    ck_assert_int_eq(widget_hints(canvas, 0, 0, "[Esc] back [[] []] leap"), 17);
    ck_assert_str_eq(canvas_screen(canvas), "Esc back [ ] leap\n");
    canvas_free(canvas);
}

TEST(a_lineup_numbers_its_teams_as_the_world_does)
{
    static World world;
    const Rules *rules = &frozen_data()->rules;
    Lineup lineup = lineup_default();
    lineup.seat_count = MAX_SEATS;
    for (int code = 0; code < 5 * 5 * 5 * 5; code++) {
        for (int seat = 0, rest = code; seat < MAX_SEATS; seat++, rest /= 5)
            lineup.seats[seat].team = rest % 5;
        const Setup setup = lineup_setup(&lineup, rules, 1);
        world_start(rules, &world, &setup);
        for (int seat = 0; seat < MAX_SEATS; seat++)
            ck_assert_int_eq(lineup_team(&lineup, seat), world.fighters[seat].team);
    }
}

TEST(a_seat_without_keys_borrows_those_that_a_cpu_leaves_free)
{
    const Bindings bindings = bindings_default();
    const Lineup lineup = { .seat_count = 4, .seats = { { .cpu = true } } };
    int players[MAX_SEATS];
    lineup_players(&lineup, &bindings, players);
    const int expected[MAX_SEATS] = { NONE, 1, 0, NONE };
    ck_assert_mem_eq(players, expected, sizeof expected);
}

static Select choosing(bool against_cpu)
{
    const Bindings bindings = bindings_default();
    Lineup lineup = lineup_default();
    lineup.seats[1].cpu = against_cpu;
    return select_start(&lineup, &bindings);
}

static bool press(Select *select, Key key)
{
    const Bindings bindings = bindings_default();
    const TermEvent event = { .type = TERM_KEY_PRESS, .key = key };
    return select_event(select, &frozen_data()->rules, &bindings, &event);
}

TEST(two_people_choose_at_once_and_neither_moves_the_other)
{
    Select select = choosing(false);
    const Key keys[] = { 'd', KEYS_LEFT, KEYS_LEFT, 'd', 'f', 'd', 'f' };
    for (int i = 0; i < COUNT_OF(keys); i++)
        press(&select, keys[i]);
    ck_assert_str_eq(select.lineup.seats[0].id, "phoenix");
    ck_assert_str_eq(select.lineup.seats[1].id, "blade");
    ck_assert(!select_is_done(&select));
    press(&select, 'l');
    ck_assert(select.ready[0]);
    press(&select, 'k');
    ck_assert(select_is_done(&select));
}

TEST(one_who_is_ready_chooses_for_the_cpu_and_escape_takes_it_back)
{
    Select select = choosing(true);
    press(&select, KEYS_ENTER);
    press(&select, 's');
    ck_assert_str_eq(select.lineup.seats[1].id, "bull");
    ck_assert(press(&select, KEYS_ESCAPE));
    ck_assert(!select.ready[0]);
    ck_assert(!press(&select, KEYS_ESCAPE));
}

TEST(the_random_pick_follows_the_last_fighter_and_can_stop_on_any)
{
    const Bindings bindings = bindings_default();
    const Rules *rules = &frozen_data()->rules;
    int32_t kinds[MAX_KINDS];
    const int count = select_roster(rules, kinds);
    int picks[MAX_KINDS] = { 0 };
    for (Micros time = 0; time < 300; time++) {
        Select select = choosing(false);
        press(&select, 'a');
        ck_assert_int_eq(select_place(&select, rules, 0), count);
        select_event(&select, rules, &bindings,
                     &(TermEvent){ .type = TERM_KEY_PRESS, .key = 'f', .time = time });
        ck_assert(select.ready[0]);
        ck_assert_int_lt(select_place(&select, rules, 0), count);
        picks[select_place(&select, rules, 0)]++;
    }
    for (int place = 0; place < count; place++)
        ck_assert_int_gt(picks[place], 0);
}

static const struct {
    int width, height;
} WINDOWS[] = { { 80, 24 }, { 120, 36 }, { 200, 60 } };

TEST_EACH(the_select_screen_fills_the_window_and_has_a_plan_where_the_data_does, COUNT_OF(WINDOWS))
{
    static App app;
    app.keyboard.bindings = bindings_default();
    const GameData *data =
        frozen_data_with("fighters.dragon.plan=Jab, then hook.", "fighters.dragon.difficulty=2");
    Select select = choosing(false);
    press(&select, KEYS_RIGHT);
    Canvas *canvas = canvas_new(WINDOWS[row].width, WINDOWS[row].height, true, true);
    select_draw(&select, &app, data, canvas);
    const int middle = canvas->width / 2;
    ck_assert_int_lt(canvas_find(canvas, "P1 Dragon").x, 4);
    ck_assert_int_eq(canvas_find(canvas, "pick F ok").y, canvas->height - 1);
    ck_assert_int_gt(canvas_find(canvas, "Jab, then hook.").width, 0);
    ck_assert_int_gt(canvas_find(canvas, "★★☆ medium").width, 0);
    ck_assert_int_eq(canvas_count(canvas, (Area){ middle, 0, middle, canvas->height }, U'★'), 0);
    ASSERT_SHOWS(canvas, "Blade");
    ASSERT_SHOWS(canvas, "Random");
    canvas_free(canvas);
}

TEST(the_results_wait_until_a_player_has_stopped_punching)
{
    static App app;
    static Results results = { .count = AFTER_COUNT };
    app.keyboard.bindings = bindings_default();
    const TermEvent jab = { .type = TERM_KEY_PRESS, .key = 'f' };
    for (; results.age < 10 * TICKS_PER_SECOND; results.age += 50)
        ck_assert_int_eq(results_event(&results, &app, &jab), NONE);
    const TermEvent enter = { .type = TERM_KEY_PRESS, .key = KEYS_ENTER };
    ck_assert_int_eq(results_event(&results, &app, &enter), AFTER_REMATCH);
    results.age += 10;
    ck_assert_int_eq(results_event(&results, &app, &jab), AFTER_REMATCH);
}

TEST(no_key_here_moves_a_remote_seat)
{
    Select select = choosing(false);
    select.remote[1] = true;
    select.players[1] = NONE;
    press(&select, 'f');
    ck_assert_int_eq(select_seat_of(&select, 0), NONE);
    ck_assert_int_eq(select_seat_of(&select, NONE), NONE);
}

TEST(the_move_list_has_the_players_keys_and_the_rules_numbers)
{
    const GameData *data = frozen_data();
    const Bindings bindings = bindings_default();
    Canvas *canvas = canvas_new(MOVE_LIST_WIDTH, 20, true, true);
    move_list_draw(canvas, widget_whole(canvas),
                   &(MoveList){ &data->rules, frozen_fighter(data, "dragon"), 1, bindings.keys[1],
                                KEY_MODE_TAP },
                   0);
    ASSERT_SHOWS(canvas, "I    Hook             9   8   34  15 stamina");
    ASSERT_SHOWS(canvas, "L K I O       x1.8");
    ASSERT_LACKS(canvas, "Throw break");
    canvas_free(canvas);
}

TEST(settings_of_format_1_still_load)
{
    static Problems problems;
    Settings settings;
    ck_assert(user_file_read(&SETTINGS_FILE, SOURCE_DIR "/tests/formats/settings-1.json", &settings,
                             &problems));
    ck_assert(settings.sound && !settings.shake && settings.flashes && !settings.tint);
}

TEST(broken_settings_give_the_defaults_and_are_kept_aside_by_a_save)
{
    static Problems problems;
    setenv("XDG_CONFIG_HOME", scratch_folder(), 1);
    scratch_write("ringside/settings.json", "{ \"sound\": true, \"shaek\": false }");
    Settings settings;
    ck_assert(!user_file_load(&SETTINGS_FILE, &settings, &problems));
    assert_problem(&problems, "settings.json:1:18: error: shaek");
    ck_assert(!settings.sound && settings.shake && settings.flashes);

    settings.flashes = false;
    ck_assert(settings_save(&settings, &settings.flashes, &problems));
    ck_assert_str_eq(scratch_read("ringside/settings.json.damaged-1"),
                     "{ \"sound\": true, \"shaek\": false }");
    ck_assert(user_file_load(&SETTINGS_FILE, &settings, &problems));
    ck_assert(!settings.flashes);
}
