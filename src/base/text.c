#include "base/text.h"

#include "base/memory.h"
#include "base/number.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

__attribute__((noinline)) static void text_grow(Text *text, size_t needed)
{
    text->capacity = needed + needed / 2 + 32;
    text->bytes = memory_resize(text->bytes, text->capacity, 1);
}

char *text_extend(Text *text, size_t length)
{
    if (!text->bytes || text->length + length >= text->capacity)
        text_grow(text, text->length + length + 1);
    char *start = text->bytes + text->length;
    text->length += length;
    text->bytes[text->length] = '\0';
    return start;
}

void text_add_bytes(Text *text, const void *bytes, size_t length)
{
    char *start = text_extend(text, length);
    if (length > 0)
        memcpy(start, bytes, length);
}

void text_add(Text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_vprintf(Text *text, const char *format, va_list arguments)
{
    char brief[256];
    va_list again;
    va_copy(again, arguments);
    const int length = vsnprintf(brief, sizeof brief, format, arguments);
    if (length < (int)sizeof brief)
        text_add_bytes(text, brief, (size_t)int_max(length, 0));
    else
        vsnprintf(text_extend(text, (size_t)length), (size_t)length + 1, format, again);
    va_end(again);
}

void text_printf(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(text, format, arguments);
    va_end(arguments);
}

void text_add_codepoint(Text *text, uint32_t codepoint)
{
    utf8proc_uint8_t bytes[UTF8_LONGEST];
    text_add_bytes(text, bytes, (size_t)utf8proc_encode_char((utf8proc_int32_t)codepoint, bytes));
}

/* From the first character that may need an escape, up to the closing quote. */
__attribute__((noinline)) static void text_add_json_rest(Text *text, const char *string)
{
    while (*string) {
        const uint32_t codepoint = utf8_next(&string);
        if (codepoint == '"' || codepoint == '\\')
            text_printf(text, "\\%c", (char)codepoint);
        else if (codepoint == '\n')
            text_add(text, "\\n");
        else if (utf8_is_printable(codepoint))
            text_add_codepoint(text, codepoint);
        else
            text_printf(text, "\\u%04x", (unsigned)codepoint);
    }
    *text_extend(text, 1) = '"';
}

void text_add_json(Text *text, const char *string)
{
    size_t plain = 0;
    while (string[plain] >= ' ' && string[plain] <= '~' && string[plain] != '"' &&
           string[plain] != '\\')
        plain++;
    const bool whole = string[plain] == '\0';
    char *start = text_extend(text, 1 + plain + whole);
    *start = '"';
    memcpy(start + 1, string, plain);
    if (whole)
        start[1 + plain] = '"';
    else
        text_add_json_rest(text, string + plain);
}

void text_add_csv(Text *text, const char *string)
{
    const char first = string[strspn(string, " ")];
    const bool quoted = strpbrk(string, ",;\"") != NULL;
    if (quoted)
        text_add(text, "\"");
    if (first && strchr("=+-@", first))
        text_add(text, "'");
    while (*string) {
        const uint32_t codepoint = utf8_next(&string);
        if (codepoint == '"')
            text_add(text, "\"");
        text_add_codepoint(text, utf8_is_printable(codepoint) ? codepoint : '?');
    }
    if (quoted)
        text_add(text, "\"");
}

void text_add_scaled(Text *text, int64_t value, int32_t scale)
{
    char digits[NUMBER_SIZE];
    text_add(text, number_format(value, scale, digits));
}

void text_add_padded(Text *text, const char *string, int width)
{
    const char *end = string;
    int used = 0;
    for (; *end && used < width; used++)
        utf8_next(&end);
    text_printf(text, "%.*s%*s", (int)(end - string), string, width - used, "");
}

const char *text_string(const Text *text)
{
    return text->bytes ? text->bytes : "";
}

void text_clear(Text *text)
{
    text->length = 0;
    if (text->bytes)
        text->bytes[0] = '\0';
}

char *text_take(Text *text)
{
    char *string = text->bytes ? text->bytes : memory_string("");
    *text = (Text){ 0 };
    return string;
}

void text_free(Text *text)
{
    free(text->bytes);
    *text = (Text){ 0 };
}

void text_clean(char *clean, size_t size, const char *string)
{
    size_t used = 0;
    while (*string) {
        const char *start = string;
        const bool printable = utf8_is_printable(utf8_next(&string));
        const size_t length = printable ? (size_t)(string - start) : 1;
        if (used + length >= size)
            break;
        memmove(clean + used, printable ? start : "?", length);
        used += length;
    }
    if (size > 0)
        clean[used] = '\0';
}

bool text_starts_with(const char *string, const char *start)
{
    return strncmp(string, start, strlen(start)) == 0;
}

bool text_ends_with(const char *string, const char *end)
{
    const size_t length = strlen(string);
    return length >= strlen(end) && strcmp(string + length - strlen(end), end) == 0;
}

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
