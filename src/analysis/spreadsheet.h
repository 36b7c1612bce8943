/* A spreadsheet saved as text, read with libcsv into rows of cells. */
#ifndef ANALYSIS_SPREADSHEET_H
#define ANALYSIS_SPREADSHEET_H

#include "base/memory.h"

enum {
    SHEET_MAX_COLUMNS = 64 /* later ones are not read */
};

typedef struct {
    const char *cells[SHEET_MAX_COLUMNS];
    int count;
    int line; /* of the file, on which it starts */
} SheetRow;

/* Rows with nothing in them are left out. */
typedef struct {
    SheetRow *rows;
    int count;
    int capacity;
    Arena strings;
} Spreadsheet;

/* Each cell is trimmed, and has a plain space, minus or digit for any typographic one. */
Spreadsheet spreadsheet_read(const char *text, char separator);
void spreadsheet_free(Spreadsheet *sheet);

/* "" for a column that is NONE, or that the row does not reach. */
const char *spreadsheet_cell(const SheetRow *row, int column);

#endif
