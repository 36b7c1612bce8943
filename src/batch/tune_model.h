/* The tuner's linear model of its goals, and the smallest change that meets them in it. */
#ifndef BATCH_TUNE_MODEL_H
#define BATCH_TUNE_MODEL_H

#include "batch/goals.h"
#include "batch/variables.h"

/* Win rates are taken as log odds, in which a stat's effect is close to a straight line. */
typedef struct {
    const Variables *variables;
    const Goals *goals;
    double slack;   /* the share of each goal's tolerance by which it may be left off */
    Setting origin; /* from which change is counted */
    Setting at;
    Setting least, most;                     /* what the next setting may be */
    double odds[MAX_GOALS];                  /* measured at `at` */
    double slopes[MAX_VARIABLES][MAX_GOALS]; /* for each unit of a variable */
} TuneModel;

/* Of a rate over so many matches; finite even at 0 and 1. */
double tune_odds(double rate, double matches);

/* The least that a variable is moved by. */
int32_t tune_step(const Variable *variable);

/* The setting nearest to the origin that meets the goals, or else that misses them
 * least. A change counts as its share of the variable's range. */
Setting tune_model_solve(const TuneModel *model);

#endif
