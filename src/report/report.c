#include "report/report.h"

#include "base/number.h"

#include <math.h>
#include <string.h>

enum {
    REAL_SCALE = 10000
};

/* Adds what comes before a JSON value, and returns room for `size` bytes of it. A trace has some
 * forty values a tick, so each costs one extension of the text. */
static char *report_member(Report *report, const char *key, size_t size)
{
    bool *begun = &report->open[report->depth].begun;
    const size_t gap = (size_t)int_max(report->next_break, report->open[report->depth].item_break);
    const size_t key_length = key ? strlen(key) : 0;
    const size_t lead = *begun + (gap > 0 ? gap : *begun);
    char *at = text_extend(report->text, lead + (key ? key_length + strlen("\"\": ") : 0) + size);
    if (*begun)
        *at++ = ',';
    if (__builtin_expect(gap > 0, false)) {
        memset(at, ' ', gap);
        *at = '\n';
        at += gap;
        report->next_break = 0;
    } else if (*begun) {
        *at++ = ' ';
    }
    *begun = report->depth > 0;
    if (!key)
        return at;
    *at++ = '"';
    memcpy(at, key, key_length); /* NOLINT(bugprone-not-null-terminated-result): more follows */
    at += key_length;
    *at++ = '"';
    *at++ = ':';
    *at++ = ' ';
    return at;
}

/* Adds what comes before a CSV value, and returns whether the value is wanted. */
__attribute__((noinline)) static bool report_cell(Report *report, const char *key)
{
    text_add(report->text, report->open[1].begun ? "," : "");
    report->open[1].begun = true;
    if (report->header)
        text_add(report->text, key);
    return !report->header;
}

static void report_literal(Report *report, const char *key, const char *bytes, size_t length)
{
    if (report->format != FORMAT_CSV)
        memcpy(report_member(report, key, length), bytes, length);
    else if (report_cell(report, key))
        text_add_bytes(report->text, bytes, length);
}

static void report_open(Report *report, const char *key, const char *brackets)
{
    if (report->format != FORMAT_CSV)
        *report_member(report, key, 1) = brackets[0];
    else if (report->depth > 0)
        report_cell(report, key);
    report->depth++;
    report->open[report->depth].closer = brackets[1];
    report->open[report->depth].begun = false;
    report->open[report->depth].item_break = 0;
}

void report_object(Report *report, const char *key)
{
    report_open(report, key, "{}");
}

void report_list(Report *report, const char *key)
{
    report_open(report, key, "[]");
}

void report_rows(Report *report, const char *key, int indent)
{
    report_list(report, key);
    report->open[report->depth].item_break = 1 + indent;
}

void report_break(Report *report, int indent)
{
    report->next_break = 1 + indent;
}

void report_section(Report *report, const char *key)
{
    report_break(report, report->depth);
    report_rows(report, key, report->depth + 1);
}

void report_end(Report *report)
{
    if (report->format != FORMAT_CSV) {
        if (report->next_break > 0)
            text_printf(report->text, "\n%*s", report->next_break - 1, "");
        *text_extend(report->text, 1) = report->open[report->depth].closer;
    } else if (report->depth > 1) {
        text_add_csv(report->text, report->header ? "" : text_string(&report->cell));
        text_free(&report->cell);
    }
    report->next_break = 0;
    if (--report->depth > 0)
        return;
    *text_extend(report->text, 1) = '\n';
    report->header = false;
}

void report_json(Report *report, const char *key, const char *json)
{
    report_literal(report, key, json, strlen(json));
}

void report_null(Report *report, const char *key)
{
    report_json(report, key, report->format == FORMAT_CSV ? "" : "null");
}

void report_flag(Report *report, const char *key, bool value)
{
    report_json(report, key, value ? "true" : "false");
}

void report_scaled(Report *report, const char *key, int64_t value, int32_t scale)
{
    char digits[NUMBER_SIZE];
    report_json(report, key, number_format(value, scale, digits));
}

void report_int(Report *report, const char *key, int64_t value)
{
    report_scaled(report, key, value, 1);
}

void report_real(Report *report, const char *key, double value)
{
    if (isfinite(value))
        report_scaled(report, key, llround(value * REAL_SCALE), REAL_SCALE);
    else
        report_null(report, key);
}

void report_text(Report *report, const char *key, const char *value)
{
    if (!value) {
        report_null(report, key);
    } else if (report->format != FORMAT_CSV) {
        report_member(report, key, 0);
        text_add_json(report->text, value);
    } else if (report->depth > 1) {
        text_printf(&report->cell, "%s%s", report->cell.length > 0 ? " " : "", value);
    } else if (report_cell(report, key)) {
        text_add_csv(report->text, value);
    }
}

void report_printf(Report *report, const char *key, const char *format, ...)
{
    Text value = { 0 };
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&value, format, arguments);
    va_end(arguments);
    report_text(report, key, text_string(&value));
    text_free(&value);
}
