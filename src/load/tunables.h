/* Every number, flag and choice in the rules, as a list for an editor. */
#ifndef LOAD_TUNABLES_H
#define LOAD_TUNABLES_H

#include "load/game_data.h"
#include "json/field.h"

typedef struct {
    char path[PROBLEM_KEY_SIZE]; /* as --set takes it */
    Field field;                 /* its type, range, names and help */
    int32_t value;               /* scaled by field_scale */
    const Source *source;        /* where it is written; NULL for a value left to its default */
    int line;
} Tunable;

/* Valid for as long as the data is. */
typedef struct {
    Tunable *items;
    int count;
    int capacity;
} Tunables;

void tunables_list(const GameData *data, Tunables *tunables);
const Tunable *tunables_find(const Tunables *list, const char *path); /* or NULL */
void tunables_free(Tunables *tunables);

/* The last layer that is a folder: --data if it is given, or its own
 * rule set if it is a whole copy. */
Layer tunables_folder(const DataOptions *options, char folder[PATH_SIZE]);

/* Writes a value (see field_format) into that layer, keeping the file's comments and layout.
 * Nothing is written if the result would not load. `saved` gets the file. */
bool tunables_save(const DataOptions *options, const char *path, const char *value,
                   char saved[PATH_SIZE], Problems *problems);

#endif
