/* Playing a batch on many threads. Each match depends on its index alone, and the counts are sums,
 * so the result does not depend on which thread played what. */
#ifndef BATCH_BATCH_RUN_H
#define BATCH_BATCH_RUN_H

#include "ai/spec.h"
#include "base/pool.h"
#include "batch/stats.h"

enum {
    MAX_VARIANTS = 2
};

typedef struct {
    /* With two variants, every match is played under both. Their batches name the same pairs. */
    int variant_count;
    const GameData *data[MAX_VARIANTS];
    Batch *batches[MAX_VARIANTS];
    Shift shifts[MAX_BATCH_PAIRS]; /* of each pair's p1, from the first variant to the second */

    CpuSpec cpus[MAX_STYLES][BATCH_SEATS]; /* by style; the first, if the plan has none */
    const char *programs[BATCH_SEATS];     /* a shell command in place of a CPU, or NULL */
    int timeout_ms;
    const char *record; /* where to write a replay, for a batch of one match; or NULL */
    Pool *pool;         /* once it is stopped, matches under way are dropped */
    int64_t played;     /* by its trials */
} BatchRun;

/* Adds to the batches' counts. The first few forfeits come back as warnings. */
void batch_run(BatchRun *run, Problems *problems);

typedef struct {
    const GameData *data; /* with the same fighters as the run's */
    uint64_t seed;
    int64_t matches;
    const bool *pairs; /* which to play; each gets the seeds that it has among them all */
} Trial;

/* The run's one batch, which must have no counts, played under other data. End with free(). */
Batch *batch_run_trial(BatchRun *run, Trial trial, Problems *problems);

#endif
