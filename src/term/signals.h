/* Signals while the terminal is open. Those that end the process restore the terminal first; the
 * rest are noted for the loop to act on. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <stdbool.h>

typedef enum {
    SIGNAL_QUIT,
    SIGNAL_RESIZE,
    SIGNAL_SUSPEND,
    SIGNAL_CONTINUED,
    SIGNAL_KINDS
} SignalKind;

bool signals_open(void);
void signals_close(void);

/* Readable when a signal has come, until signals_drain. */
int signals_fd(void);
void signals_drain(void);

/* Whether one has come since the last call. */
bool signals_take(SignalKind kind);

/* Stops the whole job, as Ctrl-Z does, and returns when it is continued. */
void signals_stop_job(void);

#endif
