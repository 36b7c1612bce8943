/* Saves made inside the game, when the folder cannot be written. A file stands in the folder's
 * place, since permissions would not stop root. */
#include "support/scratch.h"
#include "support/test.h"
#include "terminal/session.h"

#include <stdio.h>
#include <string.h>

#define REFUSAL "cannot make the folder"

static void make_room(const char *obstacle)
{
    ck_assert_int_eq(remove(scratch_path(obstacle)), 0);
}

TEST(a_key_that_could_not_be_saved_works_and_is_saved_with_the_next)
{
    scratch_write(".config", "");
    Session *game = SESSION(.args = WORDS("keys"), .width = 200);
    EXPECT_SCREEN(game, "Reported");
    session_type(game, "\rz");
    EXPECT_SCREEN(game, REFUSAL);
    EXPECT_MATCH(game, "left +\\[ +Z +\\]");
    make_room(".config");
    session_tap(game, KEYS_DOWN);
    session_type(game, "\ry");
    EXPECT_MATCH(game, "right +\\[ +Y +\\]");
    ck_assert(strstr(scratch_read(".config/ringside/keys.json"), "\"left\": \"z\""));
    session_close(game);
}

TEST(a_setting_that_could_not_be_saved_is_saved_with_the_next)
{
    scratch_write(".config", "");
    Session *game = SESSION(.args = WORDS("--tint", "on"), .width = 200);
    EXPECT_SCREEN(game, "Settings");
    session_type(game, "aa\r");
    EXPECT_MATCH(game, "Sound .*off");
    session_type(game, "\r");
    EXPECT_SCREEN(game, REFUSAL);
    make_room(".config");
    session_type(game, "s\r");
    EXPECT_MATCH(game, "Screen shake .*off");
    ck_assert_str_eq(scratch_read(".config/ringside/settings.json"),
                     "{\n  \"format\": 1,\n  \"sound\": true,\n  \"shake\": false,\n"
                     "  \"flashes\": true,\n  \"tint\": false,\n  \"latched\": false\n}\n");
    session_close(game);
}

SLOW_TEST_EACH(progress_that_could_not_be_saved_is_tried_again_on_the_way_out, 2)
{
    scratch_write(".local", "");
    scratch_write("mine/levels/yard.txt",
                  "format 1\nhero blade\nstretch\n|..@.>....\n|#########\n");
    Session *game =
        SESSION(.args = WORDS("campaign", "--data", "mine", "--level", "yard", "--keys", "latched"),
                .width = 200);
    EXPECT_SCREEN(game, "GOAL");
    session_type(game, "d");
    EXPECT_SCREEN(game, REFUSAL);
    if (row)
        make_room(".local");
    session_send(game, "\x03");
    ck_assert_int_eq(session_wait_exit(game), row ? 0 : 1);
    if (row)
        ck_assert(strstr(scratch_read(".local/state/ringside/campaign.json"), "\"cleared\": true"));
    else
        EXPECT_SCREEN(game, REFUSAL);
    session_close(game);
}
