/* The framing of a replay file: a signature, then chunks that each carry their own checksum. */
#ifndef MATCH_CHUNK_H
#define MATCH_CHUNK_H

#include "base/bytes.h"
#include "base/text.h"

/* As in PNG, the odd bytes show up a transfer that treated the file as text. */
#define REPLAY_SIGNATURE "\x89RINGSIDE\r\n\x1a\n"

enum {
    REPLAY_FORMAT = 1,
    REPLAY_SIGNATURE_SIZE = sizeof(REPLAY_SIGNATURE) - 1,
    CHUNK_TICKS = 60, /* the most that one chunk of steps holds */
    CHUNK_HEAD_SIZE = 5,
    CHUNK_SUM_SIZE = 4,
};

typedef enum {
    CHUNK_HEADER = 'H',
    CHUNK_DATA = 'D',
    CHUNK_START = 'S',
    CHUNK_RELOAD = 'R',
    CHUNK_TICK_RUN = 'T',
    CHUNK_CUT = 'C',
    CHUNK_END = 'E',
} ChunkType;

/* Adds a chunk to `file`, and clears the payload. */
void chunk_add(Text *file, ChunkType type, Text *payload);

/* False, with the reader where it was, unless a whole and sound chunk comes next. */
bool chunk_next(ByteReader *file, int *type, ByteReader *payload);

#endif
