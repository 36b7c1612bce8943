/* Reading UTF-8 text one character at a time. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include <stdbool.h>
#include <stdint.h>

enum {
    BROKEN_CODEPOINT = 0xFFFD,
    BYTE_ORDER_MARK = 0xFEFF,
    UTF8_LONGEST = 4, /* bytes in a character */
};

/* Reads one character and moves past it. A broken byte gives BROKEN_CODEPOINT. */
uint32_t utf8_next(const char **cursor);

/* False for control codes, and for the marks that reorder or break a line. */
bool utf8_is_printable(uint32_t codepoint);

#endif
