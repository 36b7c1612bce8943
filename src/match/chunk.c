#include "match/chunk.h"

#include <xxhash.h>

void chunk_add(Text *file, ChunkType type, Text *payload)
{
    const size_t start = file->length;
    bytes_put(file, type, 1);
    bytes_put(file, payload->length, 4);
    text_add_bytes(file, text_string(payload), payload->length);
    bytes_put(file, XXH32(file->bytes + start, file->length - start, 0), CHUNK_SUM_SIZE);
    text_clear(payload);
}

bool chunk_next(ByteReader *file, int *type, ByteReader *payload)
{
    ByteReader reader = *file;
    *type = (int)bytes_take(&reader, 1);
    const size_t length = (size_t)bytes_take(&reader, 4);
    if (reader.overrun || length > reader.left)
        return false;
    *payload = (ByteReader){ reader.at, length, false };
    reader.at += length;
    reader.left -= length;
    const uint64_t sum = bytes_take(&reader, CHUNK_SUM_SIZE);
    if (reader.overrun || sum != XXH32(file->at, CHUNK_HEAD_SIZE + length, 0))
        return false;
    *file = reader;
    return true;
}
