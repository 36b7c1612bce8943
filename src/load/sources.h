/* The text of every data file, layer by layer. Loaders read from here and never from the disk, so
 * data that came in a replay or from a peer takes the same path as data from a folder. */
#ifndef LOAD_SOURCES_H
#define LOAD_SOURCES_H

#include "base/problem.h"

enum {
    MAX_SOURCE_BYTES = 1024 * 1024,      /* one file */
    MAX_SOURCES_BYTES = 8 * 1024 * 1024, /* all of them */
    MAX_SET_BYTES = 64 * 1024,           /* every --set together */
    MAX_SOURCES = 1024,
    SOURCE_NAME_SIZE = 128,
};

typedef enum {
    LAYER_SHIPPED,
    LAYER_COPY, /* a whole --data folder, as init makes */
    LAYER_RULES,
    LAYER_DATA,
    LAYER_SET,
    LAYER_COUNT
} Layer;

typedef struct {
    Layer layer;
    char *name; /* within its layer, in lower case: "art/dragon.txt". "--set" in LAYER_SET */
    char *path; /* for messages: the file on disk, or its name if it came in a bundle */
    char *text; /* UTF-8 with "\n" line ends; PATH=VALUE in LAYER_SET */
} Source;

/* Sorted by layer and then by name. Under art/ and levels/, at any depth, it holds the files that
 * end in .json, .txt, .art or .map. */
typedef struct {
    Source *items;
    int count;
    int capacity;
    size_t bytes, set_bytes;
    int32_t engine; /* the version that a bundle names; 0 for files, which run under the latest */
} Sources;

/* The last layer's file of that name, or NULL. */
const Source *sources_find(const Sources *sources, const char *name);

/* One layer's file of that name, or NULL. */
const Source *sources_find_in(const Sources *sources, Layer layer, const char *name);

/* Walks the files whose names start with `prefix`, such as "art/", from `after` = NULL until it
 * returns NULL. It gives every layer's, earliest layer first. */
const Source *sources_next(const Sources *sources, const char *prefix, const Source *after);

/* Whether they came in a bundle, perhaps with edits since. */
static inline bool sources_are_stored(const Sources *sources)
{
    return sources->engine > 0;
}

/* The version of the engine that they run under. */
int32_t sources_engine(const Sources *sources);

/* Whether a name in lower case is one that a layer's folder can hold. */
bool sources_is_data_name(const char *name);

/* Copies its strings. False past a limit, or if the layer already has that name. */
bool sources_add(Sources *sources, Layer layer, const char *name, const char *path,
                 const char *text, Problems *problems);
bool sources_add_set(Sources *sources, const char *set, Problems *problems);
void sources_free(Sources *sources);

/* Keeps one copy of each text that the two lists have in common. */
void sources_share(Sources *sources, const Sources *other);

/* Whether a source is a --set of that path. */
bool source_sets(const Source *source, const char *path);

/* These add another list's files with its engine version, or its --set values less any for the path
 * `without`, which may be NULL. */
bool sources_copy_files(Sources *sources, const Sources *from, Problems *problems);
bool sources_copy_sets(Sources *sources, const Sources *from, const char *without,
                       Problems *problems);

#endif
