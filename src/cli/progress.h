/* A progress bar on stderr, shown only on a terminal. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "term/pacer.h"

typedef struct {
    bool visible;
    Micros start;
} ProgressBar;

/* Whether the descriptor is a terminal that takes escape codes. */
bool progress_is_terminal(int fd);

ProgressBar progress_start(void);
void progress_show(int64_t done, int64_t total, void *context); /* a ProgressBar */

/* Replaces the bar with how long the matches took. */
void progress_finish(const ProgressBar *progress, int64_t matches);

#endif
