/* The table form of a batch. What matters most comes last, where a terminal leaves it in view. */
#ifndef BATCH_BATCH_TABLE_H
#define BATCH_BATCH_TABLE_H

#include "batch/batch.h"

void batch_add_table(Text *text, const Batch *batch, bool colour);

/* A few lines on what was played, and whether all of it was. */
void batch_add_heading(Text *text, const Batch *batch);
void batch_add_mishaps(Text *text, const Batch *batch); /* capped and forfeited matches, if any */

#endif
