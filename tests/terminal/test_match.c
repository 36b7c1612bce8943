/* Whole matches on a pty: the menus, debug mode and editing the data while it runs. */
#include "support/scratch.h"
#include "support/test.h"
#include "terminal/session.h"

#include <stdio.h>

static const TerminalKind KINDS[] = { TERMINAL_PLAIN, TERMINAL_KITTY };

/* One jab from where they start wins the match. */
#define ONE_PUNCH_MATCH                                                                            \
    "--set", "match.start_gap=2", "--set", "match.rounds_to_win=1", "--set",                       \
        "match.countdown_ticks=20", "--set", "match.round_pause_ticks=20", "--set",                \
        "fighters.dragon.hp=1", "--set", "fighters.tiger.hp=1"

static void expect_fight_to_start(Session *game)
{
    EXPECT_SCREEN(game, "Round 1");
    EXPECT_MATCH(game, "  5[0-9]  ");
}

SLOW_TEST_EACH(two_people_go_from_the_menu_through_a_match_to_a_rematch, COUNT_OF(KINDS))
{
    Session *game = SESSION(.kind = KINDS[row], .args = WORDS("menu", ONE_PUNCH_MATCH));
    EXPECT_SCREEN(game, "Versus");
    session_type(game, "\r\r");
    EXPECT_MATCH(game, "P1 Dragon .* P2 Tiger");
    session_type(game, "fk");
    EXPECT_MATCH(game, "WASD move +E block.*J block");
    EXPECT_MATCH(game, "F Jab .* K Jab");
    EXPECT_SCREEN(game, KINDS[row] == TERMINAL_PLAIN ? "tap" : "held");

    expect_fight_to_start(game);
    session_type(game, "f");
    EXPECT_SCREEN(game, "Dragon takes the match");
    EXPECT_MATCH(game, "Hits landed +1 +0");
    session_type(game, "\r");
    EXPECT_GONE(game, "Hits landed");
    expect_fight_to_start(game);
    session_type(game, "k");
    EXPECT_SCREEN(game, "Tiger takes the match");
    EXPECT_MATCH(game, "Matches won +1 +1");
    EXPECT_MATCH(game, "Hits landed +0 +1");

    session_tap(game, KEYS_UP);
    session_type(game, "\r");
    EXPECT_SCREEN(game, "Versus");
    session_tap(game, KEYS_LEFT);
    session_type(game, "\r");
    ck_assert_int_eq(session_wait_exit(game), 0);
    ck_assert(session_is_restored(game));
    session_close(game);
}

SLOW_TEST(a_fact_of_the_results_opens_its_moment_in_the_lab_and_comes_back)
{
    Session *game = SESSION(.args = WORDS("play", ONE_PUNCH_MATCH));
    expect_fight_to_start(game);
    session_type(game, "f");
    EXPECT_MATCH(game, "1 +P2 +Jab hurt you most, once for [0-9]+");
    session_type(game, "1");
    EXPECT_MATCH(game, "PAUSED .* tick [0-9]+ of");
    EXPECT_SCREEN(game, "KNOCKED OUT");
    session_tap(game, KEYS_ESCAPE);
    session_tap(game, KEYS_UP);
    session_tap(game, KEYS_ENTER);
    EXPECT_SCREEN(game, "Rematch");
    session_close(game);
}

SLOW_TEST(the_results_save_a_replay_that_holds_the_match)
{
    Session *game = SESSION(.args = WORDS("play", ONE_PUNCH_MATCH));
    expect_fight_to_start(game);
    session_type(game, "f");
    EXPECT_SCREEN(game, "Save replay");
    session_type(game, "ss\r");
    EXPECT_SCREEN(game, "Replay saved");
    session_close(game);

    Session *trace =
        SESSION(.program = "sh",
                .args = WORDS("-c", "\"$RINGSIDE\" trace .local/state/ringside/replays/*"
                                    " | grep -c '\"type\": \"ko\"'"));
    EXPECT_MATCH(trace, "^1 ");
    session_close(trace);
}

