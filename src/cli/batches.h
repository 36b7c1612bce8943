/* What sim, merge and compare share: their options, a run with its progress bar, and its report. */
#ifndef CLI_BATCHES_H
#define CLI_BATCHES_H

#include "cli/command.h"
#include "lab/batch_report.h"
#include "lab/batch_run.h"

extern const char *const WHEN_NAMES[];

/* Rows for a command's options. */
#define RUN_OPTIONS                                                                                \
    { "p1", OPTION_FIGHTER, "ID", .help = "the fighter in seat 1" },                               \
        { "p2", OPTION_FIGHTER, "ID", .help = "the fighter in seat 2" },                           \
        { "all", OPTION_FLAG, .help = "play a round robin of the versus fighters" },               \
        { "matches",                                                                               \
          OPTION_NUMBER,                                                                           \
          "N",                                                                                     \
          .min = 1,                                                                                \
          .max = MAX_BATCH_MATCHES,                                                                \
          .fallback = 100,                                                                         \
          .help = "matches for each pair" },                                                       \
        { "jobs",   OPTION_NUMBER,   "N",                                                          \
          .min = 0, .max = MAX_JOBS, .help = "matches to play at once; 0 is one for each core" },  \
        { "cpu", OPTION_TEXT, "SEAT[:SPEC]", .repeats = true,                                      \
          .help = "a seat's CPU, as in 2:0.5 or 1:rushdown:0.8; balanced:1 unless given" },        \
        { "bot", OPTION_TEXT, "SEAT:COMMAND", .repeats = true,                                     \
          .help = "let a program play a seat, through JSON lines" },                               \
    {                                                                                              \
        "bot-timeout", OPTION_NUMBER, "MS", .min = 1, .max = 3600000, .fallback = 1000,            \
                                            .help = "how long a program may take to answer"        \
    }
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

/* These return a status, and have printed the reason for any but STATUS_OK. */
int batches_read_options(const Args *args, BatchPlan *plan, BatchRun *run);

/* Makes a batch for each of the run's data, among the fighters that all of them have. */
int batches_prepare(const Args *args, const BatchPlan *plan, BatchRun *run);

/* Fails early on a file that a long run could not write at its end. NULL passes. */
int batches_check_writable(const char *path);

/* A signal stops it, and gives 128 plus the signal's number; there is then still a report. */
int batches_run(BatchRun *run);

void batches_free(BatchRun *run); /* and its batches and data */

/* --format; or else what the name of --output implies; or else `usual`. */
Format batches_format(const Args *args, Format usual);
bool batches_colour(const Args *args);

/* To --output, or to stdout if there is none, the report is partial, or the file fails. */
int batches_deliver(const Args *args, Text *report, bool partial);
int batches_report(const Args *args, const Batch *batch, Format usual);

#endif
