/* Whole trees: laying one over another, comparing them, and writing one back as text. */
#ifndef JSON_TREE_H
#define JSON_TREE_H

#include "base/text.h"
#include "json/json.h"

/* Where an object is laid over a number, the number stays in it under this key. */
#define JSON_DEFAULT_KEY "default"

#define JSON_SHIFT_KEY "add"

/* Objects merge by key, and anything else replaces. A null is kept, so that it goes on hiding
 * what is later put under it. The target borrows the source's strings.
 *
 * A shift, { "add": 10 }, is added to the number under it, or to each of an object of numbers.
 * The sum is marked `shifted`. So is a shift that found no number: it stays an object, with any
 * other value that was there as its default, until it is laid over a parent or read. */
void json_merge(Json *target, const Json *source);

/* The amount, if the value is a shift; or else NULL. */
const Json *json_shift_amount(const Json *value);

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
