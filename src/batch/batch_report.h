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

/* Members for other reports: what was played; a win rate with its "low" and "high"; and that with
 * its counts. */
void batch_report_plan(Report *report, const BatchPlan *plan);
void batch_report_rate(Report *report, const char *key, Standing standing);
void batch_report_standing(Report *report, Standing standing);

#endif
