#include "match/chunk.h"

#include <xxhash.h>

enum {
    CHUNK_HEAD_SIZE = 5,
    CHUNK_SUM_SIZE = 4
};

void chunk_put(Text *bytes, uint64_t value, int size)
{
    unsigned char digits[sizeof(value)];
    for (int i = 0; i < size; i++)
        digits[i] = (unsigned char)(value >> (8 * i));
    text_add_bytes(bytes, digits, (size_t)size);
}

void chunk_add(Text *file, ChunkType type, Text *payload)
{
    const size_t start = file->length;
    chunk_put(file, type, 1);
    chunk_put(file, payload->length, 4);
    text_add_bytes(file, text_string(payload), payload->length);
    chunk_put(file, XXH32(file->bytes + start, file->length - start, 0), CHUNK_SUM_SIZE);
    text_clear(payload);
}

uint64_t chunk_take(ByteReader *reader, int size)
{
    if (reader->left < (size_t)size) {
        reader->overrun = true;
        return 0;
    }
    uint64_t value = 0;
    for (int i = 0; i < size; i++)
        value |= (uint64_t)reader->at[i] << (8 * i);
    reader->at += size;
    reader->left -= (size_t)size;
    return value;
}

bool chunk_next(ByteReader *file, int *type, ByteReader *payload)
{
    ByteReader reader = *file;
    *type = (int)chunk_take(&reader, 1);
    const size_t length = (size_t)chunk_take(&reader, 4);
    if (reader.overrun || length > reader.left)
        return false;
    *payload = (ByteReader){ reader.at, length, false };
    reader.at += length;
    reader.left -= length;
    const uint64_t sum = chunk_take(&reader, CHUNK_SUM_SIZE);
    if (reader.overrun || sum != XXH32(file->at, CHUNK_HEAD_SIZE + length, 0))
        return false;
    *file = reader;
    return true;
}
