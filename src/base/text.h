/* A growable string, and the ways of writing a value so that it stays text wherever it goes. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/problem.h"

#include <stdbool.h>
#include <stdint.h>

/* Start from `= { 0 }`. `bytes` is NULL until something is added, and terminated after. */
typedef struct {
    char *bytes;
    size_t length;
    size_t capacity;
} Text;

void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const void *bytes, size_t length);
void text_printf(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_vprintf(Text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
void text_add_codepoint(Text *text, uint32_t codepoint);

/* Lengthens the text, and returns the start of the new bytes for the caller to fill. */
char *text_extend(Text *text, size_t length);

/* A quoted JSON string. */
void text_add_json(Text *text, const char *string);

/* One CSV cell of text, quoted where needed, that no spreadsheet takes for a formula. */
void text_add_csv(Text *text, const char *string);

/* As number_format writes it. */
void text_add_scaled(Text *text, int64_t value, int32_t scale);

/* Cut or padded to that many characters, where printf would count bytes. */
void text_add_padded(Text *text, const char *string, int width);

const char *text_string(const Text *text); /* never NULL */
void text_clear(Text *text);               /* empties it and keeps its memory */
char *text_take(Text *text);               /* empties it; the caller frees the string */
void text_free(Text *text);

/* Copies what fits, in whole characters, with '?' for control codes and broken UTF-8. */
void text_clean(char *clean, size_t size, const char *string);

bool text_starts_with(const char *string, const char *start);
bool text_ends_with(const char *string, const char *end);

/* Reading UTF-8 text one character at a time. */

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
