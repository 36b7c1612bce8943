/* The JSON sources as one tree, after every layer, "extends" and --set. Its paths are those that
 * --set takes: timing, match, effects.ID and fighters.ID. */
#ifndef LOAD_LAYERS_H
#define LOAD_LAYERS_H

#include "load/sources.h"
#include "json/tree.h"

enum {
    DATA_FORMAT = 1,
    MAX_DATA_VALUES = 250000, /* inherited copies included */
    MAX_FIGHTER_FILES = 128,  /* templates included */
};

typedef struct {
    const Sources *sources;
    Json **documents; /* one for each source; NULL for art, levels and broken files */
    Json *root;
    int values;
    Problems *problems;
} Layers;

/* Close it whatever the result. */
bool layers_open(Layers *layers, const Sources *sources, Problems *problems);
void layers_close(Layers *layers);

/* The file or --set that gave a value of the tree, or NULL. */
const Source *layers_source(const Layers *layers, const Json *value);

/* Where a source's document belongs in the tree, such as "fighters.dragon". False for art and
 * levels. The path of effects.json is empty, as its one key is "effects". */
bool layers_mount(const Source *source, char path[SOURCE_NAME_SIZE]);

/* Counts values that are about to be copied. False, with an error, past the limit. */
bool layers_afford(Layers *layers, const Json *value);

/* In sets.c. A parsed --set is an object with one member, whose key is the whole path. */
Json *sets_parse(const Source *source, Problems *problems);

/* Applies the sets inside one fighter, or with NULL all the others. */
void sets_apply(Layers *layers, const char *fighter);

/* In extends.c. Gives each fighter what it inherits, and then its own sets. */
void extends_resolve(Layers *layers);

/* In hidden.c. Warns where --data hides --rules, and where a later layer hides a change since
 * `previous`, which may be NULL. */
void hidden_warn(const Layers *layers, const Sources *previous);

#endif
