/* The real program on a pty, with an emulated terminal at the other end:
 *
 *     Session *game = SESSION(.args = WORDS("play", "--debug"), .kind = TERMINAL_KITTY);
 *     EXPECT_SCREEN(game, "PAUSED");
 *     session_type(game, "f.");
 *     session_close(game);
 */
#ifndef TESTS_TERMINAL_SESSION_H
#define TESTS_TERMINAL_SESSION_H

#include "terminal/emulator.h"

#include <sys/types.h>

#define WORDS(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define SESSION(...) session_open((SessionOptions){ __VA_ARGS__ })

/* It starts with TERM=xterm-256color, a UTF-8 locale, the frozen data, and scratch_folder() as its
 * working folder and HOME. $RINGSIDE names the program, for shells. */
typedef struct {
    const char *const *args;
    const char *const *env; /* "NAME=value" sets, and "NAME" unsets */
    const char *program;    /* ringside unless given */
    const char *home;       /* in place of scratch_folder(), outside a test */
    int width, height;      /* 80x24 unless given */
    TerminalKind kind;
    bool light;
} SessionOptions;

typedef struct {
    Emulator *emulator;
    pid_t pid;
    int master; /* NONE once hung up */
    bool ended;
    int status;           /* from waitpid, once ended */
    int bytes_per_second; /* set it to make a slow link; 0 is no limit */
    Micros next_read;
    size_t bytes_read;
} Session;

Session *session_open(SessionOptions options);

/* Kills the program if it is still running. */
void session_close(Session *session);

/* Keys, sent as this terminal would now send them. A plain one sends nothing for a release. */
void session_press(Session *session, Key key);
void session_repeat(Session *session, Key key);
void session_release(Session *session, Key key);
void session_tap(Session *session, Key key);
void session_type(Session *session, const char *ascii); /* a tap of each */

void session_send(Session *session, const char *bytes);
void session_resize(Session *session, int width, int height);
void session_hang_up(Session *session);

/* Reads output until some comes or the deadline passes, and returns whether any came. */
bool session_pump(Session *session, Micros deadline);

/* Lets real time pass, for rules that are about time, such as the rate of a key's repeats. */
void session_run_for(Session *session, int milliseconds);

/* Each wait returns false if its condition has not come after a generous time. */
typedef bool SessionCondition(Session *session, const void *context);
bool session_wait(Session *session, SessionCondition *condition, const void *context);
bool session_wait_for(Session *session, const char *text);
bool session_wait_until_gone(Session *session, const char *text);
bool session_wait_for_match(Session *session,
                            const char *regex); /* extended; ^ and $ are a row's */

/* The exit status, or 128 plus the signal, or NONE if it does not end. */
int session_wait_exit(Session *session);

/* The rows as UTF-8, each ending in a newline. It lasts until the next call. */
const char *session_screen(Session *session);
bool session_shows(Session *session, const char *text);

/* The number that follows the first such label on the screen, or NONE. */
int session_number_after(Session *session, const char *label);

/* Whether every mode, of the terminal and of the pty, is as a shell expects it. */
bool session_is_restored(Session *session);

/* These fail the test, and print the screen. */
#define EXPECT_THAT(session, condition)                                                            \
    do {                                                                                           \
        if (!(condition))                                                                          \
            ck_abort_msg("%.200s failed on:\n%.3600s", #condition, session_screen(session));       \
    } while (0)
#define EXPECT_SCREEN(session, text) EXPECT_THAT(session, session_wait_for(session, text))
#define EXPECT_GONE(session, text) EXPECT_THAT(session, session_wait_until_gone(session, text))
#define EXPECT_MATCH(session, regex) EXPECT_THAT(session, session_wait_for_match(session, regex))

#endif
