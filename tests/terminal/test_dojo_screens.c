/* The dojo as a player meets it. */
#include "base/file.h"
#include "support/scratch.h"
#include "support/test.h"
#include "terminal/session.h"

#define RECORDS ".local/state/ringside/records.json"

SLOW_TEST_EACH(a_lesson_is_watched_failed_and_passed, 2)
{
    const bool arcade = row;
    scratch_write("mine/dojo/00-jab.json",
                  "{\"about\": \"Just jab.\", \"ticks\": 3000, \"mode\": \"training\","
                  " \"fighters\": [{\"id\": \"dragon\", \"x\": -1}, {\"id\": \"bull\", \"x\": 1}],"
                  " \"goal\": {\"title\": \"First blood\", \"steps\": [{\"move\": \"jab\"}]}}");
    Session *game = SESSION(.args = WORDS("dojo", "--data", "mine", arcade ? "--arcade" : NULL));
    EXPECT_SCREEN(game, "First blood");
    session_tap(game, KEYS_ENTER);
    EXPECT_SCREEN(game, "Just jab.");
    session_tap(game, KEYS_TAB);
    EXPECT_SCREEN(game, "Demonstration");
    session_tap(game, KEYS_ENTER);
    session_type(game, "g");
    EXPECT_SCREEN(game, "Cross was the wrong move.");
    ck_assert(!file_exists(scratch_path(RECORDS)));
    session_type(game, "f");
    EXPECT_SCREEN(game, "Passed!");
    session_tap(game, KEYS_ESCAPE);
    EXPECT_MATCH(game, "First blood +passed");
    ck_assert(file_exists(scratch_path(RECORDS)) != arcade);
    session_close(game);
}
