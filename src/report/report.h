/* The one writer of reports. This half writes values for programs, as JSON or CSV, and page.h lays
 * out tables and prose for people. Text from data stays text in every format.
 *
 *     report_object(report, NULL);            JSON: {"move": "jab", "links": ["jab", "hook"]}
 *     report_text(report, "move", "jab");     CSV:  jab,jab hook
 *     report_list(report, "links");
 *     ...
 *     report_end(report);
 *     report_end(report);
 */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "base/text.h"

typedef enum {
    FORMAT_TABLE,
    FORMAT_JSON,
    FORMAT_MARKDOWN,
    FORMAT_CSV
} Format;

enum {
    REPORT_MAX_DEPTH = 12,
};

/* Start from `{ .text = &text, .format = format }`. It owns nothing, and the text may be written
 * out and cleared between records. */
typedef struct {
    Text *text;
    Format format;
    bool colour; /* in a table for a terminal */
    bool header; /* set it to write the next CSV record's keys in place of its values */

    int depth;
    struct {
        char closer;
        bool begun;
        int item_break;
    } open[REPORT_MAX_DEPTH];
    int next_break; /* these two count a newline and its indent, or are 0 */
    Text cell;      /* a list in a CSV record, until its end */
    int block;      /* what page.c wrote last */
} Report;

/* A key is one of the program's own words, or NULL for the outermost object and in a list. The
 * outermost object ends its line. In CSV it is a record, and may hold lists of text. */
void report_object(Report *report, const char *key);
void report_list(Report *report, const char *key);
void report_end(Report *report);

/* Layout, for JSON alone: a list with each item on its own line, and a line break before the next
 * member or end. */
void report_rows(Report *report, const char *key, int indent);
void report_break(Report *report, int indent);

/* A list of rows whose key starts a line too, both indented by their depth. */
void report_section(Report *report, const char *key);

void report_null(Report *report, const char *key);
void report_flag(Report *report, const char *key, bool value);
void report_int(Report *report, const char *key, int64_t value);
void report_scaled(Report *report, const char *key, int64_t value, int32_t scale);
void report_real(Report *report, const char *key, double value); /* four decimals; NAN is null */
void report_text(Report *report, const char *key, const char *value); /* NULL is null */
void report_printf(Report *report, const char *key, const char *format, ...) PRINTF_LIKE(3, 4);

/* A value that is JSON already. */
void report_json(Report *report, const char *key, const char *json);

#endif
