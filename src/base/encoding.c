#include "base/encoding.h"

#include "base/text.h"

#include <string.h>
#include <utf8proc.h>

enum {
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATES_END = 0xE000,
    DOS_END_OF_FILE = 0x1A,
    SNIFFED_BYTES = 512,
};

/* Where Windows-1252 differs from Latin-1: bytes 0x80 to 0x9F. */
static const uint16_t WINDOWS_1252[] = {
    0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178,
};

typedef struct {
    const unsigned char *at, *end;
    size_t width; /* bytes in a code unit */
    bool big_endian;
} Decoder;

/* Mostly-ASCII text in a wide encoding shows itself by where its zero bytes fall. */
static Decoder encoding_sniff(const unsigned char *bytes, size_t length)
{
    Decoder decoder = { bytes, bytes + length, 1, false };
    const size_t sample = length < SNIFFED_BYTES ? length : SNIFFED_BYTES;
    size_t zeros[2] = { 0, 0 };
    for (size_t i = 0; i < sample; i++)
        zeros[i % 2] += bytes[i] == 0;

    const bool little_mark = length >= 2 && bytes[0] == 0xFF && bytes[1] == 0xFE;
    const bool big_mark = length >= 2 && bytes[0] == 0xFE && bytes[1] == 0xFF;
    if (length >= 4 && (memcmp(bytes, "\0\0", 2) == 0 || memcmp(bytes + 2, "\0\0", 2) == 0)) {
        decoder.width = 4;
        decoder.big_endian = bytes[0] == 0 && bytes[1] == 0;
    } else if (little_mark || big_mark || 4 * (zeros[0] + zeros[1]) > sample) {
        decoder.width = 2;
        decoder.big_endian = big_mark || (!little_mark && zeros[0] > zeros[1]);
    }
    return decoder;
}

static uint32_t encoding_unit(Decoder *decoder)
{
    if ((size_t)(decoder->end - decoder->at) < decoder->width) {
        decoder->at = decoder->end;
        return BROKEN_CODEPOINT;
    }
    uint32_t unit = 0;
    for (size_t i = 0; i < decoder->width; i++)
        unit = unit << 8 | decoder->at[decoder->big_endian ? i : decoder->width - 1 - i];
    decoder->at += decoder->width;
    return unit;
}

static uint32_t encoding_wide(Decoder *decoder)
{
    const uint32_t unit = encoding_unit(decoder);
    if (unit >= HIGH_SURROGATE && unit < LOW_SURROGATE) {
        Decoder ahead = *decoder;
        const uint32_t low = encoding_unit(&ahead);
        if (low >= LOW_SURROGATE && low < SURROGATES_END) {
            *decoder = ahead;
            return 0x10000 + ((unit - HIGH_SURROGATE) << 10) + (low - LOW_SURROGATE);
        }
    }
    return unit <= INT32_MAX && utf8proc_codepoint_valid((utf8proc_int32_t)unit) ? unit
                                                                                 : BROKEN_CODEPOINT;
}

/* A byte that is not UTF-8 is taken for Windows-1252. */
static uint32_t encoding_narrow(Decoder *decoder)
{
    utf8proc_int32_t codepoint = 0;
    const utf8proc_ssize_t length =
        utf8proc_iterate(decoder->at, decoder->end - decoder->at, &codepoint);
    if (length > 0) {
        decoder->at += length;
        return (uint32_t)codepoint;
    }
    const uint32_t byte = *decoder->at++;
    return byte < 0xA0 ? WINDOWS_1252[byte - 0x80] : byte;
}

/* Copies a run of plain ASCII at once, which is nearly all of any file. */
static void encoding_copy_plain(Decoder *decoder, Text *text)
{
    const unsigned char *start = decoder->at;
    while (decoder->at < decoder->end &&
           ((*decoder->at >= ' ' && *decoder->at < 0x80) || *decoder->at == '\n'))
        decoder->at++;
    text_add_bytes(text, start, (size_t)(decoder->at - start));
}

bool encoding_decode(const void *bytes, size_t length, Text *text)
{
    text_add(text, "");
    if (length == 0)
        return true;
    Decoder decoder = encoding_sniff(bytes, length);
    bool after_return = false;
    while (decoder.at < decoder.end) {
        const uint32_t codepoint =
            decoder.width == 1 ? encoding_narrow(&decoder) : encoding_wide(&decoder);
        if (codepoint == 0)
            return false;
        const bool dropped = codepoint == BYTE_ORDER_MARK || (codepoint == '\n' && after_return) ||
                             (codepoint == DOS_END_OF_FILE && decoder.at == decoder.end);
        after_return = codepoint == '\r';
        if (!dropped)
            text_add_codepoint(text, after_return ? '\n' : codepoint);
        if (decoder.width == 1 && !after_return)
            encoding_copy_plain(&decoder, text);
    }
    return true;
}
