/* A batch in any format. The JSON is also the shard format. */
#ifndef BATCH_BATCH_REPORT_H
#define BATCH_BATCH_REPORT_H

#include "batch/stats.h"
#include "report/report.h"

typedef enum {
    ROWS_PAIRS,
    ROWS_FIGHTERS,
    ROWS_MOVES,
    ROWS_STYLES,
    ROWS_COUNT
} BatchRows;

/* In BatchRows order, then NULL. */
extern const char *const BATCH_ROWS_NAMES[ROWS_COUNT + 1];

void batch_report(Report *report, const Batch *batch, BatchRows rows);

/* Its "pairs", "seats" and "fighters". */
void batch_report_counts(Report *report, const Batch *batch);

/* The members that say what was played. */
void batch_report_plan(Report *report, const BatchPlan *plan);

#endif
