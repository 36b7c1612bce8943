#include "terminal/session.h"

#include "base/memory.h"
#include "base/text.h"
#include "support/scratch.h"
#include "support/typist.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <regex.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

enum {
    PATIENCE_MS = 30000,
    RECHECK_MS = 10,
    SLOW_READS_PER_SECOND = 100,
    READ_SIZE = 16384,
    MAX_ARGS = 64,
    DEFAULT_WIDTH = 80,
    DEFAULT_HEIGHT = 24,
    SIGNALLED = 128,
    NOT_FOUND = 127,
};

static const char RINGSIDE[] = BUILD_DIR "/ringside";

static void session_set_env(const char *const *settings)
{
    for (; settings && *settings; settings++) {
        if (strchr(*settings, '='))
            putenv(memory_string(*settings));
        else
            unsetenv(*settings);
    }
}

static void session_exec(const SessionOptions *options, const char *home)
{
    session_set_env(WORDS("TERM=xterm-256color", "LC_ALL=C.UTF-8", "NO_COLOR", "LINES", "COLUMNS",
                          "XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME", "TMUX", "STY"));
    setenv("HOME", home, true);
    setenv("RINGSIDE", RINGSIDE, true);
    setenv("RINGSIDE_DATA", SOURCE_DIR "/tests/frozen", true);
    session_set_env(options->env);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
#ifdef __linux__
    /* A failed test must not leave behind a server, which would outlive the hang-up. */
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif

    char *argv[MAX_ARGS + 2] = { memory_string(options->program ? options->program : RINGSIDE) };
    int count = 1;
    bool seeded = options->program != NULL;
    for (int i = 0; options->args && options->args[i] && count < MAX_ARGS; i++) {
        argv[count++] = memory_string(options->args[i]);
        seeded |= text_starts_with(options->args[i], "--seed");
    }
    /* Otherwise the clock would pick the stage, and with it what stands beside each word. */
    if (!seeded)
        argv[count] = memory_string("--seed=1");
    if (chdir(home) == 0)
        execvp(argv[0], argv);
    perror(argv[0]);
    _exit(NOT_FOUND);
}

static struct winsize session_size(int width, int height)
{
    return (struct winsize){ .ws_col = (unsigned short)width, .ws_row = (unsigned short)height };
}

Session *session_open(SessionOptions options)
{
    const struct winsize size = session_size(options.width ? options.width : DEFAULT_WIDTH,
                                             options.height ? options.height : DEFAULT_HEIGHT);
    const char *home = options.home ? options.home : scratch_folder();
    int master = NONE;
    const pid_t pid = forkpty(&master, NULL, NULL, &size);
    if (pid < 0) {
        perror("forkpty");
        abort();
    }
    if (pid == 0)
        session_exec(&options, home);
    fcntl(master, F_SETFD, FD_CLOEXEC);

    Session *session = memory_new(1, sizeof *session);
    *session = (Session){ .pid = pid, .master = master };
    session->emulator = emulator_new(size.ws_col, size.ws_row, options.kind, options.light);
    return session;
}

void session_hang_up(Session *session)
{
    if (session->master != NONE)
        close(session->master);
    session->master = NONE;
}

void session_close(Session *session)
{
    session_hang_up(session);
    if (!session->ended) {
        kill(session->pid, SIGKILL);
        waitpid(session->pid, NULL, 0);
    }
    emulator_free(session->emulator);
    free(session);
}

void session_send(Session *session, const char *bytes)
{
    while (*bytes) {
        const ssize_t written = write(session->master, bytes, strlen(bytes));
        if (written <= 0)
            return;
        bytes += written;
    }
}

static void session_key(Session *session, Key key, TermEventType type)
{
    Text bytes = { 0 };
    typist_encode(&bytes, emulator_protocol(session->emulator), key, type);
    session_send(session, text_string(&bytes));
    text_free(&bytes);
}

void session_press(Session *session, Key key)
{
    session_key(session, key, TERM_KEY_PRESS);
}

void session_repeat(Session *session, Key key)
{
    session_key(session, key, TERM_KEY_REPEAT);
}

void session_release(Session *session, Key key)
{
    session_key(session, key, TERM_KEY_RELEASE);
}

void session_tap(Session *session, Key key)
{
    Text bytes = { 0 };
    typist_encode(&bytes, emulator_protocol(session->emulator), key, TERM_KEY_PRESS);
    typist_encode(&bytes, emulator_protocol(session->emulator), key, TERM_KEY_RELEASE);
    session_send(session, text_string(&bytes));
    text_free(&bytes);
}

