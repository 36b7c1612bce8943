/* Solving a moment in the lab, on a pty. */
#include "support/scratch.h"
#include "support/test.h"
#include "terminal/session.h"

/* With a move of 6 that must be blocked low, and one of 12 that must be blocked high. */
static const char TOY[] =
    "{ \"name\": \"Toy\", \"hp\": 500, \"jumps\": 0, \"dashes\": false, \"moves\": {"
    " \"low\": { \"input\": \"a1\", \"table\": { \"startup\": 5, \"active\": 1, \"recovery\": 9,"
    " \"on_hit\": 0, \"on_block\": 0, \"damage\": 6, \"guard\": \"low\", \"reach\": 9 } },"
    " \"high\": { \"input\": \"a2\", \"table\": { \"startup\": 5, \"active\": 1, \"recovery\": 9,"
    " \"on_hit\": 0, \"on_block\": 0, \"damage\": 12, \"guard\": \"overhead\", \"reach\": 9 } } } "
    "}";
static const char WALL[] = "{ \"name\": \"Wall\", \"hp\": 500, \"jumps\": 0, \"dashes\": false }";

TEST(one_key_solves_the_moment_and_a_what_if_stands_beside_the_old_answer)
{
    scratch_write("mine/fighters/toy.json", TOY);
    scratch_write("mine/fighters/wall.json", WALL);
    scratch_write("near.json", "{ \"ticks\": 1, \"fighters\": [{ \"id\": \"toy\", \"x\": -1 }, { "
                               "\"id\": \"wall\", \"x\": 1 }] }");
    Session *game = SESSION(.args = WORDS("lab", "near.json", "--data", "mine"));
    EXPECT_SCREEN(game, "PAUSED");
    session_type(game, "l");
    EXPECT_SCREEN(game, "Worth +4.0 damage to P1");
    EXPECT_SCREEN(game, "block_low 33%");
    EXPECT_MATCH(game, "wait +never");

    session_type(game, "//high.table.damage");
    session_tap(game, KEYS_ENTER);
    for (int i = 0; i < 6; i++)
        session_tap(game, KEYS_LEFT);
    session_tap(game, KEYS_ESCAPE);
    EXPECT_SCREEN(game, "Worth +3.0 damage to P1, and was +4.0");
    EXPECT_MATCH(game, "high +50% +[0-9]+%");

    EXPECT_SCREEN(game, "low against block ");
    session_tap(game, KEYS_ENTER);
    EXPECT_SCREEN(game, "low against block: +6");
    EXPECT_SCREEN(game, "494");
    session_close(game);
}
