/* Joining the shards of a run. */
#ifndef LAB_MERGE_H
#define LAB_MERGE_H

#include "lab/batch.h"

/* The batch that one run would have given, to free(); or NULL after errors. Every shard must be
 * there once, and whole. */
Batch *merge_shards(const char *const paths[], int count, Problems *problems);

#endif
