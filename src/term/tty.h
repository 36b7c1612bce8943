/* The terminal device: raw mode, the modes that the game switches on, and output that never
 * blocks. There is one for the process, since a signal handler must be able to restore it. */
#ifndef TERM_TTY_H
#define TERM_TTY_H

#include "term/decoder.h"

/* Synchronized output: a terminal that has it shows what is between these all at once. */
#define TTY_FRAME_BEGIN "\x1B[?2026h"
#define TTY_FRAME_END "\x1B[?2026l"

/* Keeps the strings that enter and leave the full screen. */
void tty_open(const char *enter_screen, const char *leave_screen);
void tty_close(void);

void tty_enter(void);

/* Switches to this protocol, now and at each later tty_enter. */
void tty_use_protocol(KeyProtocol protocol);

/* Notes that it answers questions, so that tty_leave can wait for those still owed. */
void tty_expect_answers(void);

/* Undoes tty_enter, if that is in force. It is safe in a signal handler. */
void tty_leave(void);

/* Output is queued, and tty_flush sends what the device will take. False after a hang-up. */
void tty_write(const char *bytes, size_t length);
void tty_write_string(const char *string);
bool tty_flush(void);
bool tty_has_backlog(void);
int tty_output_fd(void);

void tty_size(int *width, int *height);

#endif
