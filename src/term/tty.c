#include "term/tty.h"

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

enum {
    STRING_SIZE = 256,
    DRAIN_MS = 1500,
    DEFAULT_WIDTH = 80,
    DEFAULT_HEIGHT = 24,
    MAX_WIDTH = 1000,
    MAX_HEIGHT = 500,
};

/* Focus events and bracketed paste. Leaving may cut a frame short, so it ends that too. */
static const char MODES_ON[] = "\x1B[?1004h\x1B[?2004h";
static const char MODES_OFF[] = TTY_FRAME_END "\x1B[?2004l\x1B[?1004l";

static const struct {
    const char *on, *off;
} PROTOCOLS[] = {
    [PROTOCOL_PLAIN] = { "", "" },
    [PROTOCOL_KITTY] = { "\x1B[>15u", "\x1B[<u" },
    [PROTOCOL_WIN32] = { "\x1B[?9001h", "\x1B[?9001l" },
};

static struct {
    int output;
    Text backlog;
    size_t sent;
    struct termios saved;
    char enter_screen[STRING_SIZE];
    char leave_screen[STRING_SIZE];
    KeyProtocol protocol;
    bool answers;
    volatile sig_atomic_t entered;
} tty;

void tty_open(const char *enter_screen, const char *leave_screen)
{
    memset(&tty, 0, sizeof tty);
    snprintf(tty.enter_screen, sizeof tty.enter_screen, "%s", enter_screen);
    snprintf(tty.leave_screen, sizeof tty.leave_screen, "%s", leave_screen);

    /* A descriptor of our own: O_NONBLOCK on the inherited one would reach the shell too. */
    const char *device = ttyname(STDOUT_FILENO);
    tty.output = device ? open(device, O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC) : -1;
    if (tty.output < 0)
        tty.output = STDOUT_FILENO;
}

void tty_close(void)
{
    tty_leave();
    if (tty.output != STDOUT_FILENO)
        close(tty.output);
    text_free(&tty.backlog);
}

void tty_enter(void)
{
    /* A job in the background stops here, before it can take the shell's settings for normal. */
    while (tcdrain(STDIN_FILENO) != 0 && errno == EINTR)
        continue;
    tcgetattr(STDIN_FILENO, &tty.saved);
    struct termios raw = tty.saved;
    cfmakeraw(&raw);
    raw.c_cflag = tty.saved.c_cflag;
    tty.entered = true;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);

    text_clear(&tty.backlog);
    tty.sent = 0;
    tty_write_string(tty.enter_screen);
    tty_write_string(MODES_ON);
    /* The kitty mode belongs to a screen, so it goes on last and comes off first. */
    tty_write_string(PROTOCOLS[tty.protocol].on);
    tty_flush();
}

void tty_use_protocol(KeyProtocol protocol)
{
    tty_write_string(PROTOCOLS[tty.protocol].off);
    tty.protocol = protocol;
    tty_write_string(PROTOCOLS[protocol].on);
    tty_flush();
}

void tty_expect_answers(void)
{
    tty.answers = true;
}

static bool tty_await(int fd, bool to_write, Micros deadline)
{
    for (Micros left = 0; (left = deadline - clock_now()) > 0;) {
        fd_set wanted;
        FD_ZERO(&wanted);
        FD_SET(fd, &wanted);
        const struct timespec timeout = clock_span(left);
        const int ready = pselect(fd + 1, to_write ? NULL : &wanted, to_write ? &wanted : NULL,
                                  NULL, &timeout, NULL);
        if (ready >= 0 || errno != EINTR)
            return ready > 0;
    }
    return false;
}

static void tty_write_now(const char *string, Micros deadline)
{
    while (*string && tty_await(tty.output, true, deadline)) {
        const ssize_t written = write(tty.output, string, strlen(string));
        if (written > 0)
            string += written;
        else if (errno != EAGAIN && errno != EINTR)
            return;
    }
}

/* Answers come in order, so after the one to this last question none can land in the shell. */
static void tty_drain(Micros deadline)
{
    tty_write_now("\x1B[c", deadline);
    bool in_answer = false;
    char previous = 0;
    char byte = 0;
    while (tty_await(STDIN_FILENO, false, deadline) && read(STDIN_FILENO, &byte, 1) == 1) {
        if (in_answer && byte == 'c')
            return;
        in_answer = (previous == '[' && byte == '?') || (in_answer && byte >= '0' && byte <= ';');
        previous = byte;
    }
}

void tty_leave(void)
{
    if (!tty.entered)
        return;
    tty.entered = false;
    const Micros deadline = clock_now() + MILLISECONDS(DRAIN_MS);
    tty_write_now(PROTOCOLS[tty.protocol].off, deadline);
    tty_write_now(MODES_OFF, deadline);
    tty_write_now(tty.leave_screen, deadline);
    if (tty.answers)
        tty_drain(deadline);
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &tty.saved);
}

void tty_write(const char *bytes, size_t length)
{
    text_add_bytes(&tty.backlog, bytes, length);
}

void tty_write_string(const char *string)
{
    tty_write(string, strlen(string));
}

bool tty_flush(void)
{
    while (tty_has_backlog()) {
        const ssize_t written =
            write(tty.output, tty.backlog.bytes + tty.sent, tty.backlog.length - tty.sent);
        if (written <= 0)
            return written == 0 || errno == EAGAIN || errno == EINTR;
        tty.sent += (size_t)written;
    }
    text_clear(&tty.backlog);
    tty.sent = 0;
    return true;
}

bool tty_has_backlog(void)
{
    return tty.sent < tty.backlog.length;
}

int tty_output_fd(void)
{
    return tty.output;
}

/* A serial line has no size, and reports 0. */
void tty_size(int *width, int *height)
{
    struct winsize size = { 0 };
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    *width = size.ws_col ? int_min(size.ws_col, MAX_WIDTH) : DEFAULT_WIDTH;
    *height = size.ws_row ? int_min(size.ws_row, MAX_HEIGHT) : DEFAULT_HEIGHT;
}
