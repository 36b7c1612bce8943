/* The lab and the replay viewer on a pty, as one person uses them. */
#include "base/file.h"
#include "support/scratch.h"
#include "support/test.h"
#include "terminal/session.h"

#include <stdio.h>
#include <string.h>

static const TerminalKind KINDS[] = { TERMINAL_PLAIN, TERMINAL_KITTY };

/* A jab, and a cross that is blocked on tick 35. */
static const char ONE_TWO[] =
    "{ \"ticks\": 70, \"fighters\": [{ \"id\": \"dragon\", \"x\": -1 }, { \"id\": \"dragon\", "
    "\"x\": 1 }], \"inputs\": [{ \"tick\": 0, \"seat\": 1, \"press\": \"jab\" }, "
    "{ \"tick\": 10, \"seat\": 1, \"press\": \"cross\" }, "
    "{ \"tick\": 10, \"seat\": 2, \"hold\": \"block\", \"ticks\": 50 }] }";

static const char MY_TIMING[] = "{\n  // mine\n  \"hit_frames\":  12\n}\n";

/* Paused, with no history. */
static void start_afresh(Session *game)
{
    EXPECT_SCREEN(game, "LIVE");
    session_type(game, " 0");
    session_tap(game, KEYS_DELETE);
    EXPECT_MATCH(game, "PAUSED +1x start  ");
}

static Session *open_one_two(TerminalKind kind)
{
    scratch_write("one-two.json", ONE_TWO);
    scratch_write("mine/timing.json", MY_TIMING);
    Session *game = SESSION(.kind = kind, .args = WORDS("lab", "one-two.json", "--data", "mine"));
    EXPECT_SCREEN(game, "start of 69");
    return game;
}

static void expect_success(const char *const *args, const char *text)
{
    Session *program = SESSION(.args = args);
    ck_assert_int_eq(session_wait_exit(program), 0);
    EXPECT_SCREEN(program, text);
    session_close(program);
}

TEST_EACH(step_back_edit_a_value_and_read_the_changed_outcome, COUNT_OF(KINDS))
{
    Session *game = open_one_two(KINDS[row]);
    session_type(game, "nn");
    EXPECT_SCREEN(game, "P1 cross is blocked on tick 35");
    session_type(game, ",,");
    EXPECT_SCREEN(game, "tick 33 of 69");
    EXPECT_MATCH(game, "P1 >>>>>>7#=+20>>>>>>7#=+23(·)+ +-9 *$");
    EXPECT_MATCH(game, "P2 (·){7}!x{9}12b+16!b+");

    session_type(game, "\r/timing.hit\r29\r");
    EXPECT_SCREEN(game, "tick 35: cross was blocked, now hits");
    EXPECT_MATCH(game, "old P2 (·)*!x{9}12b+16!b");
    EXPECT_MATCH(game, "new P2 (·)*!x{25}28!x");
    ck_assert_str_eq(scratch_read("mine/timing.json"), MY_TIMING);
    session_type(game, "s");
    EXPECT_SCREEN(game, "Saved to mine/timing.json");
    ck_assert_str_eq(scratch_read("mine/timing.json"), "{\n  // mine\n  \"hit_frames\":  29\n}\n");
    session_type(game, "u");
    EXPECT_SCREEN(game, "was 29  ◂ 12 ▸");
    session_close(game);
}

TEST(a_save_in_an_editor_runs_the_inputs_again_and_a_broken_one_loses_nothing)
{
    Session *game = open_one_two(TERMINAL_PLAIN);
    scratch_write("mine/timing.json", "{ \"hit_frames\": }");
    EXPECT_SCREEN(game, "The last good data stays");
    scratch_write("mine/timing.json", "{ \"hit_frames\": 29 }");
    EXPECT_SCREEN(game, "tick 35: cross was blocked, now hits");
    session_type(game, "/");
    EXPECT_SCREEN(game, "tick 35 of 69");
    session_close(game);
}

TEST_EACH(a_rewind_and_another_key_make_another_fight_that_saves_as_a_test, COUNT_OF(KINDS))
{
    Session *game = SESSION(.kind = KINDS[row], .args = WORDS("lab", "--p2", "bull"));
    start_afresh(game);
    session_type(game, "f]");
    EXPECT_SCREEN(game, "P1 jab hits on tick 7: 6 = 4 base x 1.2 power / 0.75 defence");
    EXPECT_MATCH(game, " 1 jab");
    session_type(game, "[r]]");
    EXPECT_SCREEN(game, "P1 hook hits on tick 8");
    session_type(game, "pi]oy");
    EXPECT_SCREEN(game, "Saved ./dragon-bull-1.json");
    session_close(game);
    ck_assert_ptr_nonnull(strstr(scratch_read("dragon-bull-1.json"), "\"move\": \"hook\""));
    expect_success(WORDS("trace", "dragon-bull-1.json"), "\"pose\"");
}

