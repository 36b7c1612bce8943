/* The JSON sources as one tree. Its paths are those that --set takes: timing, match, effects.ID
 * and fighters.ID. */
#ifndef LOAD_TREE_H
#define LOAD_TREE_H

#include "load/sources.h"
#include "json/json.h"

enum {
    DATA_FORMAT = 1,
    MAX_DATA_VALUES = 600000, /* inherited copies included */
    MAX_FIGHTER_FILES = 160,  /* templates included */
};

typedef struct {
    const Sources *sources;
    Json **documents; /* one for each source; NULL for art, levels and broken files */
    Json *root;
    int values;
    Problems *problems;
} Tree;

/* The file or --set that gave a value of the tree, or NULL. */
const Source *tree_source(const Tree *tree, const Json *value);

/* Where a source's document belongs in the tree, such as "fighters.dragon". False for art and
 * levels. The path of effects.json is empty, as its one key is "effects". */
bool tree_mount(const Source *source, char path[SOURCE_NAME_SIZE]);

/* Counts values that are about to be copied. False, with an error, past the limit. */
bool tree_afford(Tree *tree, const Json *value);

#endif
