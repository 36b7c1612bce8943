/* The table form of a batch. What matters most comes last, where a terminal leaves it in view. */
#ifndef BATCH_BATCH_TABLE_H
#define BATCH_BATCH_TABLE_H

#include "batch/batch.h"
#include "report/report.h"

void batch_page(Report *report, const Batch *batch);
void batch_page_figures(Report *report, const Batch *batch); /* its moves, rates and match-ups */

/* A few lines on what was played; the heading adds whether all of it was. */
void batch_page_plan(Report *report, const Batch *batch);
void batch_page_heading(Report *report, const Batch *batch);
void batch_page_mishaps(Report *report,
                        const Batch *batch); /* capped and forfeited matches, if any */

#endif
