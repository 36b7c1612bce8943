/* Sealing a batch's JSON report, and reading it back. */
#ifndef LAB_SHARD_H
#define LAB_SHARD_H

#include "lab/batch.h"

/* Adds a JSON object with one more member, "checksum". That covers every value and where it stands,
 * but not the layout, the order of keys or how a number is spelt. */
void shard_add_sealed(Text *text, const char *object);

/* A batch to free(), or NULL after errors. */
Batch *shard_read(const char *path, Problems *problems);

#endif
