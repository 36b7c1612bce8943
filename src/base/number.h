/* Decimal text to and from exact scaled integers, whatever the locale. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include "base/units.h"

enum {
    NUMBER_SIZE = 32
};

typedef enum {
    NUMBER_OK,
    NUMBER_MALFORMED,
    NUMBER_TOO_FINE, /* not a whole number of 1 / scale */
    NUMBER_TOO_LARGE,
} NumberResult;

/* "0.29" at scale 100 is 29. Takes spaces around it, a sign and an exponent, and reads a
 * double's rounding error, as in "0.30000000000000004", as the number that was meant. */
NumberResult number_parse(const char *string, int32_t scale, int64_t *value);

/* The same, for a quantity that has no natural step: it is rounded to the nearest 1 / scale. */
NumberResult number_parse_nearest(const char *string, int32_t scale, int64_t *value);

/* Any 64-bit whole number without a sign, such as a seed. */
bool number_parse_unsigned(const char *string, uint64_t *value);

/* value / scale in the fewest digits: "-1", "0.25". One that never ends is rounded to six
 * decimals. Returns `digits`. */
const char *number_format(int64_t value, int32_t scale, char digits[NUMBER_SIZE]);

#endif
