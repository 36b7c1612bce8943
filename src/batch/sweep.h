/* One value taken through its range: the win rates at each step, and what changes on the way. */
#ifndef BATCH_SWEEP_H
#define BATCH_SWEEP_H

#include "batch/batch_run.h"
#include "batch/changes.h"
#include "batch/variables.h"

enum {
    MAX_SWEEP_POINTS = 201
};

typedef struct {
    int32_t value;
    Standing standings[MAX_KINDS]; /* of the batch's fighters */
    Changes frames;                /* these two since the point before */
    Changes marks; /* a `key` is the kind of mark, and `a` or `b` what went or came */
} SweepPoint;

typedef struct {
    char path[PROBLEM_KEY_SIZE]; /* as it was typed */
    Variables variables;
    const Batch *batch;
    int32_t subject; /* the batch's fighter whose wins are plotted */
    bool everyone;   /* all the pairs are played, and not only the subject's */
    int planned, count;
    SweepPoint points[MAX_SWEEP_POINTS];
} Sweep;

/* Reads PATH=LOW:HIGH[:STEP], and checks that every step loads. NULL after errors. */
Sweep *sweep_new(const BatchRun *run, const char *spec, Problems *problems);

/* Keeps the points that were finished, if the pool is stopped. */
void sweep_run(Sweep *sweep, BatchRun *run, Problems *problems);
void sweep_free(Sweep *sweep);

void sweep_report(Report *report, const Sweep *sweep);

#endif
