/* The user's saved keys: keys.json in the XDG config folder. */
#ifndef TERM_BINDINGS_FILE_H
#define TERM_BINDINGS_FILE_H

#include "term/bindings.h"
#include "json/field.h"

enum {
    KEYS_FORMAT = 1
};

extern const Field BINDINGS_FILE_FIELDS[];

/* Always fills `bindings`. With no file they are the defaults; with a broken one they are too,
 * and it returns false. */
bool bindings_file_load(Bindings *bindings, Problems *problems);

/* A file that cannot be read is first kept aside as keys.json.broken, with a warning. */
bool bindings_file_save(const Bindings *bindings, Problems *problems);

/* Like bindings_file_load, from a file that must exist. */
bool bindings_file_read(const char *path, Bindings *bindings, Problems *problems);

#endif
