#include "base/names.h"
#include "batch/comparison.h"
#include "batch/comparison_table.h"
#include "cli/batches.h"
#include "cli/output.h"
#include "cli/reports.h"
#include "load/find.h"

static const Option OPTIONS[] = {
    RUN_OPTIONS,
    REPORT_OPTIONS,
    { 0 },
};

static bool compare_is_rule_set(const DataOptions *options, const char *name)
{
    char names[MAX_RULE_SETS][ID_SIZE];
    for (int i = data_options_rule_sets(options, names) - 1; i >= 0; i--) {
        if (names_equal(names[i], name))
            return true;
    }
    return false;
}

/* A folder stands where --data would, and a rule set's name where --rules would. */
static int compare_load(const Args *args, const char *name, BatchRun *run)
{
    Args layered = *args;
    if (!file_is_folder(name) && compare_is_rule_set(&args->data, name)) {
        if (args->data.rules)
            return args_usage_error(args, "%s takes the place of --rules", name);
        layered.data.rules = name;
    } else {
        if (args->data.folder)
            return args_usage_error(args, "%s takes the place of --data", name);
        layered.data.folder = name;
    }
    const GameData *data = output_load_data(&layered);
    run->data[run->variant_count++] = data;
    return data ? STATUS_OK : STATUS_FAILED;
}

static void compare_note_absentees(const Args *args, const BatchRun *run)
{
    for (int i = 0; i < MAX_VARIANTS; i++) {
        const Rules *rules = &run->data[i]->rules;
        const Rules *other = &run->data[1 - i]->rules;
        for (int kind = 0; kind < rules->fighter_count; kind++) {
            const char *id = rules->names.fighters[kind].id;
            const int32_t twin = rules_find_fighter(other, id);
            if (!rules->fighters[kind].enemy && (twin == NONE || other->fighters[twin].enemy))
                output_note("%s is left out: only %s has it", id, args->operands[i]);
        }
    }
}

static int compare_play(const Args *args, BatchRun *run)
{
    if (run->batches[0]->plan.round_robin && !args_text(args, "fighters"))
        compare_note_absentees(args, run);
    const int played = batches_run(args, run);
    Comparison *comparison = comparison_new(run, args->operands);
    Text text = { 0 };
    Report report = reports_start(args, &text, FORMAT_TABLE);
    if (report.format == FORMAT_JSON || report.format == FORMAT_CSV)
        comparison_report(&report, comparison);
    else
        comparison_page(&report, comparison);
    comparison_free(comparison);
    const int reported = reports_deliver(args, &text, batch_is_partial(run->batches[0]));
    return played != STATUS_OK ? played : reported;
}

static int compare_run(const Args *args)
{
    BatchPlan plan;
    BatchRun *run = memory_new(1, sizeof *run);
    int status = batches_read_options(args, &plan, run);
    for (int i = 0; status == STATUS_OK && i < MAX_VARIANTS; i++)
        status = compare_load(args, args->operands[i], run);
    if (status == STATUS_OK)
        status = batches_prepare(args, &plan, run);
    if (status == STATUS_OK)
        status = compare_play(args, run);
    batches_free(run);
    return status;
}

const Command command_compare = {
    .name = "compare",
    .summary = "show what a change of data does to frame data and win rates",
    .details = "A and B are data folders, or rule sets such as default and tournament. Both play\n"
               "the same seeds, in a round robin unless a pair is given. See ringside-sim(7).",
    .operands = "A B",
    .min_operands = 2,
    .max_operands = 2,
    .options = OPTIONS,
    .run = compare_run,
};
