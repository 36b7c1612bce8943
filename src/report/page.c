#include "report/page.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

typedef enum {
    BLOCK_NONE,
    BLOCK_GAP,
    BLOCK_ITEM,
    BLOCK_OTHER,
} Block;

/* The first row holds the headings. */
typedef struct TableCell {
    const char *text;
    const char *above; /* a heading's upper line */
    ColumnKind kind;
    int width; /* of a heading's column */
    int heat;
    int first_painted, painted;
} Cell;

enum {
    COLUMN_GAP = 2,
    DARK_INK = 16,
    LIGHT_INK = 231,
};

/* Blue through grey to orange, which colour-blind readers can tell apart. */
static const int BACKGROUNDS[2 * MAX_HEAT + 1] = { 25, 32, 74, 152, 253, 223, 215, 208, 166 };

/* Whether Markdown could read the character at `at` as markup. */
static bool page_is_markup(const char *start, const char *at, bool opens_line)
{
    const bool inside_word =
        at > start && isalnum((unsigned char)at[-1]) && isalnum((unsigned char)at[1]);
    const bool link = text_starts_with(at, "://") ||
                      (*at == '.' && at - start >= 3 && text_starts_with(at - 3, "www"));
    const bool bullet = at == start
                            ? strchr("-+=>", *at) != NULL
                            : strchr(".)", *at) && at == start + strspn(start, "0123456789");
    return strchr("\\`*[]<|&~#$", *at) || (*at == '_' && !inside_word) || link ||
           (opens_line && bullet);
}

static void page_add_markdown(Text *text, const char *string, bool opens_line)
{
    const char *start = string + strspn(string, " ");
    const char *end = start + strlen(start);
    while (end > start && end[-1] == ' ')
        end--;
    for (const char *at = start; at < end; at++) {
        text_add(text, page_is_markup(start, at, opens_line) ? "\\" : "");
        text_add_bytes(text, at, 1);
    }
}

/* Markdown needs an empty line between any two blocks. */
static void page_begin(Report *report, Block block)
{
    const bool listed = block == BLOCK_ITEM && report->block == BLOCK_ITEM;
    if (report->block == BLOCK_GAP ||
        (report->format == FORMAT_MARKDOWN && report->block != BLOCK_NONE && !listed))
        text_add(report->text, "\n");
    report->block = (int)block;
}

void page_gap(Report *report)
{
    if (report->block != BLOCK_NONE)
        report->block = BLOCK_GAP;
}

/* The length up to the next comma that is outside brackets, with that comma. */
static int page_phrase(const char *string)
{
    int length = 0;
    for (int depth = 0; string[length]; length++) {
        depth += (string[length] == '[') - (string[length] == ']');
        if (depth == 0 && text_starts_with(string + length, ", "))
            return length + 1;
    }
    return length;
}

static void page_add_folded(Text *text, const char *string, int level)
{
    int column = 2 * level;
    text_printf(text, "%*s", column, "");
    for (const char *at = string; *at;) {
        const int length = page_phrase(at);
        const bool folds = at > string && column + length > PAGE_WIDTH;
        text_printf(text, "%s%.*s", folds ? "\n   " : "", length, at);
        column = (folds ? 3 : column) + length;
        at += length;
    }
}

PRINTF_LIKE(4, 0)
static void page_write(Report *report, const char *mark, int level, const char *format,
                       va_list arguments)
{
    Text line = { 0 };
    text_vprintf(&line, format, arguments);
    text_clean(line.bytes, line.length + 1, line.bytes);
    page_begin(report, level > 0 ? BLOCK_ITEM : BLOCK_OTHER);
    if (report->format == FORMAT_MARKDOWN) {
        text_add(report->text, mark);
        page_add_markdown(report->text, line.bytes, true);
    } else if (level > 0) {
        page_add_folded(report->text, line.bytes, level);
    } else {
        text_add(report->text, line.bytes);
    }
    text_add(report->text, "\n");
    text_free(&line);
}

void page_title(Report *report, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    page_write(report, "### ", 0, format, arguments);
    va_end(arguments);
}

void page_line(Report *report, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    page_write(report, "", 0, format, arguments);
    va_end(arguments);
}

void page_item(Report *report, int level, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    page_write(report, level > 1 ? "  - " : "- ", level, format, arguments);
    va_end(arguments);
}

static int table_width(const char *string)
{
    int width = 0;
    while (*string)
        width += utf8proc_charwidth((utf8proc_int32_t)utf8_next(&string));
    return width;
}

/* Keeps a clean copy, and widens the column to hold it. */
static const char *table_keep(Table *table, Cell *column, const char *bytes, size_t length)
{
    char *string = arena_string(&table->strings, bytes, length);
    text_clean(string, length + 1, string);
    column->width = int_max(column->width, table_width(string));
    return string;
}

