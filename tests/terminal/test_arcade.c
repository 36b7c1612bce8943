/* What --arcade keeps from a player. test_ssh.c has the account itself. */
#include "base/file.h"
#include "support/scratch.h"
#include "support/test.h"
#include "terminal/session.h"

static const char KEYS_FILE[] = ".config/ringside/keys.json";

/* A new row fails here until someone has decided that it is safe. */
TEST(the_arcade_menu_has_only_the_safe_rows)
{
    Session *game = SESSION(.args = WORDS("--arcade"));
    EXPECT_MATCH(game, "^ *▸Versus◂ +Vs CPU +Campaign +Ladder +Dojo +Settings +Quit *$");
    session_close(game);
}

TEST(ctrl_z_reaches_no_shell_in_the_arcade)
{
    Session *shell = SESSION(.program = "sh", .args = WORDS("-i"));
    session_type(shell, "\"$RINGSIDE\" --arcade\r");
    EXPECT_SCREEN(shell, "Versus");
    session_send(shell, "\x1A");
    /* A key that comes with the Ctrl-Z is dropped. */
    bool moved = false;
    for (int tries = 0; tries < 100 && !moved; tries++) {
        session_type(shell, "d");
        session_run_for(shell, 100);
        moved = session_shows(shell, "Vs CPU◂");
    }
    EXPECT_THAT(shell, moved);
    session_close(shell);
}

TEST(the_arcade_neither_reads_nor_changes_the_accounts_keys)
{
    static const char KEYS[] = "{ \"p1\": { \"left\": \"z\" } }";
    scratch_write(KEYS_FILE, KEYS);
    Session *game = SESSION(.args = WORDS("--arcade"));
    EXPECT_SCREEN(game, "Settings");
    session_type(game, "aa\r");
    EXPECT_SCREEN(game, "Screen shake");
    session_type(game, "dww\r");
    EXPECT_MATCH(game, "left +\\[ +A +\\]");
    session_type(game, "\ry");
    EXPECT_MATCH(game, "left +\\[ +Y +\\]");
    session_send(game, "\x03");
    ck_assert_int_eq(session_wait_exit(game), 0);
    session_close(game);
    ck_assert_str_eq(scratch_read(KEYS_FILE), KEYS);
    ck_assert(!file_exists(scratch_path(".config/ringside/settings.json")));
}

TEST(the_arcade_takes_no_path_from_the_environment)
{
    Session *game =
        SESSION(.args = WORDS("--arcade"), .env = WORDS("RINGSIDE_DATA=/missing", "TERM=../x/xterm",
                                                        "LC_ALL=/missing/en.UTF-8"));
    EXPECT_SCREEN(game, "TERM is not set");
    EXPECT_SCREEN(game, "▸Versus◂");
    session_close(game);
}
