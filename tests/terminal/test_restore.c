/* However the program ends or stops, the shell gets its terminal back. */
#include "support/test.h"
#include "terminal/session.h"

#include <signal.h>
#include <sys/resource.h>

enum {
    SIGNALLED = 128,
};

static const TerminalKind KINDS[] = { TERMINAL_PLAIN, TERMINAL_KITTY, TERMINAL_WIN32,
                                      TERMINAL_MUTE };

static Session *open_keys(TerminalKind kind)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){ 0, 0 });
    Session *game =
        SESSION(.args = WORDS("keys"), .kind = kind,
                .env = WORDS(
                    "ASAN_OPTIONS=handle_segv=0:handle_sigbus=0:handle_sigfpe=0:exitcode=99"));
    EXPECT_SCREEN(game, "Try your keys");
    ck_assert(!session_is_restored(game));
    return game;
}

static void expect_clean_end(Session *game, int status)
{
    ck_assert_int_eq(session_wait_exit(game), status);
    EXPECT_THAT(game, session_is_restored(game));
    session_close(game);
}

SLOW_TEST_EACH(leaving_restores_the_terminal, COUNT_OF(KINDS))
{
    Session *game = open_keys(KINDS[row]);
    session_tap(game, KEYS_ESCAPE);
    expect_clean_end(game, 0);
}

static const struct {
    TerminalKind kind;
    const char *bytes;
} CTRL_C[] = {
    { TERMINAL_PLAIN, "\x03" },
    { TERMINAL_KITTY, "\x1B[99;5u" },
    { TERMINAL_KITTY, "\x1B[1089::99;5u" },
    { TERMINAL_WIN32, "\x1B[67;46;3;1;8;1_" },
};

TEST_EACH(ctrl_c_quits_in_every_mode, COUNT_OF(CTRL_C))
{
    Session *game = open_keys(CTRL_C[row].kind);
    session_send(game, CTRL_C[row].bytes);
    expect_clean_end(game, 0);
}

static const struct {
    int number;
    bool fatal;
} SIGNALS[] = {
    { SIGINT, false }, { SIGTERM, false }, { SIGHUP, false }, { SIGSEGV, true },
    { SIGABRT, true }, { SIGBUS, true },   { SIGFPE, true },  { SIGQUIT, true },
};

TEST_EACH(a_signal_or_a_crash_restores_the_terminal, COUNT_OF(SIGNALS))
{
    Session *game = open_keys(TERMINAL_KITTY);
    kill(game->pid, SIGNALS[row].number);
    expect_clean_end(game, SIGNALS[row].fatal ? SIGNALLED + SIGNALS[row].number : 0);
}

TEST(a_closed_pty_ends_the_process_even_with_sighup_ignored)
{
    Session *game =
        SESSION(.program = "sh", .args = WORDS("-c", "trap '' HUP; exec \"$RINGSIDE\" keys"));
    EXPECT_SCREEN(game, "Try your keys");
    session_hang_up(game);
    ck_assert_int_eq(session_wait_exit(game), 0);
    session_close(game);
}

TEST(no_answer_or_key_release_lands_in_the_shell)
{
    Session *shell = SESSION(.program = "sh", .kind = TERMINAL_KITTY,
                             .args = WORDS("-c", "\"$RINGSIDE\" keys; echo back; read -r line; "
                                                 "echo \"got ${#line}\""));
    EXPECT_SCREEN(shell, "Try your keys");
    shell->bytes_per_second = 2000;
    session_type(shell, "dfgrt");
    EXPECT_SCREEN(shell, "release");
    session_tap(shell, KEYS_ESCAPE);
    EXPECT_MATCH(shell, "^back");
    session_type(shell, "abc\r");
    EXPECT_SCREEN(shell, "got 3 ");
    session_close(shell);
}

TEST(the_manuals_line_resets_a_terminal_that_the_game_could_not)
{
    Session *game = open_keys(TERMINAL_KITTY);
    kill(game->pid, SIGKILL);
    ck_assert_int_eq(session_wait_exit(game), SIGNALLED + SIGKILL);

    Session *shell =
        SESSION(.program = "sh", .env = WORDS("PAGE=" SOURCE_DIR "/man/ringside-keys.7"),
                .args = WORDS("-c", "grep ^printf \"$PAGE\" | sed 's/e033/033/g' | sh"));
    shell->emulator->modes = game->emulator->modes;
    ck_assert(!session_is_restored(shell));
    expect_clean_end(shell, 0);
    session_close(game);
}

static const char *const REDIRECTS[] = { "\"$RINGSIDE\" keys </dev/null",
                                         "\"$RINGSIDE\" keys >out" };

TEST_EACH(without_a_terminal_it_suggests_ssh_t, COUNT_OF(REDIRECTS))
{
    Session *game = SESSION(.program = "sh", .args = WORDS("-c", REDIRECTS[row]), .width = 200);
    EXPECT_SCREEN(game, "ssh -t");
    expect_clean_end(game, 1);
}
