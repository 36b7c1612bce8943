/* Reading one JSON value as a type. A refusal names the place and what is allowed, returns false
 * and leaves the result untouched. */
#ifndef JSON_VALUE_H
#define JSON_VALUE_H

#include "json/json.h"

/* Limits and result are scaled: 0.25 at scale 100 is 25. Takes 28, 28.0 and "28" alike. */
bool json_number(const Json *value, int32_t scale, int64_t min, int64_t max, int64_t *number,
                 Problems *problems);
/* Rounds a number that is finer than the scale, where json_number refuses it. */
bool json_number_nearest(const Json *value, int32_t scale, int64_t min, int64_t max,
                         int64_t *number, Problems *problems);
bool json_unsigned(const Json *value, uint64_t *number, Problems *problems);
bool json_bool(const Json *value, bool *truth, Problems *problems);

/* The index in `names`, which ends with NULL. */
bool json_choice(const Json *value, const char *const names[], int32_t *index, Problems *problems);

/* An id, in lower case: the value itself, or the key that it stands under. */
bool json_id(const Json *value, char id[ID_SIZE], Problems *problems);
bool json_key_id(const Json *value, char id[ID_SIZE], Problems *problems);

/* One line of printable text that fits in `size` bytes. */
bool json_string(const Json *value, char *string, size_t size, Problems *problems);

bool json_expect(const Json *value, JsonType type, Problems *problems);

/* Whether a later release wrote it. The root may be NULL. */
bool json_format_is_newer(const Json *root, int newest);

/* Checks that the root is an object, and that its "format", if any, is 1 to `newest`. */
bool json_format(const Json *root, int newest, Problems *problems);

#endif
