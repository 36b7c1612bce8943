#include "cli/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define CLEAR_LINE "\r\x1B[K"

enum {
    BAR_WIDTH = 30,
    LINE_SIZE = 128,
};

static double progress_seconds(const ProgressBar *progress)
{
    return (double)(clock_now() - progress->start + 1) / 1e6;
}

bool progress_is_terminal(int fd)
{
    const char *name = getenv("TERM");
    return isatty(fd) && !(name && strcmp(name, "dumb") == 0);
}

ProgressBar progress_start(void)
{
    return (ProgressBar){ progress_is_terminal(STDERR_FILENO), clock_now() };
}

void progress_show(int64_t done, int64_t total, void *context)
{
    const ProgressBar *progress = context;
    if (!progress->visible)
        return;
    char bar[BAR_WIDTH + 1] = "";
    memset(bar, '.', BAR_WIDTH);
    memset(bar, '#', (size_t)(done * BAR_WIDTH / total));
    char line[LINE_SIZE];
    const int length = snprintf(line, sizeof line, "%3d%% [%s] %" PRId64 "/%" PRId64,
                                (int)(done * HUNDRED / total), bar, done, total);
    if (done > 0) {
        const double each = progress_seconds(progress) / (double)done;
        const int64_t left = (int64_t)(each * (double)(total - done)) + 1;
        snprintf(line + length, sizeof line - (size_t)length, ", %" PRId64 ":%02d left",
                 left / SIXTY, (int)(left % SIXTY));
    }
    /* A line that wrapped could not be drawn over. */
    struct winsize size = { 0 };
    ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
    fprintf(stderr, "\r%.*s\x1B[K", size.ws_col > 0 ? size.ws_col - 1 : LINE_SIZE, line);
}

void progress_finish(const ProgressBar *progress, int64_t matches)
{
    const double seconds = progress_seconds(progress);
    if (progress->visible)
        fprintf(stderr, CLEAR_LINE "Played %" PRId64 " in %.1f seconds, %.0f a second\n\n", matches,
                seconds, (double)matches / seconds);
}
