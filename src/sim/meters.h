/* Stamina, the meter, and the refills of a training room. */
#ifndef SIM_METERS_H
#define SIM_METERS_H

#include "sim/step.h"

enum {
    METER_FULL = 100 * SIXTY /* one bar */
};

/* Once a tick, for a fighter that is not frozen. */
void meters_run(Step *step, Fighter *fighter);

/* Pays out if that fills it. */
void meters_gain(Step *step, Fighter *fighter, int32_t points);

#endif
