/* Searching for the smallest change of some values that brings win rates to their goals. */
#ifndef BATCH_TUNE_H
#define BATCH_TUNE_H

#include "batch/batch_run.h"
#include "batch/goals.h"
#include "batch/variables.h"
#include "report/report.h"

typedef enum {
    TUNE_MET,
    TUNE_OUT_OF_REACH,
    TUNE_UNCONFIRMED, /* a goal is missed, but by no more than noise */
    TUNE_INTERRUPTED,
} TuneOutcome;

typedef struct {
    Variables variables;
    Goals goals;
    int64_t matches; /* for each pair and style in a full trial; 0 for as many as that needs */

    /* What tune_run finds. */
    TuneOutcome outcome;
    Setting setting;
    bool written[MAX_VARIABLES]; /* the variables that the data must set */
    bool held[MAX_VARIABLES];    /* by an infinite, or by what loads */
    const GameData *base, *tuned;
    Batch *before, *after; /* on fresh seeds; either may be NULL if it was interrupted */
    int confirmations;     /* how many fresh seeds were tried */
} Tune;

/* False after errors, which come before any match is played. */
bool tune_run(Tune *tune, BatchRun *run, Problems *problems);
void tune_free(Tune *tune);

/* `batch` is the run's, and `usage` the options that play the result, or NULL. */
void tune_report(Report *report, const Tune *tune, const Batch *batch, const char *usage);

#endif