TEST(the_menu_leads_to_the_lab_where_the_dummy_and_the_fighters_can_be_changed)
{
    Session *game = SESSION(.args = WORDS("menu"));
    EXPECT_SCREEN(game, "Lab");
    session_type(game, "aw");
    EXPECT_SCREEN(game, "▸Replays◂");
    session_type(game, "a");
    EXPECT_SCREEN(game, "▸Lab◂");
    session_type(game, "\r");
    start_afresh(game);
    session_type(game, "uwdssd");
    EXPECT_MATCH(game, "Guard +◂ block always");
    session_tap(game, KEYS_ESCAPE);
    EXPECT_SCREEN(game, "dummy: block always");
    EXPECT_SCREEN(game, "Tiger");
    session_type(game, "f]");
    EXPECT_SCREEN(game, "P1 jab is blocked on tick 7");
    EXPECT_MATCH(game, "P1 >.* -20 *$");
    session_close(game);
}

TEST(a_key_that_the_player_has_bound_is_no_command_and_the_menu_still_has_it)
{
    scratch_write(".config/ringside/keys.json",
                  "{ \"p1\": { \"a1\": \"u\" }, \"p2\": { \"dash\": \"f\" } }");
    Session *game = SESSION(.args = WORDS("lab"));
    start_afresh(game);
    EXPECT_THAT(game, !session_shows(game, "U dummy"));
    session_type(game, "u]");
    EXPECT_SCREEN(game, "P1 jab hits on tick 7");
    session_tap(game, KEYS_ESCAPE);
    EXPECT_MATCH(game, "Fighters, dummy and slots +10 ticks back");
    session_type(game, "ssss\r");
    EXPECT_SCREEN(game, "Reversal");
    session_close(game);
}

TEST(a_save_into_a_folder_that_has_gone_names_the_cause)
{
    Session *game = open_one_two(TERMINAL_PLAIN);
    ck_assert_int_eq(rename(scratch_path("mine"), scratch_path("moved")), 0);
    EXPECT_SCREEN(game, "The last good data stays");
    session_type(game, "\r26\rs");
    EXPECT_SCREEN(game, "cannot save into mine: No such file");
    session_close(game);
}

TEST(edits_can_go_to_a_folder_of_their_own)
{
    Session *game = SESSION(.args = WORDS("lab"));
    start_afresh(game);
    session_type(game, "\r26\rf");
    EXPECT_SCREEN(game, "Save into which folder?");
    session_type(game, "\r");
    EXPECT_SCREEN(game, "Saves to ringside-data/timing.json");
    session_type(game, "s");
    EXPECT_SCREEN(game, "Saved to ringside-data/timing.json");
    session_send(game, "\x03");
    EXPECT_SCREEN(game, "add --data ringside-data");
    session_close(game);
    expect_success(WORDS("frames", "dragon", "--data", "ringside-data", "--format", "csv"), ",26,");
}

TEST(a_recording_of_the_lab_verifies_seeks_both_ways_and_can_be_taken_over)
{
    const char *path = scratch_path(".local/state/ringside/replays/mine.replay");
    static Problems problems;
    ck_assert(file_make_parent(path, &problems));
    Session *game = SESSION(.args = WORDS("lab", "--record", path));
    start_afresh(game);
    session_type(game, "]f]]]\r24\r");
    EXPECT_SCREEN(game, "tick 16: jab lands 1 tick sooner");
    session_send(game, "\x03");
    session_wait_exit(game);
    session_close(game);
    expect_success(WORDS("replay", path, "--verify"), "ok: 40 ticks match");

    game = SESSION(.args = WORDS("menu"));
    EXPECT_SCREEN(game, "Replays");
    session_type(game, "ddd\r");
    EXPECT_SCREEN(game, "Dragon vs Dragon");
    session_type(game, "\r");
    EXPECT_MATCH(game, "PAUSED +1x tick 39 ");
    session_type(game, "p");
    EXPECT_SCREEN(game, "tick 16 of 39");
    session_type(game, "j4\rhh");
    EXPECT_SCREEN(game, "you are P2");
    session_type(game, "gk]]");
    EXPECT_SCREEN(game, "P2 cross hits on tick 12");
    session_close(game);
}
