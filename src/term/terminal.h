/* The user's terminal: its modes, its events and its picture. Only one can be open. A loop is:
 * terminal_wait, terminal_next_event until false, the ticks due, and if terminal_may_draw, draw. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "term/canvas.h"
#include "term/keyboard.h"

typedef struct Terminal Terminal;

/* Takes over the screen until terminal_close, and restores it on a signal or a crash too.
 * On failure it returns NULL and points `error` at a sentence for the user. */
Terminal *terminal_open(KeyMode wanted, const char **error);
void terminal_close(Terminal *terminal);

/* Whether it was asked for key releases. That ends if a key comes that it cannot place. */
bool terminal_has_releases(const Terminal *terminal);

/* A line to show the user, such as an unknown TERM, or NULL. Each is given once. */
const char *terminal_take_notice(Terminal *terminal);

/* The terminal's own canvas. The pointer stays valid, and its size follows the window. */
Canvas *terminal_canvas(Terminal *terminal);

/* False while the link is behind: skip this frame, and try again on the next pass. */
bool terminal_may_draw(Terminal *terminal);

/* Shows the terminal's canvas, sending only what changed. Returns the bytes that took. */
size_t terminal_present(Terminal *terminal);

void terminal_bell(Terminal *terminal);

/* Sleeps until `deadline` (on clock_now's clock), input, or `extra_fd` (or NONE) being readable.
 * It may return early. */
void terminal_wait(Terminal *terminal, Micros deadline, int extra_fd);

/* Takes the next event that terminal_wait found, without blocking. */
bool terminal_next_event(Terminal *terminal, TermEvent *event);

/* True from the first TERM_QUIT on, so that nested screens all unwind. */
bool terminal_quitting(const Terminal *terminal);

/* What was detected, for `ringside keys`. */
typedef struct {
    const char *name;     /* the terminfo entry in use */
    const char *protocol; /* "kitty", "win32" or "plain" */
    int colours;          /* 256, 8 or 0 */
    bool light;           /* it reported a light background */
    Micros round_trip;    /* the quickest reply so far, or NONE */
} TerminalInfo;

TerminalInfo terminal_info(const Terminal *terminal);

#endif
