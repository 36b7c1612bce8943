/* The win rates that a tuner aims at: an even roster, or a chart of match-ups. */
#ifndef BATCH_GOALS_H
#define BATCH_GOALS_H

#include "batch/stats.h"

enum {
    MAX_GOALS = MAX_BATCH_PAIRS
};

typedef struct {
    int32_t fighter;  /* of the batch */
    int32_t opponent; /* NONE for all of them */
    double rate;
} Goal;

typedef struct {
    Goal items[MAX_GOALS];
    int count;
    bool pairs[MAX_BATCH_PAIRS]; /* those that some goal depends on */
} Goals;

void goals_even(Goals *goals, const Batch *batch);

/* From { "matchups": { "dragon": { "bull": 0.6 } } }. */
bool goals_read_chart(Goals *goals, const char *path, const Batch *batch, Problems *problems);

Rate goal_rate(const Goal *goal, const Batch *played);

#endif
