/* Playing a batch on many threads. Each match depends on its index alone, and the counts are sums,
 * so the result does not depend on which thread played what. */
#ifndef BATCH_BATCH_RUN_H
#define BATCH_BATCH_RUN_H

#include "ai/spec.h"
#include "batch/stats.h"

#include <stdatomic.h>

enum {
    MAX_JOBS = 1024,
    MAX_VARIANTS = 2,
};

typedef struct {
    /* With two variants, every match is played under both. Their batches name the same pairs. */
    int variant_count;
    const GameData *data[MAX_VARIANTS];
    Batch *batches[MAX_VARIANTS];
    Shift shifts[MAX_BATCH_PAIRS]; /* of each pair's p1, from the first variant to the second */

    CpuSpec cpus[BATCH_SEATS];
    const char *programs[BATCH_SEATS]; /* a shell command in place of a CPU, or NULL */
    int timeout_ms;
    int jobs;
    const char *record; /* where to write a replay, for a batch of one match; or NULL */

    const atomic_bool *stop; /* once set, matches under way are dropped */
    /* If set, is called on the caller's thread about ten times a second. */
    void (*progress)(int64_t done, int64_t total, void *context);
    void *context;
} BatchRun;

/* Adds to the batches' counts. The first few forfeits come back as warnings. */
void batch_run(BatchRun *run, Problems *problems);

#endif
