/* Shards: sealing a batch's JSON report, reading it back, and joining those of one run. */
#ifndef BATCH_SHARD_H
#define BATCH_SHARD_H

#include "batch/batch.h"

/* Adds a JSON object with one more member, "checksum". That covers every value and where it stands,
 * but not the layout, the order of keys or how a number is spelt. */
void shard_add_sealed(Text *text, const char *object);

/* A batch to free(), or NULL after errors. */
Batch *shard_read(const char *path, Problems *problems);

/* Joining the shards of a run. */

/* The batch that one run would have given, to free(); or NULL after errors. Every shard must be
 * there once, and whole. */
Batch *merge_shards(const char *const paths[], int count, Problems *problems);

#endif
