/* A fight, an arcade and a hall through a real sshd, started on loopback with throwaway keys. */
#include "base/file.h"
#include "support/scratch.h"
#include "support/test.h"
#include "terminal/visitors.h"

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
static bool set_up_server(bool has_pty)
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
    if (status == 77)
        puts("SKIP: the SSH test needs OpenSSH and an account that can log in");
    else
        ck_assert_int_eq(status, 0);
    return status == 0;
}

static void play_through(TerminalKind kind, bool has_pty)
{
    const char *client = has_pty ? "exec ssh -F client -t ring"
                                 : "stty raw -echo && ssh -F client -T ring && stty sane";
    Session *game = SESSION(.program = "sh", .args = WORDS("-c", client), .kind = kind);
    EXPECT_SCREEN(game, "PAUSED");
    EXPECT_SCREEN(game, kind == TERMINAL_KITTY ? "held" : "tap");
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

SLOW_TEST(two_players_fight_over_ssh_in_both_modes)
{
    const bool has_pty = sshd_can_make_a_pty();
    if (!set_up_server(has_pty))
        return;
    Session *server = SESSION(.program = "sh", .args = WORDS("serve"));
    EXPECT_SCREEN(server, "Server listening");

    play_through(TERMINAL_PLAIN, has_pty);
    play_through(TERMINAL_KITTY, has_pty);
    session_close(server);
}

/* Puts the manual's own lines in place of the server's, for this user and this build. The server
 * also accepts variables that the manual advises against. */
static void follow_the_recipe(const char *page, const char *account)
{
    static const char SCRIPT[] =
        "sed -n \"/^Match User $account/,/^.Ed/p\" '" SOURCE_DIR "/man/'$page >recipe\n"
        "sed -n 's|.*ForceCommand exec [^ ]*|exec \"" BUILD_DIR "/ringside\"|p' recipe |\n"
        "    sed 's|/var/lib/ringside|hall " SUDDEN_DEATH "|' >game\n"
        "grep -vE '^(AuthorizedKeysFile|DisableForwarding|PermitUserRC|Force)' server >new\n"
        "echo 'AcceptEnv RINGSIDE_DATA XDG_*' >>new\n"
        "sed -e '$d' -e /ForceCommand/d -e \"s|User $account|User $(id -un)|\" \\\n"
        "    -e \"s|/etc/ssh/${account}_keys|\\\"$PWD/user.pub\\\"|\" recipe >>new\n"
        "grep ForceCommand server >>new\n"
        "mv new server\n";
    Text script = { 0 };
    text_printf(&script, "set -e; page=%s account=%s\n%s", page, account, SCRIPT);
    ck_assert_int_eq(run_shell(script.bytes), 0);
    text_free(&script);
    /* An older sshd does not take DisableForwarding to cover them all. */
    ck_assert_int_eq(run_shell("set -e; for kind in AllowAgent AllowStreamLocal AllowTcp X11; do "
                               "grep -q \" ${kind}Forwarding no$\" recipe; done"),
                     0);
}

static void visit_the_arcade(bool has_pty)
{
    Text client = { 0 };
    text_printf(&client,
                "%s ssh -F client -o \"SetEnv RINGSIDE_DATA=/missing XDG_CONFIG_HOME=$PWD/config\" "
                "%s ring \"touch '$PWD/escaped'\"",
                has_pty ? "exec" : "stty raw -echo &&", has_pty ? "-t" : "-T");
    Session *game = SESSION(.program = "sh", .args = WORDS("-c", client.bytes));
    text_free(&client);
    EXPECT_SCREEN(game, "Versus");
    session_type(game, "aa\r");
    EXPECT_MATCH(game, "Screen shake .* on");
    session_type(game, "sd");
    EXPECT_MATCH(game, "Screen shake .* off");
    session_send(game, "\x03");
    ck_assert_int_eq(session_wait_exit(game), 0);
    session_close(game);
}

SLOW_TEST(the_manuals_arcade_account_gives_the_game_and_nothing_else)
{
    const bool has_pty = sshd_can_make_a_pty();
    if (!set_up_server(has_pty))
        return;
    follow_the_recipe("ringside-keys.7", "arcade");
    Session *server = SESSION(.program = "sh", .args = WORDS("serve"));
    EXPECT_SCREEN(server, "Server listening");

    visit_the_arcade(has_pty);
    visit_the_arcade(has_pty);
    ck_assert(!file_exists(scratch_path("escaped")));
    ck_assert(!file_exists(scratch_path("config")));
    ck_assert_int_eq(run_shell("ssh -F client -W \"$(sed -n 's/^ListenAddress //p' server)\" ring "
                               "2>&1 </dev/null | grep prohibited"),
                     0);
    session_close(server);
}

/* It asks for a command of its own, which must not run. */
static Session *log_in(const char *key, bool has_pty)
{
    Text client = { 0 };
    text_printf(&client,
                "[ -e %s ] || ssh-keygen -q -t ed25519 -N '' -f %s\n"
                "sed 's/^IdentityFile.*/IdentityFile %s/' client >%s.client\n"
                "%s ssh -F %s.client %s ring \"touch '$PWD/escaped'\"",
                key, key, key, key, has_pty ? "exec" : "stty raw -echo &&", key,
                has_pty ? "-t" : "-T");
    Session *visitor = visitor_run(client.bytes);
    text_free(&client);
    return visitor;
}

static void log_out(Session *visitor)
{
    session_send(visitor, "\x03");
    ck_assert_int_eq(session_wait_exit(visitor), 0);
    visitor_close(visitor);
}

static Session *open_the_hall(bool has_pty, const char *more)
{
    if (!set_up_server(has_pty))
        return NULL;
    follow_the_recipe("ringside-hall.7", "hall");
    ck_assert_int_eq(run_shell(more), 0);
    Session *server = SESSION(.program = "sh", .args = WORDS("serve"));
    EXPECT_SCREEN(server, "Server listening");
    return server;
}

SLOW_TEST(two_keys_meet_in_the_manuals_hall_and_find_their_ratings_again)
{
    const bool has_pty = sshd_can_make_a_pty();
    Session *server =
        open_the_hall(has_pty, "ssh-keygen -q -t ecdsa -N '' -f bob && cat bob.pub >>user.pub");
    if (!server)
        return;
    Session *ann = log_in("user", has_pty);
    Session *bob = log_in("bob", has_pty);
    EXPECT_SEEN(ann, "Pick a handle");
    session_type(ann, "Ann\r\r");
    EXPECT_SEEN(bob, "1500 Ann");
    session_type(bob, "Bob\r\r");
    visitor_jabs_until(ann, "Your rating changes by +16.");
    EXPECT_SEEN(bob, "Your rating changes by -16.");
    log_out(ann);
    log_out(bob);

    bob = log_in("bob", has_pty);
    EXPECT_SEEN(bob, "1484 Bob");
    ann = log_in("user", has_pty);
    EXPECT_SEEN(ann, "1516 Ann");
    EXPECT_MATCH(ann, "1 Ann +1516");
    log_out(ann);
    log_out(bob);

    Session *stranger = log_in("stranger", has_pty);
    EXPECT_SEEN(stranger, "Permission denied");
    visitor_close(stranger);
    ck_assert(!file_exists(scratch_path("escaped")));
    session_close(server);
}

/* Only root can run the manual's command as nobody. */
SLOW_TEST(the_manuals_two_lines_let_any_key_in_as_itself)
{
    const bool has_pty = sshd_can_make_a_pty();
    Session *server = open_the_hall(
        has_pty, "grep '^ *AuthorizedKeysCommand' '" SOURCE_DIR "/man/ringside-hall.7' |\n"
                 "    sed \"s/nobody/$([ $(id -u) = 0 ] && echo nobody || id -un)/\" >>server");
    if (!server)
        return;
    Session *first = log_in("first", has_pty);
    EXPECT_SEEN(first, "1500 fighter#1");
    Session *second = log_in("second", has_pty);
    EXPECT_SEEN(second, "1500 fighter#2");
    log_out(first);
    log_out(second);
    session_close(server);
}
