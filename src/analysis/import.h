/* A frame table, as people save one from a spreadsheet, turned into a fighter of `table` moves. */
#ifndef ANALYSIS_IMPORT_H
#define ANALYSIS_IMPORT_H

#include "load/game_data.h"

enum {
    IMPORT_MAX_BYTES = MIB
};

typedef struct {
    const char *path; /* of the sheet, for messages */
    const char *id;
    int32_t hp;           /* 0 to suit the sheet's damage */
    const GameData *data; /* that the fighter must load with */
} ImportQuery;

/* Start from `= { 0 }`. */
typedef struct {
    Text fighter;  /* its JSON file */
    Text left_out; /* a warning on each line, for each cell that could not be expressed */
    int rows;
    int moves;
    int32_t hp;
} Import;

/* False after an error, as for a sheet with no header or with no row that makes a move. */
bool import_sheet(Import *import, const ImportQuery *query, const char *text, Problems *problems);
void import_free(Import *import);

#endif
