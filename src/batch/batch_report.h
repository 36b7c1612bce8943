/* A batch as JSON and CSV. The JSON is also the shard format. */
#ifndef BATCH_BATCH_REPORT_H
#define BATCH_BATCH_REPORT_H

#include "batch/batch.h"

typedef enum {
    ROWS_PAIRS,
    ROWS_FIGHTERS,
    ROWS_MOVES,
    ROWS_COUNT
} BatchRows;

/* In BatchRows order, then NULL. */
extern const char *const BATCH_ROWS_NAMES[ROWS_COUNT + 1];

void batch_add_json(Text *text, const Batch *batch);
void batch_add_csv(Text *text, const Batch *batch, BatchRows rows);

/* The members that say what was played, each followed by a comma. */
void batch_add_json_plan(Text *text, const BatchPlan *plan);

#endif
