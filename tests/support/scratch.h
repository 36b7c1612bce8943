/* A folder of the test's own, removed when the test's process ends. Paths last until then too. */
#ifndef TESTS_SUPPORT_SCRATCH_H
#define TESTS_SUPPORT_SCRATCH_H

#include <stdbool.h>
#include <stddef.h>

const char *scratch_folder(void);
const char *scratch_path(const char *name);

/* Both make the folders on the way, and return the file's path. */
const char *scratch_write(const char *name, const char *text);
const char *scratch_write_bytes(const char *name, const void *bytes, size_t length);

const char *scratch_read(const char *name);

/* While it is on, no file can grow, as on a full disk. */
void scratch_fill_disk(bool full);

#endif
