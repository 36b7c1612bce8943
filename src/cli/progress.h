/* A command's long work: its threads, a progress bar on a terminal's stderr, and Ctrl-C. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "base/pool.h"
#include "cli/command.h"

/* A row for a command's options. */
#define JOBS_OPTION                                                                                \
    {                                                                                              \
        "jobs", OPTION_NUMBER, "N", .min = 0, .max = MAX_THREADS,                                  \
                                    .help = "threads to work on; 0 is one for each core"           \
    }

/* Whether the descriptor is a terminal that takes escape codes. */
bool progress_is_terminal(int fd);

/* A pool of --jobs threads, which SIGINT, SIGTERM and SIGHUP stop until the end. */
Pool *progress_begin(const Args *args);

/* Clears the bar, and says how fast so many matches were played, if any. Returns STATUS_OK, or 128
 * plus the number of the signal that stopped the pool. */
int progress_end(int64_t matches);

#endif
