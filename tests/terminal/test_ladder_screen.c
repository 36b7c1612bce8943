/* The ladder as a player meets it. */
#include "base/file.h"
#include "support/scratch.h"
#include "support/test.h"
#include "terminal/session.h"

#include <string.h>

#define RECORDS ".local/state/ringside/records.json"

/* One round, against a CPU that never attacks. Ace's slash fills the ring. */
static void write_data(void)
{
    scratch_write("mine/rules/quick/match.json",
                  "{\"rounds_to_win\": 1, \"round_seconds\": 99, \"countdown_ticks\": 1,"
                  " \"round_pause_ticks\": 1}");
    scratch_write("mine/fighters/ace.json",
                  "{\"extends\": \"blade\", \"name\": \"Ace\", \"moves\": {\"slash\": {\"stages\": "
                  "[{\"length\": 9, \"hitboxes\": [{\"first_frame\": 2, \"active\": 1, \"reach\": "
                  "20, \"damage\": 999}]}]}}}");
    scratch_write(
        "mine/ladder.json",
        "{\"rules\": \"quick\", \"continues\": 1, \"points\": {\"win\": 100,"
        " \"health\": 0, \"second\": 0, \"perfect\": 0, \"continue\": 0},"
        " \"rungs\": [{\"cpu\": \"blocker\", \"fighter\": \"crane\", \"stage\": \"temple\"},"
        " {\"cpu\": \"blocker\", \"fighter\": \"bull\"}],"
        " \"fighters\": {\"crane\": {\"taunt\": \"After you.\"},"
        " \"ace\": {\"ending\": \"Ace goes home.\"}}}");
}

static Session *play(const char *option)
{
    write_data();
    return SESSION(.args = WORDS("ladder", "--data", "mine", "--p1", "ace", option));
}

static void start_fight(Session *game)
{
    EXPECT_SCREEN(game, "Enter fight");
    session_tap(game, KEYS_ENTER);
    EXPECT_SCREEN(game, "Round 1");
}

static void win_fight(Session *game)
{
    for (int tries = 0; tries < 50 && !session_shows(game, "Bonus"); tries++) {
        session_type(game, "f");
        session_run_for(game, 100);
    }
    EXPECT_SCREEN(game, "Victory");
    session_tap(game, KEYS_ENTER);
}

SLOW_TEST_EACH(a_run_to_the_top_ends_with_the_fighters_own_line_and_a_record, 2)
{
    const bool arcade = row;
    Session *game = play(arcade ? "--arcade" : NULL);
    EXPECT_SCREEN(game, "After you.");
    EXPECT_SCREEN(game, "Moon Temple");
    EXPECT_MATCH(game, "2 \\? \\? \\?");
    start_fight(game);
    win_fight(game);
    EXPECT_MATCH(game, "1 Crane +K\\.O\\.");
    EXPECT_MATCH(game, "SCORE +000100");
    start_fight(game);
    win_fight(game);
    EXPECT_SCREEN(game, "Ace goes home.");
    session_tap(game, KEYS_ENTER);
    EXPECT_SCREEN(game, "2 of 2 fights won, and a new best score");
    EXPECT_MATCH(game, "1  Ace +300 +1 +2");
    session_tap(game, KEYS_ESCAPE);
    ck_assert_int_eq(session_wait_exit(game), 0);
    session_close(game);
    ck_assert(arcade ? !file_exists(scratch_path(".local"))
                     : strstr(scratch_read(RECORDS), "\"ace\": 300") != NULL);
}

SLOW_TEST(a_draw_offers_a_continue_until_there_are_none)
{
    Session *game = play("--set=match.round_seconds=1");
    EXPECT_SCREEN(game, "Enter fight");
    session_tap(game, KEYS_ENTER);
    EXPECT_SCREEN(game, "continue, for half your score");
    session_tap(game, KEYS_ENTER);
    EXPECT_SCREEN(game, "0 of 2 fights won");
    EXPECT_SCREEN(game, "CONTINUES 0");
    session_tap(game, KEYS_ENTER);
    EXPECT_SCREEN(game, "CHOOSE YOUR FIGHTER");
    session_close(game);
}

TEST(the_menu_leads_to_the_ladder_and_giving_up_leads_back)
{
    write_data();
    Session *game = SESSION(.args = WORDS("menu", "--data", "mine"));
    EXPECT_SCREEN(game, "Ladder");
    session_type(game, "ddddd");
    EXPECT_SCREEN(game, "▸Ladder◂");
    session_tap(game, KEYS_ENTER);
    EXPECT_SCREEN(game, "Random");
    session_tap(game, KEYS_LEFT);
    session_tap(game, KEYS_ENTER);
    EXPECT_SCREEN(game, "Enter fight");
    session_tap(game, KEYS_ESCAPE);
    EXPECT_SCREEN(game, "0 of 2 fights won");
    session_tap(game, KEYS_ESCAPE);
    EXPECT_SCREEN(game, "▸Ladder◂");
    session_close(game);
}

TEST(a_ladder_under_rules_that_do_not_exist_is_an_error)
{
    scratch_write("mine/ladder.json", "{\"rules\": \"tornament\"}");
    Session *game = SESSION(.args = WORDS("ladder", "--data", "mine"));
    ck_assert_int_eq(session_wait_exit(game), 1);
    EXPECT_SCREEN(game, "no rules are called");
    session_close(game);
}
