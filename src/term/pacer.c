#include "term/pacer.h"

void pacer_start(Pacer *pacer, Micros now)
{
    *pacer = (Pacer){ .start = now };
}

int pacer_take_due(Pacer *pacer, Micros now)
{
    const int64_t due = (now - pacer->start) * TICKS_PER_SECOND / MICROS_PER_SECOND - pacer->ticks;
    if (due <= 0)
        return 0;
    pacer->ticks += due;
    return due > PACER_MAX_CATCH_UP ? PACER_MAX_CATCH_UP : (int)due;
}

Micros pacer_deadline(const Pacer *pacer)
{
    /* Rounded up, so that a wait until then always finds the tick due. */
    const int64_t scaled = (pacer->ticks + 1) * MICROS_PER_SECOND;
    return pacer->start + (scaled + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}
