/* The win rates that a tuner aims at: an even roster, or a chart of match-ups. */
#ifndef BATCH_GOALS_H
#define BATCH_GOALS_H

#include "batch/stats.h"

enum {
    MAX_GOALS = MAX_BATCH_PAIRS + MAX_KINDS * (1 + MAX_STYLES)
};

typedef struct {
    int32_t fighter;  /* of the batch */
    int32_t opponent; /* NONE for all of them */
    int32_t style;    /* likewise */
    double rate;
    double within; /* how far from that it may end */
} Goal;

typedef struct {
    Goal items[MAX_GOALS];
    int count;
    bool pairs[MAX_BATCH_PAIRS]; /* those that some goal depends on */
} Goals;

/* How near even each of these win rates must be. A 0 leaves either of the last two free. */
typedef struct {
    double fighters; /* over all opponents and styles */
    double pairs;    /* against each opponent */
    double styles;   /* under each style */
} Evenness;

void goals_even(Goals *goals, const Batch *batch, Evenness within);

/* From { "matchups": { "dragon": { "bull": 0.6 } } }. */
bool goals_read_chart(Goals *goals, const char *path, const Batch *batch, double within,
                      Problems *problems);

Standing goal_standing(const Goal *goal, const Batch *played);
Rate goal_rate(const Goal *goal, const Batch *played);

/* How far off it is, as a share of its tolerance. */
double goal_miss(const Goal *goal, const Batch *played);

#endif
