#include "base/clock.h"
#include "base/number.h"
#include "batch/workload.h"
#include "cli/output.h"
#include "report/page.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

static const char *const HEADINGS[] = { "workload", "ticks",  "ticks/s",
                                        "ns/tick",  "rounds", "projectiles" };

static void bench_add(Report *report, Table *table, Workload workload, int64_t ticks,
                      double seconds, const WorkloadTally *tally)
{
    const double speed = (double)ticks / seconds;
    char projectiles[NUMBER_SIZE];
    snprintf(projectiles, sizeof projectiles, "%.1f", (double)tally->projectiles / (double)ticks);
    if (report->format == FORMAT_JSON) {
        report_object(report, NULL);
        report_text(report, "name", WORKLOAD_NAMES[workload]);
        report_int(report, "ticks", ticks);
        report_int(report, "ticks_per_second", llround(speed));
        report_int(report, "rounds", tally->rounds);
        report_json(report, "projectiles", projectiles);
        report_printf(report, "hash", "%016" PRIx64, tally->hash);
        report_end(report);
        return;
    }
    table_cell(table, "%s", WORKLOAD_NAMES[workload]);
    table_cell(table, "%" PRId64, ticks);
    table_cell(table, "%.0f", speed);
    table_cell(table, "%.1f", 1e9 / speed);
    table_cell(table, "%" PRId64, tally->rounds);
    table_cell(table, "%s", projectiles);
}

/* The tournament workload takes those rules, unless others are named. */
static bool bench_time(const Args *args, const GameData *data, Workload workload,
                       WorkloadTally *tally, double *seconds, Problems *problems)
{
    DataOptions options = args->data;
    options.rules = WORKLOAD_NAMES[WORKLOAD_TOURNAMENT];
    data = workload == WORKLOAD_TOURNAMENT && !args->data.rules ? game_data_load(&options, problems)
                                                                : game_data_retain(data);
    const Micros start = clock_now();
    const bool ran = data && workload_run(workload, &data->rules, args_number(args, "ticks"),
                                          args->seed, tally, problems);
    *seconds = (double)(clock_now() - start + 1) / MICROS_PER_SECOND;
    game_data_release(data);
    return ran;
}

static int bench_run(const Args *args)
{
    const GameData *data = output_load_data(args);
    if (!data)
        return STATUS_FAILED;
    const int64_t ticks = args_number(args, "ticks");
    Problems problems = { 0 };
    Text text = { 0 };
    Report report = { .text = &text, .format = (Format)args_choice(args, "format") };
    Table table = { 0 };
    for (int i = 0; i < COUNT_OF(HEADINGS); i++)
        table_column(&table, i == 0 ? COLUMN_TEXT : COLUMN_NUMBER, HEADINGS[i]);
    if (report.format == FORMAT_JSON) {
        report_object(&report, NULL);
        report_rows(&report, "workloads", 2);
    }
    for (Workload workload = 0; workload < WORKLOAD_COUNT && output_write(&text); workload++) {
        if (args_count(args, "workload") > 0 && args_choice(args, "workload") != (int)workload)
            continue;
        WorkloadTally tally = { 0 };
        double seconds = 0;
        if (bench_time(args, data, workload, &tally, &seconds, &problems))
            bench_add(&report, &table, workload, ticks, seconds, &tally);
    }
    report_break(&report, 0);
    while (report.depth > 0)
        report_end(&report);
    page_table(&report, &table);
    output_write(&text);
    text_free(&text);
    game_data_release(data);
    return output_problems(&problems);
}

static const Option OPTIONS[] = {
    { "ticks", OPTION_NUMBER, "N", .min = 1, .max = 1000000000000, .fallback = 1000000,
      .help = "ticks for each workload" },
    { "workload", OPTION_CHOICE, .names = WORKLOAD_NAMES, .help = "run only this one" },
    { "format", OPTION_CHOICE, .names = FORMATS_WITHOUT_CSV, .help = "how to print it" },
    { 0 },
};

const Command command_bench = {
    .name = "bench",
    .summary = "step the sim on one core and report its speed",
    .options = OPTIONS,
    .run = bench_run,
};
