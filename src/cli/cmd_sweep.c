#include "batch/sweep.h"
#include "cli/batches.h"
#include "cli/output.h"
#include "cli/reports.h"

static int sweep_play(const Args *args, BatchRun *run)
{
    Problems problems = { 0 };
    Sweep *sweep = sweep_new(run, args_text(args, "vary"), &problems);
    if (!sweep) {
        output_problems(&problems);
        return STATUS_USAGE;
    }
    run->pool = progress_begin(args);
    sweep_run(sweep, run, &problems);
    const int stopped = progress_end(run->played);
    const int played = output_problems(&problems);
    const bool partial = sweep->count < sweep->planned;
    Text text = { 0 };
    Report report = reports_start(args, &text, FORMAT_TABLE);
    sweep_report(&report, sweep);
    sweep_free(sweep);
    const int reported = reports_deliver(args, &text, partial);
    return partial ? stopped : int_max(played, reported);
}

static int sweep_command(const Args *args)
{
    if (!args_text(args, "vary"))
        return args_usage_error(args, "sweep needs --vary PATH=LOW:HIGH");
    return batches_with_data(args, sweep_play);
}

static const Option OPTIONS[] = {
    { "vary", OPTION_TEXT, "PATH=LOW:HIGH[:STEP]",
      .help = "the value, as in fighters.bull.hp=80:120" },
    RUN_OPTIONS,
    REPORT_OPTIONS,
    { 0 },
};

const Command command_sweep = {
    .name = "sweep",
    .summary = "plot win rate and frame data against one value",
    .details =
        "Every step plays the same seeds, in a round robin unless a pair is given. It marks\n"
        "where a link, a punish or an infinite comes or goes. See ringside-balance(7).",
    .options = OPTIONS,
    .run = sweep_command,
};
