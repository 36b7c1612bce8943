/* What a code point becomes on a screen: its width, and its stand-in where only ASCII shows. */
#ifndef TERM_GLYPH_H
#define TERM_GLYPH_H

#include <stdint.h>

/* Takes up the locale's character set. One that names UTF-8 and is not installed, as SSH clients
 * often send, still gives UTF-8. */
void glyph_use_locale(void);

/* Columns taken: 0 for a combining mark, 1 or 2, or -1 if it must not reach a terminal. */
int glyph_width(uint32_t code);

/* The nearest printable ASCII character, or '?'. */
uint32_t glyph_ascii(uint32_t code);

#endif
