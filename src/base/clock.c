#include "base/clock.h"

#include <time.h>

Micros clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (Micros)now.tv_sec * MICROS_PER_SECOND + now.tv_nsec / NANOS_PER_MICRO;
}