SLOW_TEST(the_stage_of_the_flag_can_be_changed_in_the_set_up_and_is_fought_on)
{
    Session *game = SESSION(.args = WORDS("menu", "--stage", "aurora"));
    EXPECT_SCREEN(game, "Versus");
    session_type(game, "\rss");
    EXPECT_MATCH(game, "Stage +◂ Aurora ▸");
    EXPECT_SCREEN(game, "The backdrop");
    session_type(game, "a");
    EXPECT_SCREEN(game, "Fight Night");
    session_type(game, "ww\r\r\r");
    EXPECT_SCREEN(game, "Round 1");
    EXPECT_SCREEN(game, "* RINGSIDE *");
    session_close(game);
}

TEST(the_set_up_offers_other_rules_more_seats_and_teams)
{
    Session *game = SESSION(.args = WORDS("menu"));
    EXPECT_SCREEN(game, "Vs CPU");
    session_type(game, "d\rsd");
    EXPECT_MATCH(game, "Rules .* default");
    session_type(game, "ssasd");
    EXPECT_SCREEN(game, "P1 P3 v P2 P4");
    EXPECT_MATCH(game, "Player 4 +CPU: normal");
    session_type(game, "wwww\r");
    EXPECT_SCREEN(game, "CHOOSE YOUR FIGHTER");
    session_type(game, "\r\r\r\r");
    EXPECT_SCREEN(game, "Round 1");
    EXPECT_MATCH(game, "P3:A .* P4:B");
    session_close(game);
}

SLOW_TEST(a_stray_key_does_not_stop_a_match_and_the_menu_leads_to_debug_mode)
{
    Session *game = SESSION(.args = WORDS("play"));
    EXPECT_SCREEN(game, "Round 1");
    session_type(game, " .,");
    EXPECT_SCREEN(game, "  59  ");
    EXPECT_THAT(game, !session_shows(game, "PAUSED"));
    session_tap(game, KEYS_ESCAPE);
    EXPECT_SCREEN(game, "P1 Dragon: moves");
    session_type(game, "s\r");
    EXPECT_MATCH(game, "PAUSED +tick [0-9]+");
    session_type(game, "?");
    EXPECT_SCREEN(game, "step 1 or 10 ticks");
    session_close(game);
}

static Session *open_debugger(TerminalKind kind)
{
    scratch_write("mine/timing.json", "{}");
    Session *game = SESSION(.kind = kind, .args = WORDS("play", "--debug", "--data", "mine",
                                                        "--set", "match.start_gap=2"));
    EXPECT_SCREEN(game, "PAUSED  at the start");
    return game;
}

TEST_EACH(a_queued_jab_starts_on_tick_0_and_lands_on_tick_7, COUNT_OF(KINDS))
{
    Session *game = open_debugger(KINDS[row]);
    session_type(game, "f");
    EXPECT_SCREEN(game, "queued jab");
    session_type(game, ".");
    EXPECT_SCREEN(game, "tick 0 ");
    EXPECT_MATCH(game, "P1 attack jab 0/28 hit frame 7 +P2 idle");
    EXPECT_GONE(game, "queued");
    session_type(game, "......");
    EXPECT_MATCH(game, "jab 6/28 .*P2 idle");
    session_type(game, ".");
    EXPECT_MATCH(game, "jab 7/28 .*P2 hit 0/12");
    EXPECT_SCREEN(game, "progress 0.2500 pose jab.strike");
    session_close(game);
}

TEST(stepping_forward_again_repeats_the_past_until_a_key_changes_it)
{
    Session *game = open_debugger(TERMINAL_PLAIN);
    session_type(game, "f]0");
    EXPECT_SCREEN(game, "at the start (10 back)");
    session_type(game, "........");
    EXPECT_MATCH(game, "jab 7/28 .*P2 hit");
    session_type(game, ",j.");
    EXPECT_MATCH(game, "jab 7/28 .*P2 block");
    EXPECT_GONE(game, "back)");
    session_close(game);
}

