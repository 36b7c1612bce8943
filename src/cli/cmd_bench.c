#include "base/clock.h"
#include "batch/workload.h"
#include "cli/output.h"

#include <inttypes.h>

static void bench_add(Text *text, Format format, Workload workload, int64_t ticks, double seconds,
                      const WorkloadTally *tally)
{
    const double speed = (double)ticks / seconds;
    const double projectiles = (double)tally->projectiles / (double)ticks;
    if (format == FORMAT_JSON)
        text_printf(text,
                    "  {\"name\": \"%s\", \"ticks\": %" PRId64 ", \"ticks_per_second\": %.0f, "
                    "\"rounds\": %" PRId64 ", \"projectiles\": %.1f, \"hash\": \"%016" PRIx64 "\"}",
                    WORKLOAD_NAMES[workload], ticks, speed, tally->rounds, projectiles,
                    tally->hash);
    else
        text_printf(text, "%-8s %13" PRId64 " %12.0f %9.1f %9" PRId64 " %12.1f\n",
                    WORKLOAD_NAMES[workload], ticks, speed, 1e9 / speed, tally->rounds,
                    projectiles);
}

static int bench_run(const Args *args)
{
    const GameData *data = output_load_data(args);
    if (!data)
        return STATUS_FAILED;
    const Format format = (Format)args_choice(args, "format");
    const int64_t ticks = args_number(args, "ticks");
    Problems problems = { 0 };
    Text text = { 0 };
    if (format == FORMAT_JSON)
        text_add(&text, "{\"workloads\": [");
    else
        text_printf(&text, "%-8s %13s %12s %9s %9s %12s\n", "workload", "ticks", "ticks/s",
                    "ns/tick", "rounds", "projectiles");

    const char *separator = "\n";
    for (Workload workload = 0; workload < WORKLOAD_COUNT && output_write(&text); workload++) {
        if (args_count(args, "workload") > 0 && args_choice(args, "workload") != (int)workload)
            continue;
        WorkloadTally tally = { 0 };
        const Micros start = clock_now();
        if (!workload_run(workload, &data->rules, ticks, args->seed, &tally, &problems))
            continue;
        const double seconds = (double)(clock_now() - start + 1) / MICROS_PER_SECOND;
        text_add(&text, format == FORMAT_JSON ? separator : "");
        bench_add(&text, format, workload, ticks, seconds, &tally);
        separator = ",\n";
    }
    text_add(&text, format == FORMAT_JSON ? "\n]}\n" : "");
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
