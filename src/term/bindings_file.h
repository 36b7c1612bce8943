/* The user's saved keys: keys.json in the XDG config folder. */
#ifndef TERM_BINDINGS_FILE_H
#define TERM_BINDINGS_FILE_H

#include "term/bindings.h"
#include "json/field.h"
#include "json/user_file.h"

enum {
    KEYS_FORMAT = 1
};

extern const Field BINDINGS_FILE_FIELDS[];
extern const UserFile BINDINGS_FILE; /* of a Bindings */

bool bindings_file_save(const Bindings *bindings, Problems *problems);

#endif
