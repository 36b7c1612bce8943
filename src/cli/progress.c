#include "cli/progress.h"

#include "base/clock.h"

#include <inttypes.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define CLEAR_LINE "\r\x1B[K"

enum {
    BAR_WIDTH = 30,
    LINE_SIZE = 128,
    SIGNAL_STATUS = 128,
};

static const int SIGNALS[] = { SIGINT, SIGTERM, SIGHUP };

static struct sigaction actions_before[COUNT_OF(SIGNALS)];
static atomic_bool stop;
static atomic_int stop_signal;
static Pool pool;
static Micros start;

static double progress_seconds(void)
{
    return (double)(clock_now() - start + 1) / MICROS_PER_SECOND;
}

bool progress_is_terminal(int fd)
{
    const char *name = getenv("TERM");
    return isatty(fd) && !(name && strcmp(name, "dumb") == 0);
}

static void progress_show(int64_t done, int64_t total, void *context)
{
    (void)context;
    char bar[BAR_WIDTH + 1] = "";
    memset(bar, '.', BAR_WIDTH);
    memset(bar, '#', (size_t)(done * BAR_WIDTH / total));
    char line[LINE_SIZE];
    const int length = snprintf(line, sizeof line, "%3d%% [%s] %" PRId64 "/%" PRId64,
                                (int)(done * HUNDRED / total), bar, done, total);
    if (done > 0) {
        const double each = progress_seconds() / (double)done;
        const int64_t left = (int64_t)(each * (double)(total - done)) + 1;
        snprintf(line + length, sizeof line - (size_t)length, ", %" PRId64 ":%02d left",
                 left / SIXTY, (int)(left % SIXTY));
    }
    /* A line that wrapped could not be drawn over. */
    struct winsize size = { 0 };
    ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
    fprintf(stderr, "\r%.*s\x1B[K", size.ws_col > 0 ? size.ws_col - 1 : LINE_SIZE, line);
}

static int progress_cores(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

static void progress_on_signal(int number)
{
    stop_signal = number;
    stop = true;
}

/* One that is ignored, as under nohup, stays so. */
static struct sigaction progress_catch(int number)
{
    struct sigaction before = { 0 };
    const struct sigaction action = { .sa_handler = progress_on_signal, .sa_flags = SA_RESTART };
    if (sigaction(number, NULL, &before) == 0 && (before.sa_handler != SIG_IGN || number == SIGINT))
        sigaction(number, &action, NULL);
    return before;
}

Pool *progress_begin(const Args *args)
{
    for (int i = 0; i < COUNT_OF(SIGNALS); i++)
        actions_before[i] = progress_catch(SIGNALS[i]);
    const int jobs = (int)args_number(args, "jobs");
    start = clock_now();
    pool = (Pool){ .threads = jobs > 0 ? jobs : int_clamp(progress_cores(), 1, MAX_THREADS),
                   .stop = &stop,
                   .progress = progress_is_terminal(STDERR_FILENO) ? progress_show : NULL };
    return &pool;
}

int progress_end(int64_t matches)
{
    /* The report may go to a pipe that nobody reads, and Ctrl-C must end that wait. */
    for (int i = 0; i < COUNT_OF(SIGNALS) && !stop; i++)
        sigaction(SIGNALS[i], &actions_before[i], NULL);
    if (pool.progress)
        fputs(CLEAR_LINE, stderr);
    if (pool.progress && matches > 0)
        fprintf(stderr, "Played %" PRId64 " in %.1f seconds, %.0f a second\n\n", matches,
                progress_seconds(), (double)matches / progress_seconds());
    return stop ? SIGNAL_STATUS + stop_signal : STATUS_OK;
}
