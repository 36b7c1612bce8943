/* Whole trees: laying one over another, comparing them, and writing one back as text. */
#ifndef JSON_TREE_H
#define JSON_TREE_H

#include "base/text.h"
#include "json/json.h"

/* Where an object is laid over a number, the number stays in it under this key. */
#define JSON_DEFAULT_KEY "default"

/* Objects merge by key, and anything else replaces. A null is kept, so that it goes on hiding
 * what is later put under it. The target borrows the source's strings. */
void json_merge(Json *target, const Json *source);

/* Adds a copy of a value, with its key, borrowing its strings. */
void json_append_copy(Json *container, const Json *value);

/* The member with that key, added as null if it is missing. It borrows the key. */
Json *json_member(Json *object, const char *key, Place place);

/* How many values a tree holds. */
int json_size(const Json *value);

/* Whether two scalars mean the same, however they are spelt. */
bool json_same_scalar(const Json *a, const Json *b);

/* On one line. */
void json_write(const Json *value, Text *text);

#endif
