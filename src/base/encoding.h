/* The encodings in which people save text. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include "base/text.h"

/* Adds UTF-8, UTF-16, UTF-32 or Windows-1252 bytes as UTF-8 with "\n" line ends and no BOM.
 * False if they hold a NUL character, and so are not text. */
bool encoding_decode(const void *bytes, size_t length, Text *text);

#endif
