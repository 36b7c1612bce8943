/* How many 60 Hz ticks the clock says are due. */
#ifndef TERM_PACER_H
#define TERM_PACER_H

#include "base/clock.h"
#include "base/units.h"

enum {
    PACER_MAX_CATCH_UP = 30, /* after a longer stall, the ticks beyond this are dropped */
};

/* Tick n is due at start + n / 60 s, so rounding never adds up. */
typedef struct {
    Micros start;
    int64_t ticks;
} Pacer;

/* The first tick is due one tick after `now`. Start again after a pause. */
void pacer_start(Pacer *pacer, Micros now);

/* The ticks that have fallen due since the last call. */
int pacer_take_due(Pacer *pacer, Micros now);

/* When the next tick falls due. */
Micros pacer_deadline(const Pacer *pacer);

#endif