void session_type(Session *session, const char *ascii)
{
    for (; *ascii; ascii++)
        session_tap(session, (Key)*ascii);
}

void session_resize(Session *session, int width, int height)
{
    const struct winsize size = session_size(width, height);
    emulator_resize(session->emulator, width, height);
    ioctl(session->master, TIOCSWINSZ, &size);
}

static int session_milliseconds_until(Micros time)
{
    const Micros left = time - clock_now();
    return left > 0 ? (int)((left + MILLISECONDS(1) - 1) / MILLISECONDS(1)) : 0;
}

bool session_pump(Session *session, Micros deadline)
{
    char bytes[READ_SIZE];
    const int rate = session->bytes_per_second;
    if (rate)
        poll(NULL, 0, session_milliseconds_until(session->next_read));
    struct pollfd master = { .fd = session->master, .events = POLLIN };
    if (poll(&master, 1, session_milliseconds_until(deadline)) <= 0)
        return false;
    const int wanted = rate ? int_clamp(rate / SLOW_READS_PER_SECOND, 1, READ_SIZE) : READ_SIZE;
    const ssize_t length = read(session->master, bytes, (size_t)wanted);
    if (length <= 0) {
        poll(NULL, 0, 1); /* the other end is closed, and stays readable */
        return false;
    }
    if (rate)
        session->next_read = clock_now() + length * MICROS_PER_SECOND / rate;
    session->bytes_read += (size_t)length;
    session_send(session, emulator_feed(session->emulator, bytes, (size_t)length));
    return true;
}

void session_run_for(Session *session, int milliseconds)
{
    const Micros deadline = clock_now() + MILLISECONDS(milliseconds);
    while (clock_now() < deadline)
        session_pump(session, deadline);
}

static bool session_has_ended(Session *session)
{
    if (!session->ended)
        session->ended = waitpid(session->pid, &session->status, WNOHANG) == session->pid;
    return session->ended;
}

bool session_wait(Session *session, SessionCondition *condition, const void *context)
{
    const Micros deadline = clock_now() + MILLISECONDS(PATIENCE_MS);
    while (!condition(session, context)) {
        const bool ended = session_has_ended(session);
        const bool more = session_pump(session, clock_now() + MILLISECONDS(RECHECK_MS));
        if ((ended && !more) || clock_now() > deadline)
            return condition(session, context);
    }
    return true;
}

const char *session_screen(Session *session)
{
    return emulator_screen(session->emulator);
}

bool session_shows(Session *session, const char *text)
{
    return strstr(session_screen(session), text) != NULL;
}

int session_number_after(Session *session, const char *label)
{
    const char *found = strstr(session_screen(session), label);
    return found ? (int)strtol(found + strlen(label), NULL, 10) : NONE;
}

static bool session_has_text(Session *session, const void *text)
{
    return session_shows(session, text);
}

static bool session_lacks_text(Session *session, const void *text)
{
    return !session_shows(session, text);
}

static bool session_matches(Session *session, const void *regex)
{
    return regexec(regex, session_screen(session), 0, NULL, 0) == 0;
}

bool session_wait_for(Session *session, const char *text)
{
    return session_wait(session, session_has_text, text);
}

bool session_wait_until_gone(Session *session, const char *text)
{
    return session_wait(session, session_lacks_text, text);
}

bool session_wait_for_match(Session *session, const char *regex)
{
    regex_t compiled;
    if (regcomp(&compiled, regex, REG_EXTENDED | REG_NEWLINE | REG_NOSUB) != 0)
        return false;
    const bool matched = session_wait(session, session_matches, &compiled);
    regfree(&compiled);
    return matched;
}

static bool session_is_over(Session *session, const void *unused)
{
    (void)unused;
    return session_has_ended(session) && !session_pump(session, 0);
}

int session_wait_exit(Session *session)
{
    if (!session_wait(session, session_is_over, NULL))
        return NONE;
    const int status = session->status;
    return WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
}

bool session_is_restored(Session *session)
{
    const tcflag_t cooked = ECHO | ICANON | ISIG;
    const Modes *modes = &session->emulator->modes;
    struct termios settings;
    return tcgetattr(session->master, &settings) == 0 && (settings.c_lflag & cooked) == cooked &&
           (settings.c_oflag & OPOST) && (settings.c_iflag & ICRNL) && !modes->alternate_screen &&
           !modes->cursor_hidden && !modes->focus_events && !modes->bracketed_paste &&
           !modes->win32_keys && modes->kitty_depth[0] == 0 && modes->kitty_depth[1] == 0;
}
