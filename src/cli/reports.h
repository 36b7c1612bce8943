/* Where and in what form sim, merge and compare report. */
#ifndef CLI_REPORTS_H
#define CLI_REPORTS_H

#include "batch/batch_report.h"
#include "cli/command.h"

extern const char *const WHEN_NAMES[];

/* Rows for a command's options. */
#define REPORT_OPTIONS                                                                             \
    { "format", OPTION_CHOICE, .names = FORMATS_WITH_CSV, .help = "how to print it" },             \
        { "output", OPTION_FILE, "FILE", .help = "write it to a file, whole or not at all" },      \
    {                                                                                              \
        "colour", OPTION_CHOICE, .names = WHEN_NAMES, .help = "when to colour the table"           \
    }
#define ROWS_OPTION                                                                                \
    {                                                                                              \
        "rows", OPTION_CHOICE, .names = BATCH_ROWS_NAMES, .help = "what each line of CSV is about" \
    }

/* Fails early on a file that a long run could not write at its end. NULL passes. */
int reports_check_writable(const char *path);

/* Its format is --format; or else what the name of --output implies; or else `usual`. */
Report reports_start(const Args *args, Text *text, Format usual);

/* To --output, or to stdout if there is none, the report is partial, or the file fails. */
int reports_deliver(const Args *args, Text *report, bool partial);

int reports_deliver_batch(const Args *args, const Batch *batch, Format usual);

#endif
