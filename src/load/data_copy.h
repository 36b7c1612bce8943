/* Copying data folders, and making a new one appear whole or not at all. */
#ifndef LOAD_DATA_COPY_H
#define LOAD_DATA_COPY_H

#include "base/file.h"

/* Counts files. One that is there already is kept. */
typedef struct {
    int copied, kept;
} DataCopy;

bool data_copy_files(DataCopy *tally, const char *from, const char *to, Problems *problems);
bool data_copy_rule_sets(DataCopy *tally, const char *from, const char *to, Problems *problems);

/* Both of those, and the mark of a whole copy. */
bool data_copy_all(const char *from, const char *to, Problems *problems);

/* Whether a folder can be made: it must be missing or empty, in a folder that can be written. */
bool data_copy_check(const char *folder, Problems *problems);

/* Makes an empty draft beside the folder. The end puts it in the folder's place, or with NULL
 * removes it. */
bool data_copy_begin(const char *folder, char draft[PATH_SIZE], Problems *problems);
void data_copy_end(const char *draft, const char *folder, Problems *problems);

#endif
