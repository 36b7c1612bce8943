#include "support/frozen.h"
#include "support/scratch.h"
#include "support/test.h"
#include "terminal/session.h"

static Session *open_poses(void)
{
    scratch_write("mine/art/dragon.txt", "format 1\n");
    Session *poses = SESSION(.args = WORDS("poses", "dragon", "--data", "mine"),
                             .env = WORDS("RINGSIDE_DATA=" FROZEN_FOLDER));
    EXPECT_SCREEN(poses, "idle: loops");
    return poses;
}

TEST(arrows_step_to_the_strike_on_its_hit_frame)
{
    Session *poses = open_poses();
    session_tap(poses, KEYS_SPACE);
    session_tap(poses, KEYS_DOWN);
    EXPECT_SCREEN(poses, "jab.load  frame 0/28  paused");
    session_tap(poses, KEYS_RIGHT);
    session_tap(poses, KEYS_RIGHT);
    EXPECT_SCREEN(poses, "jab.strike  frame 7/28");
    EXPECT_SCREEN(poses, "___(@)");
    session_type(poses, "m");
    EXPECT_SCREEN(poses, "(@)___");
    session_type(poses, "t");
    EXPECT_SCREEN(poses, "(o)___");
    session_type(poses, ",");
    EXPECT_SCREEN(poses, "jab.throw  frame 6/28");
    session_tap(poses, KEYS_SPACE);
    EXPECT_SCREEN(poses, "jab.settle  frame 27/28  playing");

    session_type(poses, "q");
    ck_assert_int_eq(session_wait_exit(poses), 0);
    ck_assert(session_is_restored(poses));
    session_close(poses);
}

TEST(saved_art_shows_and_a_broken_save_keeps_the_last_good_art)
{
    Session *poses = open_poses();
    scratch_write("mine/art/dragon.txt", "format 1\nclip idle\n|<o_o>\n");
    EXPECT_SCREEN(poses, "<o_o>");
    scratch_write("mine/art/dragon.txt", "format 1\nclip idle tocks 3\n");
    EXPECT_SCREEN(poses, "dragon.txt:2:11");
    EXPECT_SCREEN(poses, "<o_o>");
    scratch_write("mine/art/dragon.txt", "format 1\nclip idle\n|<^_^>\n");
    EXPECT_SCREEN(poses, "<^_^>");
    EXPECT_GONE(poses, "dragon.txt:2:11");
    session_close(poses);
}