static Cell *table_append(Table *table)
{
    table->cells = memory_grow(table->cells, table->count, &table->capacity, sizeof(Cell));
    table->cells[table->count] = (Cell){ 0 };
    return &table->cells[table->count++];
}

void table_column(Table *table, ColumnKind kind, const char *heading)
{
    Cell *cell = table_append(table);
    const char *newline = strchr(heading, '\n');
    const char *lower = newline ? newline + 1 : heading;
    cell->kind = kind;
    cell->above = table_keep(table, cell, heading, newline ? (size_t)(newline - heading) : 0);
    cell->text = table_keep(table, cell, lower, strlen(lower));
    cell->width = table->headless ? 0 : cell->width;
    table->columns++;
}

void table_cell(Table *table, const char *format, ...)
{
    Text text = { 0 };
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    Cell *cell = table_append(table);
    Cell *column = &table->cells[(table->count - 1) % table->columns];
    cell->text = table_keep(table, column, text.bytes, text.length);
    text_free(&text);
}

void table_paint_part(Table *table, int heat, int first, int count)
{
    Cell *cell = &table->cells[table->count - 1];
    cell->heat = heat;
    cell->first_painted = first;
    cell->painted = count;
}

void table_paint(Table *table, int heat)
{
    table_paint_part(table, heat, 0, (int)strlen(table->cells[table->count - 1].text));
}

static void table_add_painted(Text *text, const Cell *cell)
{
    const int ink = cell->heat == MAX_HEAT || cell->heat <= 1 - MAX_HEAT ? LIGHT_INK : DARK_INK;
    const char *painted = cell->text + cell->first_painted;
    text_printf(text, "%.*s\x1B[38;5;%d;48;5;%dm%.*s\x1B[m%s", cell->first_painted, cell->text, ink,
                BACKGROUNDS[cell->heat + MAX_HEAT], cell->painted, painted,
                painted + cell->painted);
}

static void table_add_plain(Report *report, const Table *table, const Cell *row, bool upper)
{
    Text *text = report->text;
    const size_t start = text->length;
    for (int i = 0; i < table->columns; i++) {
        const char *string = upper ? row[i].above : row[i].text;
        const int spare = table->cells[i].width - table_width(string);
        const int before = table->cells[i].kind == COLUMN_NUMBER ? spare : 0;
        text_printf(text, "%*s", before + (i == 0 || table->tight ? 0 : COLUMN_GAP), "");
        if (report->colour && row[i].painted > 0)
            table_add_painted(text, &row[i]);
        else
            text_add(text, string);
        text_printf(text, "%*s", spare - before, "");
    }
    while (text->length > start && text->bytes[text->length - 1] == ' ')
        text->bytes[--text->length] = '\0';
    text_add(text, upper && text->length == start ? "" : "\n");
}

/* In a table even a code span must escape its bars. */
static void table_add_code(Text *text, const char *string)
{
    text_add(text, "`");
    for (const char *at = string; *at; at++)
        text_printf(text, "%s%c", *at == '|' ? "\\" : "", *at == '`' ? '\'' : *at);
    text_add(text, "`");
}

static void table_add_markdown(Text *text, const Table *table, const Cell *row)
{
    for (int i = 0; i < table->columns; i++) {
        text_add(text, "| ");
        if (row[i].above && row[i].above[0]) {
            page_add_markdown(text, row[i].above, false);
            text_add(text, " ");
        }
        if (table->cells[i].kind == COLUMN_DRAWING && row[i].text[0])
            table_add_code(text, row[i].text);
        else
            page_add_markdown(text, row[i].text, false);
        text_add(text, " ");
    }
    text_add(text, "|\n");
}

static void table_add_headings(Report *report, const Table *table)
{
    if (report->format == FORMAT_MARKDOWN) {
        table_add_markdown(report->text, table, table->cells);
        for (int i = 0; i < table->columns; i++)
            text_add(report->text, table->cells[i].kind == COLUMN_NUMBER ? "|--:" : "|---");
        text_add(report->text, "|\n");
    } else if (!table->headless) {
        table_add_plain(report, table, table->cells, true);
        table_add_plain(report, table, table->cells, false);
    }
}

void page_table(Report *report, Table *table)
{
    if (table->count > table->columns) {
        page_begin(report, BLOCK_OTHER);
        table_add_headings(report, table);
    }
    for (int at = table->columns; at < table->count; at += table->columns) {
        if (report->format == FORMAT_MARKDOWN)
            table_add_markdown(report->text, table, &table->cells[at]);
        else
            table_add_plain(report, table, &table->cells[at], false);
    }
    free(table->cells);
    arena_free(&table->strings);
    *table = (Table){ 0 };
}
