/* UTF-8, and the other encodings in which people save text. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include "base/text.h"

enum {
    BROKEN_CODEPOINT = 0xFFFD
};

/* Reads one character and moves past it. A broken byte gives BROKEN_CODEPOINT. */
uint32_t encoding_next(const char **cursor);

/* False for control codes, and for the marks that reorder or break a line. */
bool encoding_is_printable(uint32_t codepoint);

/* Adds UTF-8, UTF-16, UTF-32 or Windows-1252 bytes as UTF-8 with "\n" line ends and no BOM.
 * False if they hold a NUL character, and so are not text. */
bool encoding_decode(const void *bytes, size_t length, Text *text);

#endif
