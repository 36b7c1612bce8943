/* A batch from the command line, for the commands that play them. */
#ifndef CLI_BATCHES_H
#define CLI_BATCHES_H

#include "batch/batch_run.h"
#include "cli/progress.h"

#define BATCHES_EXPECTED "expected either --p1 ID --p2 ID, or --all, or --fighters LIST"

/* Rows for a command's options. */
/* clang-format off */
#define FIELD_OPTIONS \
    { "fighters", OPTION_TEXT, "LIST", .help = "a round robin of these, as in dragon,bull,blade" }, \
    { "styles", OPTION_TEXT, "LIST", .help = "play once for each CPU, as in balanced,search:0.5" }, \
    { "cpu", OPTION_TEXT, "SEAT[:SPEC]", .repeats = true, \
      .help = "a seat's CPU, as in 2:0.5 or 1:rushdown:0.8; balanced:1 unless given" }, \
    { "bot", OPTION_TEXT, "SEAT:COMMAND", .repeats = true, \
      .help = "let a program play a seat, through JSON lines" }, \
    { "bot-timeout", OPTION_NUMBER, "MS", .min = 1, .max = 3600000, .fallback = 1000, \
      .help = "how long a program may take to answer" }, \
    JOBS_OPTION
#define RUN_OPTIONS \
    { "p1", OPTION_FIGHTER, "ID", .help = "the fighter in seat 1" }, \
    { "p2", OPTION_FIGHTER, "ID", .help = "the fighter in seat 2" }, \
    { "all", OPTION_FLAG, .help = "play a round robin of the versus fighters" }, \
    { "matches", OPTION_NUMBER, "N", .min = 1, .max = MAX_BATCH_MATCHES, .fallback = 100, \
      .help = "matches for each pair" }, \
    FIELD_OPTIONS
/* clang-format on */

/* These return a status, and have printed the reason for any but STATUS_OK. */
int batches_read_options(const Args *args, BatchPlan *plan, BatchRun *run);

/* Makes a batch for each of the run's data, among the fighters that all of them have. */
int batches_prepare(const Args *args, const BatchPlan *plan, BatchRun *run);

/* A signal stops it, and gives 128 plus the signal's number; there is then still a report. */
int batches_run(const Args *args, BatchRun *run);

/* Reads the options, loads the data and prepares a run of it, for `play` to use. */
int batches_with_data(const Args *args, int (*play)(const Args *args, BatchRun *run));

void batches_free(BatchRun *run); /* and its batches and data */

#endif
