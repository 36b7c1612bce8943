/* A fight through a real sshd, started on loopback with throwaway keys. */
#include "support/scratch.h"
#include "support/test.h"
#include "terminal/session.h"

#include <arpa/inet.h>
#include <shadow.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *const SERVERS[] = { "/usr/sbin/sshd", "/usr/bin/sshd", "/usr/local/sbin/sshd" };

static int run_shell(const char *command)
{
    Session *shell = SESSION(.program = "sh", .args = WORDS("-c", command));
    const int status = session_wait_exit(shell);
    session_close(shell);
    return status;
}

static const char *find_server(void)
{
    for (int i = 0; i < COUNT_OF(SERVERS); i++)
        if (access(SERVERS[i], X_OK) == 0 && run_shell("command -v ssh") == 0)
            return SERVERS[i];
    return NULL;
}

static int free_port(void)
{
    struct sockaddr_in address = { .sin_family = AF_INET };
    socklen_t size = sizeof address;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    const int fd = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert_int_ge(fd, 0);
    ck_assert_int_eq(bind(fd, (struct sockaddr *)&address, size), 0);
    ck_assert_int_eq(getsockname(fd, (struct sockaddr *)&address, &size), 0);
    close(fd);
    return ntohs(address.sin_port);
}

/* As root, sshd needs its runtime folder, and PAM to admit an account with a locked password. */
static bool prepare_for_root(void)
{
    if (geteuid() != 0)
        return false;
    mkdir("/run/sshd", 0755);
    const struct spwd *root = getspnam("root");
    return root && root->sp_pwdp[0] == '!';
}

/* sshd hands each pty to the group "tty". Where the system has not already, only root may. */
static bool sshd_can_make_a_pty(void)
{
    return geteuid() == 0 || run_shell("chgrp tty \"$(tty)\"") == 0;
}

/* The key can run the game and nothing else. Failing sshd, script(1) gives it a pty. */
static void write_configs(int port, bool has_pty)
{
    const char *home = scratch_folder();
    Text text = { 0 };
    text_printf(&text,
                "exec env HOME='%s' XDG_CONFIG_HOME= LC_ALL=C.UTF-8 TERM=xterm-256color "
                "RINGSIDE_DATA='%s/tests/frozen' '%s/ringside' play --debug\n",
                home, SOURCE_DIR, BUILD_DIR);
    scratch_write("game", text_string(&text));
    text_clear(&text);
    text_printf(&text,
                "ListenAddress 127.0.0.1:%d\nHostKey \"%s/host\"\nPidFile none\n"
                "AuthorizedKeysFile \"%s/user.pub\"\nAuthenticationMethods publickey\n"
                "StrictModes no\nDisableForwarding yes\nPermitUserRC no\nUsePAM %s\n"
                "ForceCommand cd '%s' && exec %s\n",
                port, home, home, prepare_for_root() ? "yes" : "no", home,
                has_pty ? "sh game" : "script -qec 'exec sh game' /dev/null");
    scratch_write("server", text_string(&text));
    text_clear(&text);
    text_printf(&text,
                "HostName 127.0.0.1\nPort %d\nHostKeyAlias ring\nIdentityFile user\n"
                "IdentitiesOnly yes\nIdentityAgent none\nUserKnownHostsFile known\nBatchMode yes\n",
                port);
    scratch_write("client", text_string(&text));
    text_free(&text);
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
    const char *sshd = find_server();
    if (!sshd) {
        puts("SKIP: the SSH test needs OpenSSH's sshd and ssh");
        return;
    }
    ck_assert_int_eq(run_shell("ssh-keygen -q -t ed25519 -N '' -f host && "
                               "ssh-keygen -q -t ed25519 -N '' -f user && "
                               "echo \"ring $(cat host.pub)\" >known"),
                     0);
    const bool has_pty = sshd_can_make_a_pty();
    write_configs(free_port(), has_pty);
    Session *server =
        SESSION(.program = sshd, .args = WORDS("-D", "-e", "-f", scratch_path("server")));
    EXPECT_SCREEN(server, "Server listening");

    play_through(TERMINAL_PLAIN, has_pty);
    play_through(TERMINAL_KITTY, has_pty);
    session_close(server);
}
