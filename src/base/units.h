/* The integer units that every folder shares, and the engine's fixed sizes. */
#ifndef BASE_UNITS_H
#define BASE_UNITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef int32_t Ticks;
typedef int32_t Fixed;      /* arena units x FIXED_ONE; x grows to the right and y upwards */
typedef int32_t Hundredths; /* multipliers and stamina */
typedef int32_t Sixtieths;  /* meters, so that a rate per second is a whole step per tick */

enum {
    TICKS_PER_SECOND = 60,
    FIXED_ONE = 10000,
    HUNDRED = 100,
    SIXTY = 60,

    MAX_SEATS = 4,
    MAX_FIGHTERS = 6, /* the seats first, then a level's enemies */
    ID_SIZE = 32,     /* bytes of an id, with its terminator */
    NAME_SIZE = 48,   /* bytes of a UTF-8 display name, with its terminator */

    NONE = -1, /* an index that refers to nothing */
};

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int32_t int_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high)
{
    return int_min(int_max(value, low), high);
}

static inline int32_t int_abs(int32_t value)
{
    return value < 0 ? -value : value;
}

static inline int32_t int_sign(int32_t value)
{
    return (value > 0) - (value < 0);
}

/* value x numerator / denominator, rounded toward zero so that left and right agree. */
static inline int32_t int_scale(int32_t value, int32_t numerator, int32_t denominator)
{
    return (int32_t)((int64_t)value * numerator / denominator);
}

#endif
