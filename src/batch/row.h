/* One row of a report, written once and coming out as a JSON object, a CSV line or its header. */
#ifndef BATCH_ROW_H
#define BATCH_ROW_H

#include "base/text.h"

typedef enum {
    ROW_JSON, /* the members, without their braces */
    ROW_CSV,
    ROW_CSV_HEADER,
} RowStyle;

typedef struct {
    Text *text;
    RowStyle style;
    int count;
} Row;

void row_text(Row *row, const char *key, const char *value); /* NULL for none */
void row_count(Row *row, const char *key, int64_t value);
void row_flag(Row *row, const char *key, bool value);

/* To four decimals, or nothing if it is not `known`. */
void row_real(Row *row, const char *key, double value, bool known);
void row_ratio(Row *row, const char *key, int64_t part, int64_t whole);

#endif
