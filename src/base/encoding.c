#include "base/encoding.h"

#include <string.h>

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    LAST_CODEPOINT = 0x10FFFF,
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

static bool encoding_is_valid(uint32_t codepoint)
{
    return codepoint <= LAST_CODEPOINT &&
           (codepoint < HIGH_SURROGATE || codepoint >= SURROGATES_END);
}

/* The length of a well-formed character, or 0. It never reads past a NUL. */
static size_t encoding_utf8(const unsigned char *bytes, size_t available, uint32_t *codepoint)
{
    static const uint32_t SMALLEST[] = { 0, 0x80, 0x800, 0x10000 };
    const uint32_t lead = bytes[0];
    *codepoint = lead;
    if (lead < 0x80)
        return 1;
    const size_t extra = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC0 || lead >= 0xF8 || extra >= available)
        return 0;
    uint32_t bits = lead & (0x3FU >> extra);
    for (size_t i = 1; i <= extra; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        bits = bits << 6 | (bytes[i] & 0x3FU);
    }
    if (bits < SMALLEST[extra] || !encoding_is_valid(bits))
        return 0;
    *codepoint = bits;
    return extra + 1;
}

uint32_t encoding_next(const char **cursor)
{
    uint32_t codepoint = 0;
    const size_t length = encoding_utf8((const unsigned char *)*cursor, SIZE_MAX, &codepoint);
    *cursor += length ? length : 1;
    return length ? codepoint : BROKEN_CODEPOINT;
}

bool encoding_is_printable(uint32_t codepoint)
{
    const bool control = codepoint < 0x20 || (codepoint >= 0x7F && codepoint < 0xA0);
    const bool reorders = codepoint == 0x200E || codepoint == 0x200F ||
                          (codepoint >= 0x2028 && codepoint <= 0x202E) ||
                          (codepoint >= 0x2066 && codepoint <= 0x2069);
    return !control && !reorders && codepoint != BROKEN_CODEPOINT && codepoint != BYTE_ORDER_MARK;
}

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
    return encoding_is_valid(unit) ? unit : BROKEN_CODEPOINT;
}

static uint32_t encoding_narrow(Decoder *decoder)
{
    uint32_t codepoint = 0;
    const size_t length =
        encoding_utf8(decoder->at, (size_t)(decoder->end - decoder->at), &codepoint);
    decoder->at += length ? length : 1;
    return length == 0 && codepoint >= 0x80 && codepoint < 0xA0 ? WINDOWS_1252[codepoint - 0x80]
                                                                : codepoint;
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
