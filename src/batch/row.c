#include "batch/row.h"

#include <inttypes.h>
#include <math.h>

enum {
    REAL_SCALE = 10000
};

/* Whether the caller is to add the value. */
static bool row_begin(Row *row, const char *key, bool known)
{
    if (row->count++ > 0)
        text_add(row->text, row->style == ROW_JSON ? ", " : ",");
    if (row->style == ROW_JSON)
        text_printf(row->text, "\"%s\": %s", key, known ? "" : "null");
    else if (row->style == ROW_CSV_HEADER)
        text_add(row->text, key);
    return known && row->style != ROW_CSV_HEADER;
}

void row_text(Row *row, const char *key, const char *value)
{
    if (row_begin(row, key, value != NULL))
        (row->style == ROW_JSON ? text_add_json : text_add_csv)(row->text, value);
}

void row_count(Row *row, const char *key, int64_t value)
{
    if (row_begin(row, key, true))
        text_printf(row->text, "%" PRId64, value);
}

void row_flag(Row *row, const char *key, bool value)
{
    if (row_begin(row, key, true))
        text_add(row->text, value ? "true" : "false");
}

void row_real(Row *row, const char *key, double value, bool known)
{
    if (row_begin(row, key, known))
        text_add_scaled(row->text, llround(value * REAL_SCALE), REAL_SCALE);
}

void row_ratio(Row *row, const char *key, int64_t part, int64_t whole)
{
    row_real(row, key, whole > 0 ? (double)part / (double)whole : 0, whole > 0);
}
