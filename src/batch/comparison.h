/* What a change of data did: to the values, to the frame data, and to the win rates. */
#ifndef BATCH_COMPARISON_H
#define BATCH_COMPARISON_H

#include "batch/batch_run.h"
#include "batch/changes.h"

typedef struct {
    int32_t fighter;
    int32_t opponent; /* NONE for all of them */
    Rate rates[MAX_VARIANTS];
    double change;
    double margin; /* half of the change's own 95% interval */
    double chance; /* of noise doing as much, corrected for the number of verdicts */
    bool beyond_noise;
} Verdict;

typedef struct {
    const char *names[MAX_VARIANTS];
    const Batch *batches[MAX_VARIANTS];
    Changes values;
    Changes frames;
    int verdict_count;
    Verdict verdicts[MAX_BATCH_PAIRS + MAX_KINDS]; /* each pair, then a round robin's fighters */
} Comparison;

/* From a finished run of two variants. It borrows the batches and the names. */
Comparison *comparison_new(const BatchRun *run, const char *const names[MAX_VARIANTS]);
void comparison_free(Comparison *comparison);

/* As JSON or CSV. */
void comparison_report(Report *report, const Comparison *comparison);

#endif
