/* A shell command that answers each line that it is sent with one line, within a time limit. */
#ifndef LAB_CHILD_H
#define LAB_CHILD_H

#include "base/text.h"

#include <stdatomic.h>
#include <sys/types.h>

enum {
    CHILD_LINE_SIZE = 4096
};

/* Start from `= { 0 }`. */
typedef struct {
    pid_t pid; /* 0 while none is running */
    int input, output;
} Child;

typedef enum {
    CHILD_ANSWERED,
    CHILD_SILENT,
    CHILD_GONE,
    CHILD_TOO_LONG,
    CHILD_TOO_MANY,
} ChildReply;

/* It gets a process group of its own and shares stderr. Returns 0, or an errno value. */
int child_start(Child *child, const char *command);

/* `answer` loses its newline. Setting `stop` cuts the wait short. SIGPIPE must be ignored. */
ChildReply child_ask(Child *child, const Text *line, int timeout_ms, const atomic_bool *stop,
                     char answer[CHILD_LINE_SIZE], size_t *length);

/* Closes its input, gives it `grace_ms` to leave, kills its group, and returns its wait status. */
int child_end(Child *child, int grace_ms);

#endif
