/* A clock, and a line for a figure beside its target. */
#ifndef TESTS_BENCH_MEASURE_H
#define TESTS_BENCH_MEASURE_H

#include <stdbool.h>
#include <stdio.h>
#include <time.h>

/* Processor time, so that other programs do not count. */
static inline double milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static inline bool report(const char *what, double figure, double target, const char *unit)
{
    printf("%-36s %8.3f %s (target %g)\n", what, figure, unit, target);
    return figure <= target;
}

#endif
