/* A fight through a real sshd, started on loopback with throwaway keys. */
#include "support/scratch.h"
#include "support/test.h"
#include "terminal/session.h"

#include <stdio.h>
#include <unistd.h>

static int run_shell(const char *command)
{
    Session *shell = SESSION(.program = "sh", .args = WORDS("-c", command));
    const int status = session_wait_exit(shell);
    session_close(shell);
    return status;
}

/* sshd hands each pty to the group "tty". Where the system has not already, only root may. */
static bool sshd_can_make_a_pty(void)
{
    return geteuid() == 0 || run_shell("chgrp tty \"$(tty)\"") == 0;
}

/* The key can run the game and nothing else. Failing sshd, script(1) gives it a pty. */
static int set_up_server(bool has_pty)
{
    Text text = { 0 };
    text_printf(&text,
                "exec env HOME='%s' XDG_CONFIG_HOME= LC_ALL=C.UTF-8 TERM=xterm-256color "
                "RINGSIDE_DATA='%s/tests/frozen' '%s/ringside' play --debug\n",
                scratch_folder(), SOURCE_DIR, BUILD_DIR);
    scratch_write("game", text_string(&text));
    text_clear(&text);
    text_printf(&text, "bash '%s/tests/support/sshd.sh' \"exec %s\"", SOURCE_DIR,
                has_pty ? "sh game" : "script -qec 'exec sh game' /dev/null");
    const int status = run_shell(text_string(&text));
    text_free(&text);
    return status;
}

static void play_through(TerminalKind kind, bool has_pty)
{
    const char *client = has_pty ? "exec ssh -F client -t ring"
                                 : "stty raw -echo && ssh -F client -T ring && stty sane";
    Session *game = SESSION(.program = "sh", .args = WORDS("-c", client), .kind = kind);
    EXPECT_SCREEN(game, "PAUSED");
    EXPECT_SCREEN(game, kind == TERMINAL_KITTY ? "held" : "latched");
    session_type(game, " ");
    session_press(game, 'e');
    session_press(game, KEYS_LEFT);
    EXPECT_MATCH(game, "P1 block.*P2 walk");
    session_release(game, KEYS_LEFT);
    session_tap(game, 'k');
    EXPECT_MATCH(game, "P1 block.*P2 attack jab");
    EXPECT_MATCH(game, "P1 block.*P2 idle");

    if (has_pty) {
        session_resize(game, 60, 20);
        EXPECT_SCREEN(game, "too small");
    }
    session_send(game, kind == TERMINAL_KITTY ? "\x1B[99;5u" : "\x03");
    ck_assert_int_eq(session_wait_exit(game), 0);
    EXPECT_THAT(game, session_is_restored(game));
    session_close(game);
}

TEST(two_players_fight_over_ssh_in_both_modes)
{
    const bool has_pty = sshd_can_make_a_pty();
    const int status = set_up_server(has_pty);
    if (status == 77) {
        puts("SKIP: the SSH test needs OpenSSH's sshd and ssh");
        return;
    }
    ck_assert_int_eq(status, 0);
    Session *server = SESSION(.program = "sh", .args = WORDS("serve"));
    EXPECT_SCREEN(server, "Server listening");

    play_through(TERMINAL_PLAIN, has_pty);
    play_through(TERMINAL_KITTY, has_pty);
    session_close(server);
}
