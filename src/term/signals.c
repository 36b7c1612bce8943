#include "term/signals.h"

#include "base/file.h"
#include "term/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

enum {
    FATAL = SIGNAL_KINDS,
    CRASH_STACK_SIZE = 64 * 1024,
};

static const struct {
    int number;
    int kind;
} HANDLED[] = {
    { SIGINT, SIGNAL_QUIT },     { SIGTERM, SIGNAL_QUIT },    { SIGHUP, SIGNAL_QUIT },
    { SIGWINCH, SIGNAL_RESIZE }, { SIGTSTP, SIGNAL_SUSPEND }, { SIGCONT, SIGNAL_CONTINUED },
    { SIGSEGV, FATAL },          { SIGBUS, FATAL },           { SIGABRT, FATAL },
    { SIGFPE, FATAL },           { SIGILL, FATAL },           { SIGTRAP, FATAL },
    { SIGQUIT, FATAL },          { SIGPIPE, FATAL },          { SIGALRM, FATAL },
    { SIGUSR1, FATAL },          { SIGUSR2, FATAL },          { SIGXCPU, FATAL },
    { SIGXFSZ, FATAL },          { SIGSYS, FATAL },
};

static struct sigaction previous[COUNT_OF(HANDLED)];
static volatile sig_atomic_t pending[SIGNAL_KINDS];
static int wake_pipe[2];

static void signals_handle(int number)
{
    const int saved_errno = errno;
    int row = 0;
    while (HANDLED[row].number != number)
        row++;
    if (HANDLED[row].kind == FATAL) {
        tty_leave();
        sigaction(number, &previous[row], NULL);
        raise(number);
    } else {
        pending[HANDLED[row].kind] = true;
        const ssize_t written = write(wake_pipe[1], "", 1);
        (void)written; /* a full pipe wakes the loop just as well */
    }
    errno = saved_errno;
}

/* A stack overflow leaves no stack for its own handler. */
static void signals_provide_stack(void)
{
    static char bytes[CRASH_STACK_SIZE];
    stack_t current;
    if (sigaltstack(NULL, &current) == 0 && (current.ss_flags & SS_DISABLE))
        sigaltstack(&(stack_t){ .ss_sp = bytes, .ss_size = sizeof bytes }, NULL);
}

bool signals_open(void)
{
    if (!file_pipe(wake_pipe, false))
        return false;
    signals_provide_stack();
    struct sigaction action = { .sa_handler = signals_handle, .sa_flags = SA_ONSTACK | SA_RESTART };
    sigemptyset(&action.sa_mask);
    for (int row = 0; row < COUNT_OF(HANDLED); row++) {
        sigaction(HANDLED[row].number, NULL, &previous[row]);
        if (previous[row].sa_handler != SIG_IGN || HANDLED[row].kind == SIGNAL_RESIZE)
            sigaction(HANDLED[row].number, &action, NULL);
    }
    return true;
}

void signals_close(void)
{
    for (int row = 0; row < COUNT_OF(HANDLED); row++)
        sigaction(HANDLED[row].number, &previous[row], NULL);
    close(wake_pipe[0]);
    close(wake_pipe[1]);
}

int signals_fd(void)
{
    return wake_pipe[0];
}

void signals_drain(void)
{
    char byte = 0;
    while (read(wake_pipe[0], &byte, 1) == 1)
        continue;
}

bool signals_take(SignalKind kind)
{
    if (!pending[kind])
        return false;
    pending[kind] = false;
    return true;
}

/* With no shell to return to, as under `ssh -t host ringside`, the system drops the signal. */
void signals_stop_job(void)
{
    struct sigaction ours;
    sigaction(SIGTSTP, NULL, &ours);
    if (ours.sa_handler == SIG_IGN)
        return;
    signal(SIGTSTP, SIG_DFL);
    kill(0, SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
}
