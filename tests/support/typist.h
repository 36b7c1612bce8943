/* The bytes that a terminal sends for a key of a US keyboard, under each protocol. */
#ifndef TESTS_SUPPORT_TYPIST_H
#define TESTS_SUPPORT_TYPIST_H

#include "base/text.h"
#include "term/decoder.h"

/* `key` is a KEYS_ key, or a character, which is typed with Shift if it needs that. */
void typist_encode(Text *bytes, KeyProtocol protocol, Key key, TermEventType type);

#endif
