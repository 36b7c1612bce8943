#include "lab/child.h"

#include "base/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    STOP_CHECK_MS = 50
};

static int child_spawn(pid_t *pid, const char *command, int input, int output)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);

    sigset_t ignored;
    sigemptyset(&ignored);
    sigaddset(&ignored, SIGPIPE);
    sigaddset(&ignored, SIGXFSZ);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &ignored);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    char *const words[] = { (char *)"sh", (char *)"-c", (char *)command, NULL };
    const int error = posix_spawn(pid, "/bin/sh", &actions, &attributes, words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

int child_start(Child *child, const char *command)
{
    int input[2];
    int output[2];
    if (pipe2(input, O_CLOEXEC) != 0)
        return errno;
    if (pipe2(output, O_CLOEXEC) != 0) {
        const int error = errno;
        close(input[0]);
        close(input[1]);
        return error;
    }
    pid_t pid = 0;
    const int error = child_spawn(&pid, command, input[0], output[1]);
    close(input[0]);
    close(output[1]);
    if (error != 0) {
        close(input[1]);
        close(output[0]);
        return error;
    }
    fcntl(input[1], F_SETFL, O_NONBLOCK);
    *child = (Child){ pid, input[1], output[0] };
    return 0;
}

/* Time is counted in slices, so a run that is suspended and resumed loses one at most. */
typedef struct {
    int64_t left_us;
    const atomic_bool *stop;
} Patience;

static bool child_wait(int fd, short events, Patience *patience)
{
    while (patience->left_us > 0 && !(patience->stop && atomic_load(patience->stop))) {
        struct pollfd watched = { fd, events, 0 };
        const int slice_ms = int_min(STOP_CHECK_MS, (int)(patience->left_us / 1000) + 1);
        const int64_t start = clock_now();
        const int ready = poll(&watched, 1, slice_ms);
        const int64_t waited = clock_now() - start + 1;
        patience->left_us -= waited < slice_ms * 1000 ? waited : slice_ms * 1000;
        if (ready > 0)
            return true;
    }
    return false;
}

/* False if time ran out. A closed pipe is left for the read to find, after any last words. */
static bool child_send(const Child *child, const Text *line, Patience *patience)
{
    for (size_t sent = 0; sent < line->length;) {
        const ssize_t count = write(child->input, line->bytes + sent, line->length - sent);
        if (count >= 0)
            sent += (size_t)count;
        else if (errno != EAGAIN && errno != EINTR)
            return true;
        else if (!child_wait(child->input, POLLOUT, patience))
            return false;
    }
    return true;
}

ChildReply child_ask(Child *child, const Text *line, int timeout_ms, const atomic_bool *stop,
                     char answer[CHILD_LINE_SIZE], size_t *length)
{
    Patience patience = { (int64_t)timeout_ms * 1000, stop };
    if (!child_send(child, line, &patience))
        return CHILD_SILENT;
    for (size_t used = 0; used < CHILD_LINE_SIZE;) {
        if (!child_wait(child->output, POLLIN, &patience))
            return CHILD_SILENT;
        const ssize_t count = read(child->output, answer + used, CHILD_LINE_SIZE - used);
        if (count <= 0)
            return CHILD_GONE;
        used += (size_t)count;
        char *end = memchr(answer, '\n', used);
        if (end) {
            *end = '\0';
            *length = (size_t)(end - answer);
            return *length + 1 == used ? CHILD_ANSWERED : CHILD_TOO_MANY;
        }
    }
    return CHILD_TOO_LONG;
}

int child_end(Child *child, int grace_ms)
{
    if (child->pid == 0)
        return 0;
    close(child->input);
    /* With no events asked for, only the closing of its output ends the wait. */
    Patience patience = { (int64_t)grace_ms * 1000, NULL };
    child_wait(child->output, 0, &patience);
    kill(-child->pid, SIGKILL);
    kill(child->pid, SIGKILL); /* in case it left its group */
    close(child->output);

    int status = 0;
    while (waitpid(child->pid, &status, 0) < 0 && errno == EINTR)
        continue;
    *child = (Child){ 0 };
    return status;
}
