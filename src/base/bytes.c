#include "base/bytes.h"

void bytes_put(Text *bytes, uint64_t value, int size)
{
    unsigned char digits[sizeof(value)];
    for (int i = 0; i < size; i++)
        digits[i] = (unsigned char)(value >> (8 * i));
    text_add_bytes(bytes, digits, (size_t)size);
}

uint64_t bytes_take(ByteReader *reader, int size)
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
