/* The monotonic clock. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include <stdint.h>
#include <time.h>

typedef int64_t Micros;

#define MILLISECONDS(count) ((Micros)(count)*1000)

enum {
    MICROS_PER_SECOND = 1000000,
    NANOS_PER_MICRO = 1000,
};

Micros clock_now(void);

static inline struct timespec clock_span(Micros length)
{
    return (struct timespec){ length / MICROS_PER_SECOND,
                              length % MICROS_PER_SECOND * NANOS_PER_MICRO };
}

#endif
