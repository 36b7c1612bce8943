/* sim, and merge for its shards. */
#include "base/memory.h"
#include "base/number.h"
#include "batch/shard.h"
#include "cli/batches.h"
#include "cli/output.h"
#include "cli/reports.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const Option SIM_OPTIONS[] = {
    RUN_OPTIONS,
    { "shard", OPTION_TEXT, "I/N", .help = "play part I of N, and report it as JSON for merge" },
    { "match", OPTION_NUMBER, "N", .min = 1, .max = (int64_t)MAX_BATCH_MATCHES * MAX_BATCH_PAIRS,
      .help = "play only this match of the run" },
    { "record", OPTION_FILE, "FILE", .help = "write that match as a replay" },
    REPORT_OPTIONS,
    ROWS_OPTION,
    { 0 },
};

static int sim_read_shard(const Args *args, const char *text, BatchPlan *plan)
{
    char *first = memory_string(text);
    char *slash = strchr(first, '/');
    if (slash)
        *slash = '\0';
    const bool read = slash && number_parse(first, 1, &plan->shard) == NUMBER_OK &&
                      number_parse(slash + 1, 1, &plan->shards) == NUMBER_OK;
    free(first);
    if (!read || plan->shard < 1 || plan->shard > plan->shards || plan->shards > MAX_BATCH_SHARDS)
        return args_usage_error(args, "--shard %s: expected I/N, with I from 1 to N and N up to %d",
                                text, MAX_BATCH_SHARDS);
    if (plan->only)
        return args_usage_error(args,
                                "--match counts across the whole run, so it takes no --shard");
    return STATUS_OK;
}

static int sim_read_options(const Args *args, BatchRun *run)
{
    BatchPlan *plan = &run->batches[0]->plan;
    if (args_choice(args, "rows") == ROWS_STYLES && plan->style_count == 0)
        return args_usage_error(args, "--rows styles needs --styles");
    plan->only = args_number(args, "match");
    run->record = args_text(args, "record");
    const int64_t total = batch_size(run->batches[0]);
    if (run->record && !plan->only && (plan->round_robin || total > 1))
        return args_usage_error(args, "--record writes one match: choose it with --match N");
    if (plan->only > total)
        return args_usage_error(args, "--match %" PRId64 ": this run has only %" PRId64, plan->only,
                                total);
    const char *shard = args_text(args, "shard");
    return shard ? sim_read_shard(args, shard, plan) : STATUS_OK;
}

static int sim_play(const Args *args, BatchRun *run)
{
    if (sim_read_options(args, run) != STATUS_OK)
        return STATUS_USAGE;
    if (reports_check_writable(run->record) != STATUS_OK)
        return STATUS_FAILED;
    const int played = batches_run(args, run);
    const Format usual = args_count(args, "shard") > 0 ? FORMAT_JSON : FORMAT_TABLE;
    const int reported = reports_deliver_batch(args, run->batches[0], usual);
    return played != STATUS_OK ? played : reported;
}

static int sim_run(const Args *args)
{
    if (args_count(args, "p1") + args_count(args, "all") + args_count(args, "fighters") == 0)
        return args_usage_error(args, BATCHES_EXPECTED);
    return batches_with_data(args, sim_play);
}

const Command command_sim = {
    .name = "sim",
    .summary = "play bot matches in bulk, and report on balance",
    .details = "Give --p1 and --p2, --all, or --fighters. One seed gives the same report for any\n"
               "--jobs and any sharding. Ctrl-C reports what was played. See ringside-sim(7).",
    .options = SIM_OPTIONS,
    .run = sim_run,
};

static const Option MERGE_OPTIONS[] = {
    REPORT_OPTIONS,
    ROWS_OPTION,
    { 0 },
};

static int merge_run(const Args *args)
{
    Problems problems = { 0 };
    Batch *batch = merge_shards(args->operands, args->operand_count, &problems);
    output_problems(&problems);
    const int status = batch ? reports_deliver_batch(args, batch, FORMAT_TABLE) : STATUS_FAILED;
    free(batch);
    return status;
}

const Command command_merge = {
    .name = "merge",
    .summary = "join the shards of a sim into one report",
    .details = "The report is the one that a single run gives. Mixed, repeated, partial and\n"
               "damaged shards are refused, and missing ones are named. See ringside-sim(7).",
    .operands = "FILE...",
    .min_operands = 1,
    .max_operands = INT_MAX,
    .options = MERGE_OPTIONS,
    .run = merge_run,
};
