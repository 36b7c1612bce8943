/* The half of the report writer that is for people: prose and tables, as plain text or Markdown. */
#ifndef REPORT_PAGE_H
#define REPORT_PAGE_H

#include "base/memory.h"
#include "report/report.h"

enum {
    PAGE_WIDTH = 80,
    MAX_HEAT = 4,
};

/* Each is one line, with no newline in it. An item belongs to a list, at level 1 or 2, and is
 * folded after a comma where it would pass the page's edge. */
void page_title(Report *report, const char *format, ...) PRINTF_LIKE(2, 3);
void page_line(Report *report, const char *format, ...) PRINTF_LIKE(2, 3);
void page_item(Report *report, int level, const char *format, ...) PRINTF_LIKE(3, 4);

/* Asks for an empty line before whatever comes next, unless that is first. */
void page_gap(Report *report);

typedef enum {
    COLUMN_TEXT,
    COLUMN_NUMBER,  /* set to the right */
    COLUMN_DRAWING, /* keeps its spacing in Markdown too */
} ColumnKind;

/* Start from `= { 0 }`, add the columns, and then their cells row by row. */
typedef struct {
    bool tight;    /* in plain text: no space between columns */
    bool headless; /* in plain text: no headings */
    struct TableCell *cells;
    int count;
    int capacity;
    int columns;
    Arena strings;
} Table;

/* A newline in a heading gives it two lines. */
void table_column(Table *table, ColumnKind kind, const char *heading);
void table_cell(Table *table, const char *format, ...) PRINTF_LIKE(2, 3);

/* Colours the last cell, from -MAX_HEAT to MAX_HEAT: all of it, or so many of its bytes. */
void table_paint(Table *table, int heat);
void table_paint_part(Table *table, int heat, int first, int count);

/* Frees the table. One with no rows writes nothing. */
void page_table(Report *report, Table *table);

#endif