TEST(slow_motion_runs_and_space_pauses_it)
{
    Session *game = open_debugger(TERMINAL_PLAIN);
    session_type(game, "--- ");
    EXPECT_MATCH(game, "RUNNING +tick [1-9] +0.1x speed");
    session_type(game, " ");
    EXPECT_SCREEN(game, "PAUSED");
    session_close(game);
}

static void save_by_rename(const char *text)
{
    ck_assert_int_eq(rename(scratch_write("new.json", text), scratch_path("mine/timing.json")), 0);
}

TEST(a_save_by_rename_changes_the_next_punch_and_not_the_running_one)
{
    Session *game = open_debugger(TERMINAL_PLAIN);
    session_type(game, "f.");
    EXPECT_SCREEN(game, "jab 0/28");
    save_by_rename("{ \"commit_frames\": { \"jab\": 20 } }");
    EXPECT_SCREEN(game, "Data reloaded");
    session_type(game, "k.");
    EXPECT_MATCH(game, "P1 attack jab 1/28 hit frame 7 +P2 attack jab 0/20 hit frame 5");
    session_close(game);
}

TEST(a_broken_save_shows_its_error_and_the_last_good_rules_stay)
{
    Session *game = open_debugger(TERMINAL_PLAIN);
    save_by_rename("{ \"commit_frames\": { \"jab\": 20 },\n  \"hit_frmaes\": 3 }");
    EXPECT_SCREEN(game, "timing.json:2:3: error: timing.hit_frmaes");
    session_type(game, "f.");
    EXPECT_SCREEN(game, "jab 0/28");
    save_by_rename("{}");
    EXPECT_GONE(game, "error");
    session_close(game);
}

TEST_EACH(a_hit_rings_the_bell_only_with_sound_on, 2)
{
    Session *game = SESSION(.args = WORDS("play", "--debug", "--set", "match.start_gap=2",
                                          row ? "--sound=on" : "--shake=off"));
    EXPECT_SCREEN(game, "PAUSED");
    session_type(game, "f]");
    EXPECT_SCREEN(game, "tick 9 ");
    session_type(game, ",");
    EXPECT_SCREEN(game, "tick 8 ");
    ck_assert_int_eq(game->emulator->bells, row);
    session_close(game);
}

TEST(a_changed_setting_outlives_the_program_and_a_flag_does_not)
{
    for (int run = 0; run < 2; run++) {
        Session *game = SESSION(.args = run ? WORDS("menu") : WORDS("menu", "--flashes", "off"));
        EXPECT_SCREEN(game, "Settings");
        session_type(game, "aa\r");
        EXPECT_MATCH(game, run ? "Flashes +on" : "Flashes +off");
        session_type(game, run ? "s" : "sd");
        EXPECT_MATCH(game, "Screen shake .* off");
        session_close(game);
    }
}

TEST(left_and_right_turn_the_pages_of_a_long_move_list_and_then_the_fighters)
{
    const char *folder = SOURCE_DIR "/tests/mechanics";
    Session *game = SESSION(.args = WORDS("play", "--data", folder, "--p1", "master", "--p2",
                                          "dragon", "--debug"));
    EXPECT_SCREEN(game, "PAUSED");
    session_tap(game, KEYS_ESCAPE);
    EXPECT_SCREEN(game, "P1 Master: moves, 1 of 2");
    session_tap(game, KEYS_RIGHT);
    EXPECT_SCREEN(game, "P1 Master: moves, 2 of 2");
    EXPECT_SCREEN(game, "Throw break");
    session_tap(game, KEYS_RIGHT);
    EXPECT_SCREEN(game, "P2 Dragon: moves");
    session_tap(game, KEYS_LEFT);
    EXPECT_SCREEN(game, "P1 Master: moves, 2 of 2");
    session_close(game);
}
