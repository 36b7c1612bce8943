#include "cli/output.h"
#include "match/replay.h"
#include "scenario/scenario.h"

#include <stdlib.h>
#include <string.h>

enum {
    WRITE_BYTES = 32 * KIB
};

typedef struct {
    bool quiet;
    Text lines;
    TraceTick tick;
} Tracer;

static bool trace_print(const TraceTick *tick, void *context)
{
    Tracer *tracer = context;
    if (!tracer->quiet)
        trace_add_line(&tracer->lines, tick);
    return tracer->lines.length < WRITE_BYTES || output_write(&tracer->lines);
}

static bool trace_print_match(const Match *match, void *context)
{
    Tracer *tracer = context;
    trace_take(&tracer->tick, match_data(match), match_bout(match));
    return trace_print(&tracer->tick, tracer);
}

static int trace_replay(const Args *args, const Text *bytes, Tracer *tracer, Problems *problems)
{
    if (args->data.rules || args->data.folder || args->data.set_count > 0 || args->has_seed)
        output_note("a replay has its own rules and seed, so those options do nothing here");
    ReplayReport report;
    Match *match = replay_read(args->operands[0], bytes->bytes, bytes->length, &report, problems);
    if (!match)
        return STATUS_FAILED;
    match_play(match, match_length(match), trace_print_match, tracer);
    match_free(match);
    return report.complete && report.first_difference == NONE ? STATUS_OK : STATUS_FAILED;
}

static int trace_scenario(const Args *args, const Text *bytes, Tracer *tracer, Problems *problems)
{
    const char *path = args->operands[0];
    const GameData *data = output_load_data(args);
    const uint64_t *seed = args->has_seed ? &args->seed : NULL;
    Scenario *scenario = data ? scenario_read_bytes(path, bytes, data, seed, problems) : NULL;
    const bool met = scenario && scenario_run(scenario, trace_print, tracer, problems);
    scenario_free(scenario);
    game_data_release(data);
    return met ? STATUS_OK : STATUS_FAILED;
}

static int trace_run(const Args *args)
{
    Tracer *tracer = memory_new(1, sizeof(*tracer));
    tracer->quiet = args_count(args, "quiet") > 0;
    Problems problems = { 0 };
    Text bytes = { 0 };
    int status = STATUS_FAILED;
    /* It is read once, so that it may be a pipe. */
    const char *path = strcmp(args->operands[0], "-") == 0 ? "/dev/stdin" : args->operands[0];
    if (file_read_bytes(path, REPLAY_MAX_BYTES, &bytes, &problems))
        status = replay_recognise(bytes.bytes, bytes.length)
                     ? trace_replay(args, &bytes, tracer, &problems)
                     : trace_scenario(args, &bytes, tracer, &problems);
    output_write(&tracer->lines);
    output_problems(&problems);
    text_free(&bytes);
    text_free(&tracer->lines);
    free(tracer);
    return status;
}

static const Option OPTIONS[] = {
    { "quiet", OPTION_FLAG, .help = "print no lines; only check" },
    { 0 },
};

const Command command_trace = {
    .name = "trace",
    .summary = "run a scenario or a replay, and print one JSON line for each tick",
    .details =
        "Exits with 1 if an expectation is not met, or if a replay is damaged or differs.\n"
        "A FILE of - is standard input. ringside-scenario(5) describes the files and the lines.",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPTIONS,
    .run = trace_run,
};
