/* Bytes that never change and are shared by count, so that a reload costs only what it changed.
 * A blob is used through a plain pointer to its bytes. Safe from any thread. */
#ifndef LOAD_BLOB_H
#define LOAD_BLOB_H

#include <stddef.h>

void *blob_new(const void *bytes, size_t size);
char *blob_string(const char *string);
void blob_release(const void *blob); /* takes NULL */

/* Gives up `own` for a reference to `other` if they hold the same bytes. Returns the one kept. */
void *blob_share(void *own, const void *other);

#endif
