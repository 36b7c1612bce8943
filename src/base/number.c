#include "base/number.h"

#include <string.h>

enum {
    MAX_EXPONENT = 9999,
    PRINTED_SCALE = 1000000,
    TRUSTED_DECIMALS = 9, /* of a double that a script has done sums with */
};

/* Nobody types fifteen digits: a number that has them was printed from a double. */
static const uint64_t FIFTEEN_DIGITS = 100000000000000;

/* digits x 10 ^ exponent, with no zero at the end of the digits. */
typedef struct {
    uint64_t digits;
    int64_t exponent;
    bool negative;
    bool overflowed;
} Decimal;

static bool number_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static const char *number_skip_sign(const char *at, bool *negative)
{
    *negative = *at == '-';
    return *at == '-' || *at == '+' ? at + 1 : at;
}

/* Zeros wait in the exponent until a digit follows, so "28.000..." never overflows. */
static const char *number_scan_digits(const char *at, Decimal *decimal)
{
    bool any = false;
    bool fraction = false;
    int64_t zeros = 0;
    for (; number_is_digit(*at) || (*at == '.' && !fraction); at++) {
        if (*at == '.') {
            fraction = true;
            continue;
        }
        any = true;
        decimal->exponent -= fraction;
        zeros++;
        if (*at == '0')
            continue;
        for (; zeros > 0; zeros--)
            decimal->overflowed |= __builtin_mul_overflow(decimal->digits, 10U, &decimal->digits);
        decimal->overflowed |=
            __builtin_add_overflow(decimal->digits, (unsigned)(*at - '0'), &decimal->digits);
    }
    decimal->exponent += zeros;
    return any ? at : NULL;
}

static bool number_scan(const char *at, Decimal *decimal)
{
    at = number_skip_sign(at + strspn(at, " \t"), &decimal->negative);
    at = number_scan_digits(at, decimal);
    if (!at)
        return false;
    if (*at == 'e' || *at == 'E') {
        bool negative = false;
        at = number_skip_sign(at + 1, &negative);
        if (!number_is_digit(*at))
            return false;
        int32_t exponent = 0;
        for (; number_is_digit(*at); at++)
            exponent = int_min(exponent * 10 + (*at - '0'), MAX_EXPONENT);
        decimal->exponent += negative ? -exponent : exponent;
    }
    return at[strspn(at, " \t")] == '\0';
}

/* Halves go away from zero, so that left and right round alike. */
static void number_round(Decimal *decimal, int decimals)
{
    bool up = false;
    for (; decimal->exponent < -decimals && !decimal->overflowed; decimal->exponent++) {
        up = decimal->digits % 10 >= 5;
        decimal->digits /= 10;
    }
    decimal->digits += up;
}

static NumberResult number_scale(Decimal *decimal, int32_t scale, bool rounds)
{
    if (rounds || decimal->digits >= FIFTEEN_DIGITS)
        number_round(decimal, TRUSTED_DECIMALS);
    if (decimal->overflowed ||
        __builtin_mul_overflow(decimal->digits, (uint32_t)scale, &decimal->digits))
        return decimal->exponent < 0 ? NUMBER_TOO_FINE : NUMBER_TOO_LARGE;
    if (rounds)
        number_round(decimal, 0);
    for (; decimal->digits != 0 && decimal->exponent < 0; decimal->exponent++) {
        if (decimal->digits % 10 != 0)
            return NUMBER_TOO_FINE;
        decimal->digits /= 10;
    }
    for (; decimal->digits != 0 && decimal->exponent > 0; decimal->exponent--) {
        if (__builtin_mul_overflow(decimal->digits, 10U, &decimal->digits))
            return NUMBER_TOO_LARGE;
    }
    return NUMBER_OK;
}

static NumberResult number_read(const char *string, int32_t scale, bool rounds, int64_t *value)
{
    Decimal decimal = { 0 };
    if (!number_scan(string, &decimal))
        return NUMBER_MALFORMED;
    const NumberResult result = number_scale(&decimal, scale, rounds);
    if (result != NUMBER_OK)
        return result;
    if (decimal.digits > INT64_MAX)
        return NUMBER_TOO_LARGE;
    *value = decimal.negative ? -(int64_t)decimal.digits : (int64_t)decimal.digits;
    return NUMBER_OK;
}

NumberResult number_parse(const char *string, int32_t scale, int64_t *value)
{
    return number_read(string, scale, false, value);
}

NumberResult number_parse_nearest(const char *string, int32_t scale, int64_t *value)
{
    return number_read(string, scale, true, value);
}

bool number_parse_unsigned(const char *string, uint64_t *value)
{
    Decimal decimal = { 0 };
    if (!number_scan(string, &decimal) || decimal.negative ||
        number_scale(&decimal, 1, false) != NUMBER_OK)
        return false;
    *value = decimal.digits;
    return true;
}

const char *number_format(int64_t value, int32_t scale, char digits[NUMBER_SIZE])
{
    const uint64_t unit = (uint64_t)scale;
    const uint64_t size = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    const uint64_t rounded = (size % unit * PRINTED_SCALE + unit / 2) / unit;
    uint64_t whole = size / unit + rounded / PRINTED_SCALE;
    uint32_t fraction = (uint32_t)(rounded % PRINTED_SCALE);
    char *at = digits;
    if (value < 0 && (whole || fraction))
        *at++ = '-';
    for (uint64_t rest = whole; rest >= 10; rest /= 10)
        at++;
    char *digit = at++;
    for (; whole >= 10; whole /= 10)
        *digit-- = (char)('0' + whole % 10);
    *digit = (char)('0' + whole);
    if (fraction)
        *at++ = '.';
    for (; fraction; fraction = fraction * 10 % PRINTED_SCALE)
        *at++ = (char)('0' + fraction * 10 / PRINTED_SCALE);
    *at = '\0';
    return digits;
}
