/* Matching the names that people type: in any letter case, with a suggestion for a near miss. */
#ifndef BASE_NAMES_H
#define BASE_NAMES_H

#include <stdbool.h>

enum {
    NAMES_HINT_SIZE = 256
};

/* These ignore case in any script, and whether an accent was saved with its letter or after it. */
bool names_equal(const char *a, const char *b);
void names_lower(char *name);

/* 1 to ID_SIZE - 1 letters, digits, '_', '-' or characters beyond ASCII. */
bool names_is_id(const char *name);

/* `names` ends with NULL. These return an index, or NONE. */
int names_find(const char *const names[], const char *name);
int names_nearest(const char *const names[], const char *name);

/* "did you mean \"jab\"?" for a near miss, or "expected one of: jab, cross". Returns `hint`. */
const char *names_hint(const char *const names[], const char *name, char hint[NAMES_HINT_SIZE]);

#endif
