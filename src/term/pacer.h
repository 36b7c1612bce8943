/* The monotonic clock, and how many 60 Hz ticks it says are due. */
#ifndef TERM_PACER_H
#define TERM_PACER_H

#include "base/units.h"

typedef int64_t Micros;

#define MILLISECONDS(count) ((Micros)(count)*1000)

enum {
    MICROS_PER_SECOND = 1000000,
    PACER_MAX_CATCH_UP = 30, /* after a longer stall, the ticks beyond this are dropped */
};

/* Tick n is due at start + n / 60 s, so rounding never adds up. */
typedef struct {
    Micros start;
    int64_t ticks;
} Pacer;

Micros pacer_now(void);

/* The first tick is due one tick after `now`. Start again after a pause. */
void pacer_start(Pacer *pacer, Micros now);

/* The ticks that have fallen due since the last call. */
int pacer_take_due(Pacer *pacer, Micros now);

/* When the next tick falls due. */
Micros pacer_deadline(const Pacer *pacer);

#endif
