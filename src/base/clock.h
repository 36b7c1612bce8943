/* The monotonic clock. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include <stdint.h>

typedef int64_t Micros;

#define MILLISECONDS(count) ((Micros)(count)*1000)

enum {
    MICROS_PER_SECOND = 1000000,
    NANOS_PER_MICRO = 1000,
};

Micros clock_now(void);

#endif
