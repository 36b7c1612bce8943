/* Little-endian numbers in files and packets. */
#ifndef BASE_BYTES_H
#define BASE_BYTES_H

#include "base/text.h"

/* Adds a little-endian number of 1 to 8 bytes. */
void bytes_put(Text *bytes, uint64_t value, int size);

typedef struct {
    const unsigned char *at;
    size_t left;
    bool overrun; /* something was taken that was not there */
} ByteReader;

uint64_t bytes_take(ByteReader *reader, int size);

#endif
