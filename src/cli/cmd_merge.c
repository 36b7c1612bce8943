#include "cli/output.h"
#include "cli/reports.h"
#include "lab/merge.h"

#include <limits.h>
#include <stdlib.h>

static const Option OPTIONS[] = {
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
    .options = OPTIONS,
    .run = merge_run,
};
