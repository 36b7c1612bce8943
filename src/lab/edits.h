/* The values that have been changed in the lab and not yet saved, over the data beneath them. */
#ifndef LAB_EDITS_H
#define LAB_EDITS_H

#include "load/tunables.h"

enum {
    MAX_EDITS = 48,
    MAX_UNDOS = 256,
};

typedef struct {
    char path[PROBLEM_KEY_SIZE];   /* of the tunable that was chosen */
    char target[PROBLEM_KEY_SIZE]; /* what is set: the same, or the value that it inherits */
    Field field;
    int32_t value;
    int32_t original;
} Edit;

typedef struct {
    Edit items[MAX_EDITS];
    int count;
} EditList;

typedef struct {
    Edit before;
    bool was_unedited;
} Undo;

/* Start from `= { 0 }` with edits_rebase. */
typedef struct {
    const GameData *base;
    const GameData *data; /* the base with the edits */
    Tunables tunables;    /* the base's, and the hit frame of each punch */
    EditList pending;
    Undo undos[MAX_UNDOS];
    int undo_count;
} Edits;

/* Puts other data under the edits. One whose own value changed there gives way to it, and all do
 * if they no longer load. */
void edits_rebase(Edits *edits, const GameData *base);
void edits_free(Edits *edits);

const Tunable *edits_tunable(const Edits *edits, const char *path); /* or NULL */
const Edit *edits_find(const Edits *edits, const Tunable *tunable); /* or NULL */
int32_t edits_value(const Edits *edits, const Tunable *tunable);

/* The path that holds the value in the file where it is written. True if that is another
 * fighter's, from which it is inherited. */
bool edits_origin(const Tunable *tunable, char origin[PROBLEM_KEY_SIZE]);

/* `shared` changes an inherited value at its origin, and so for all that inherit it. False, with
 * nothing changed, if the rules would not load. */
bool edits_set(Edits *edits, const Tunable *tunable, int32_t value, bool shared,
               Problems *problems);

/* `path` gets the tunable that went back. Undoing a saved edit makes a new one. */
bool edits_undo(Edits *edits, char path[PROBLEM_KEY_SIZE], Problems *problems);

/* Writes one edit to its file, whose path `saved` gets. With `from_disk` the base is then read
 * again; otherwise the value joins it. */
bool edits_save(Edits *edits, const Edit *edit, const DataOptions *options, bool from_disk,
                char saved[PATH_SIZE], Problems *problems);

/* The files of one data under the --set values of another, less any for the path `without`, which
 * may be NULL. */
const GameData *edits_carry_sets(const GameData *files, const GameData *sets, const char *without,
                                 Problems *problems);

#endif
