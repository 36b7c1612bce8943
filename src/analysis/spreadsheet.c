#include "analysis/spreadsheet.h"

#include "base/text.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    MINUS_SIGN = 0x2212
};

typedef struct {
    Spreadsheet sheet;
    SheetRow row;
    bool filled;
    int line;
} SheetReader;

static uint32_t plain_form(uint32_t code)
{
    const utf8proc_category_t category = utf8proc_category((int32_t)code);
    if (code == MINUS_SIGN || category == UTF8PROC_CATEGORY_PD)
        return '-';
    return category == UTF8PROC_CATEGORY_ZS || !utf8_is_printable(code) ? ' ' : code;
}

static void take_cell(void *bytes, size_t length, void *context)
{
    SheetReader *reader = context;
    Text cell = { 0 };
    char *composed = length ? (char *)utf8proc_NFKC(bytes) : NULL;
    for (const char *cursor = composed ? composed : ""; *cursor;) {
        reader->line += *cursor == '\n';
        text_add_codepoint(&cell, plain_form(utf8_next(&cursor)));
    }
    /* An apostrophe keeps a spreadsheet from reading +5 as a formula. */
    const char *start = text_string(&cell) + strspn(text_string(&cell), " '");
    size_t kept = strlen(start);
    while (kept > 0 && start[kept - 1] == ' ')
        kept--;
    if (reader->row.count < SHEET_MAX_COLUMNS)
        reader->row.cells[reader->row.count++] = arena_string(&reader->sheet.strings, start, kept);
    reader->filled |= kept > 0;
    text_free(&cell);
    free(composed);
}

static void take_row(int ending, void *context)
{
    (void)ending;
    SheetReader *reader = context;
    Spreadsheet *sheet = &reader->sheet;
    if (reader->filled) {
        sheet->rows = memory_grow(sheet->rows, sheet->count, &sheet->capacity, sizeof(SheetRow));
        sheet->rows[sheet->count++] = reader->row;
    }
    reader->filled = false;
    reader->row = (SheetRow){ .line = ++reader->line };
}

Spreadsheet spreadsheet_read(const char *text, char separator)
{
    SheetReader reader = { .row.line = 1, .line = 1 };
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL | CSV_APPEND_NULL);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_parse(&parser, text, strlen(text), take_cell, take_row, &reader);
    csv_fini(&parser, take_cell, take_row, &reader);
    csv_free(&parser);
    return reader.sheet;
}

void spreadsheet_free(Spreadsheet *sheet)
{
    free(sheet->rows);
    arena_free(&sheet->strings);
    *sheet = (Spreadsheet){ 0 };
}

const char *spreadsheet_cell(const SheetRow *row, int column)
{
    return column != NONE && column < row->count ? row->cells[column] : "";
}
