#include "base/utf8.h"

#include <string.h>
#include <utf8proc.h>

uint32_t utf8_next(const char **cursor)
{
    const unsigned char *bytes = (const unsigned char *)*cursor;
    utf8proc_int32_t codepoint = bytes[0];
    const utf8proc_ssize_t length =
        codepoint < 0x80
            ? 1
            : utf8proc_iterate(bytes, (utf8proc_ssize_t)strnlen(*cursor, UTF8_LONGEST), &codepoint);
    *cursor += length > 0 ? length : 1;
    return length > 0 ? (uint32_t)codepoint : BROKEN_CODEPOINT;
}

bool utf8_is_printable(uint32_t codepoint)
{
    const bool control = codepoint < 0x20 || (codepoint >= 0x7F && codepoint < 0xA0);
    const bool reorders = codepoint == 0x200E || codepoint == 0x200F ||
                          (codepoint >= 0x2028 && codepoint <= 0x202E) ||
                          (codepoint >= 0x2066 && codepoint <= 0x2069);
    return !control && !reorders && codepoint != BROKEN_CODEPOINT && codepoint != BYTE_ORDER_MARK;
}
