#include "load/words.h"

#include "base/names.h"
#include "base/number.h"
#include "base/text.h"

#include <string.h>

enum {
    TAB_STOP = 8,
};

Place words_place(const Words *words, const char *at)
{
    Place place = words->place;
    place.column = 1;
    for (const char *cursor = words->start; cursor < at; utf8_next(&cursor))
        place.column++;
    return place;
}

bool words_error(const Words *words, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    problems_add(words->problems, PROBLEM_ERROR, words_place(words, words->word), NULL, format,
                 arguments);
    va_end(arguments);
    return false;
}

/* Its length in bytes, or 0. Pasting from a web page brings no-break spaces. */
static int words_blank(const char *at)
{
    if (at[0] == ' ' || at[0] == '\t')
        return 1;
    return at[0] == '\xC2' && at[1] == '\xA0' ? 2 : 0;
}

char words_peek(Words *words)
{
    while (words->cursor < words->end && words_blank(words->cursor))
        words->cursor += words_blank(words->cursor);
    if (words->cursor >= words->end)
        return '\0';
    return *words->cursor;
}

bool words_remain(Words *words)
{
    const char next = words_peek(words);
    return next != '\0' && next != '#';
}

void words_next(Words *words, char word[WORD_SIZE])
{
    const bool remain = words_remain(words);
    words->word = words->cursor;
    while (remain && words->cursor < words->end && !words_blank(words->cursor) &&
           !strchr("|>=#", *words->cursor))
        words->cursor++;
    if (remain && words->cursor == words->word)
        words->cursor++;
    const size_t length = (size_t)int_min((int32_t)(words->cursor - words->word), WORD_SIZE - 1);
    memcpy(word, words->word, length);
    word[length] = '\0';
    names_lower(word);
}

int words_accept(Words *words, const char *const names[])
{
    const Words before = *words;
    char word[WORD_SIZE];
    words_next(words, word);
    const int index = names_find(names, word);
    if (index == NONE)
        *words = before;
    return index;
}

int words_choice(Words *words, const char *what, const char *const names[])
{
    char word[WORD_SIZE];
    words_next(words, word);
    const int index = names_find(names, word);
    char hint[NAMES_HINT_SIZE];
    if (index == NONE && word[0])
        words_error(words, "unknown %s \"%s\"; %s", what, word, names_hint(names, word, hint));
    else if (index == NONE)
        words_error(words, "missing %s; %s", what, names_hint(names, word, hint));
    return index;
}

bool words_name(Words *words, const char *what, char name[ID_SIZE])
{
    char word[WORD_SIZE];
    words_next(words, word);
    if (!names_is_id(word))
        return words_error(words, "expected the name of %s: 1 to %d letters, digits, _ or -", what,
                           ID_SIZE - 1);
    memcpy(name, word, strlen(word) + 1);
    return true;
}

bool words_number(Words *words, const char *what, int low, int high, int *number)
{
    char word[WORD_SIZE];
    words_next(words, word);
    int64_t value = 0;
    if (number_parse(word, 1, &value) != NUMBER_OK || value < low || value > high)
        return words_error(words, "%s takes a whole number from %d to %d", what, low, high);
    *number = (int)value;
    return true;
}

bool words_glyph(Words *words, char *glyph)
{
    words->word = words->cursor;
    if (words->cursor >= words->end)
        return words_error(words, "expected a glyph");
    const bool blank = words_blank(words->cursor) > 0;
    const uint32_t code = utf8_next(&words->cursor);
    if (!blank && (code < ' ' || code > '~'))
        return words_error(words, "U+%04X cannot be drawn: art is printable ASCII", (unsigned)code);
    *glyph = (char)(blank ? ' ' : code);
    return true;
}

bool words_finish(Words *words)
{
    char word[WORD_SIZE];
    words_next(words, word);
    return !word[0] || words_error(words, "expected the end of the line, not \"%s\"", word);
}

bool words_format(Words *words, const char *what, int newest)
{
    static const char *const FORMAT[] = { "format", NULL };
    int format = 0;
    if (words_accept(words, FORMAT) == NONE)
        return words_error(words, "%s starts with the line \"format %d\"", what, newest);
    if (!words_number(words, "format", 1, INT16_MAX, &format))
        return false;
    if (format > newest)
        return words_error(words, "format %d needs a newer Ringside; this one reads format %d",
                           format, newest);
    return words_finish(words);
}

static int words_column_after(int column, char byte)
{
    return byte == '\t' ? (column / TAB_STOP + 1) * TAB_STOP : column + 1;
}

RowScan words_scan_row(Words *words)
{
    int column = 0;
    for (const char *at = words->start; at < words->cursor; utf8_next(&at))
        column = words_column_after(column, *at);
    return (RowScan){ .words = words, .gutter = column, .next = column };
}

bool words_scan_next(RowScan *scan)
{
    Words *words = scan->words;
    while (words->cursor < words->end && !scan->failed) {
        scan->glyph = *words->cursor;
        scan->column = scan->next - scan->gutter;
        scan->next = words_column_after(scan->next, scan->glyph);
        words->word = words->cursor;
        if (scan->glyph >= ' ' && scan->glyph <= '~')
            words->cursor++;
        else
            scan->failed = !words_glyph(words, &scan->glyph);
        if (!scan->failed && scan->glyph != ' ')
            return true;
    }
    return false;
}
