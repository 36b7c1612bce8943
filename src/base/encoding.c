#include "base/encoding.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>
#include <utf8proc.h>

#define UTF8_MARK "\xEF\xBB\xBF"
#define DOS_END_OF_FILE "\x1A"

enum {
    SNIFFED_BYTES = 512,
    CHUNK_SIZE = 1024,
};

/* A code unit of `width` bytes that means nothing becomes BROKEN_CODEPOINT. */
static bool encoding_convert(const char *encoding, size_t width, const void *bytes, size_t length,
                             Text *utf8)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return false;
    for (char *at = (char *)bytes; length > 0;) {
        char chunk[CHUNK_SIZE];
        char *end = chunk;
        size_t room = sizeof chunk;
        const bool broken =
            iconv(converter, &at, &length, &end, &room) == (size_t)-1 && errno != E2BIG;
        text_add_bytes(utf8, chunk, sizeof chunk - room);
        if (broken) {
            const size_t skipped = width < length ? width : length;
            text_add_codepoint(utf8, BROKEN_CODEPOINT);
            at += skipped;
            length -= skipped;
        }
    }
    iconv_close(converter);
    return true;
}

/* Each byte that is not UTF-8 is taken for Windows-1252, so a file may mix the two. */
static bool encoding_narrow(const unsigned char *at, const unsigned char *end, Text *utf8)
{
    const unsigned char *run = at;
    while (at < end) {
        utf8proc_int32_t codepoint = 0;
        const utf8proc_ssize_t size = *at < 0x80 ? 1 : utf8proc_iterate(at, end - at, &codepoint);
        if (size > 0) {
            at += size;
            continue;
        }
        text_add_bytes(utf8, run, (size_t)(at - run));
        if (!encoding_convert("WINDOWS-1252", 1, at, 1, utf8))
            return false;
        run = ++at;
    }
    text_add_bytes(utf8, run, (size_t)(end - run));
    return true;
}

/* Mostly-ASCII text in a wide encoding shows itself by where its zero bytes fall. */
static bool encoding_to_utf8(const unsigned char *bytes, size_t length, Text *utf8)
{
    const size_t sample = length < SNIFFED_BYTES ? length : SNIFFED_BYTES;
    size_t zeros[2] = { 0, 0 };
    for (size_t i = 0; i < sample; i++)
        zeros[i % 2] += bytes[i] == 0;
    const int mark = length >= 2 ? bytes[0] << 8 | bytes[1] : 0;
    if (length >= 4 && (mark == 0 || (bytes[2] == 0 && bytes[3] == 0)))
        return encoding_convert(mark == 0 ? "UTF-32BE" : "UTF-32LE", 4, bytes, length, utf8);
    if (mark != 0xFFFE && mark != 0xFEFF && 4 * (zeros[0] + zeros[1]) <= sample)
        return encoding_narrow(bytes, bytes + length, utf8);
    const bool big_endian = mark == 0xFEFF || (mark != 0xFFFE && zeros[0] > zeros[1]);
    return encoding_convert(big_endian ? "UTF-16BE" : "UTF-16LE", 2, bytes, length, utf8);
}

bool encoding_decode(const void *bytes, size_t length, Text *text)
{
    Text utf8 = { 0 };
    const bool ok = length == 0 || (encoding_to_utf8(bytes, length, &utf8) &&
                                    strlen(text_string(&utf8)) == utf8.length);
    text_add(text, "");
    for (const char *at = text_string(&utf8); *at && strcmp(at, DOS_END_OF_FILE) != 0;) {
        if (strncmp(at, UTF8_MARK, strlen(UTF8_MARK)) == 0) {
            at += strlen(UTF8_MARK);
        } else if (*at == '\r') {
            text_add(text, "\n");
            at += at[1] == '\n' ? 2 : 1;
        } else {
            const size_t plain = 1 + strcspn(at + 1, "\r\xEF" DOS_END_OF_FILE);
            text_add_bytes(text, at, plain);
            at += plain;
        }
    }
    text_free(&utf8);
    return ok;
}
