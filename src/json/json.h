/* JSON as people type it (comments, trailing commas, keys in any case), as a tree in which every
 * value knows where it was written. */
#ifndef JSON_JSON_H
#define JSON_JSON_H

#include "base/memory.h"
#include "base/problem.h"

enum {
    JSON_MAX_DEPTH = 32,
    JSON_MAX_KEYS = 1024, /* in one object */
    JSON_MAX_VALUES = 1000000,
};

typedef enum {
    JSON_NULL,
    JSON_BOOL,
    JSON_NUMBER,
    JSON_STRING,
    JSON_ARRAY,
    JSON_OBJECT
} JsonType;

typedef struct Json {
    JsonType type;
    int count;        /* children */
    const char *key;  /* in lower case; NULL outside an object */
    const char *text; /* a string's contents, any other scalar as written, or "" */
    bool shifted;     /* by json_merge, which see */
    Place place;
    Place key_place;
    size_t start, end; /* the value's bytes in the parsed text */
    struct Json *parent, *first, *last, *next;
    Arena *arena; /* shared by the whole tree */
} Json;

/* NOLINTBEGIN(bugprone-macro-parentheses): `child` is a name that it declares */
#define JSON_EACH(child, container)                                                                \
    for (const Json *child = json_first(container); (child); (child) = (child)->next)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Both return NULL after an error. `text` is UTF-8 and is not kept. */
Json *json_parse(const char *file, const char *text, Problems *problems);
Json *json_read_file(const char *path, size_t limit, Problems *problems);
void json_free(Json *root);

/* These take NULL, and return NULL where there is no such value. A path reads "inputs.0.tick". */
const Json *json_first(const Json *container);
const Json *json_get(const Json *object, const char *key);
const Json *json_at(const Json *array, int index);
const Json *json_find(const Json *root, const char *path);

/* json_get, but NULL for a null too. */
const Json *json_given(const Json *object, const char *key);

/* For building trees. A new root is an empty object; a new value has no key, text or place. */
Json *json_new_root(void);
Json *json_append(Json *container, JsonType type);

/* Returns `path`, filled with the keys that lead from the root to the value. */
const char *json_path(const Json *value, char path[PROBLEM_KEY_SIZE]);

/* A problem at the value's place and path. The error returns false. */
bool json_error(Problems *problems, const Json *value, const char *format, ...) PRINTF_LIKE(3, 4);
void json_warning(Problems *problems, const Json *value, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
