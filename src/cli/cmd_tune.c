#include "batch/tune.h"
#include "cli/batches.h"
#include "cli/output.h"
#include "cli/reports.h"
#include "load/data_copy.h"
#include "load/tunables.h"
#include "json/tree.h"

#include <string.h>
#include <strings.h>

/* The options that play the tuned folder: without any --set that would hide a tuned value. */
static DataOptions tune_options(const Args *args, const Tune *tune, const char *folder)
{
    DataOptions options = { .rules = args->data.rules, .folder = folder };
    for (int i = 0; i < args->data.set_count; i++) {
        const char *set = args->data.sets[i] + strspn(args->data.sets[i], " ");
        bool tuned = false;
        for (int j = 0; j < tune->variables.count; j++) {
            const char *path = tune->variables.items[j].path;
            tuned |= strncasecmp(set, path, strlen(path)) == 0 && strchr("= .", set[strlen(path)]);
        }
        if (!tuned)
            options.sets[options.set_count++] = set;
    }
    return options;
}

/* A value that a rule set gives is shifted, since a plain number over it draws a warning. */
static bool tune_save(const DataOptions *options, const Variable *variable, int32_t value,
                      Problems *problems)
{
    char path[PATH_SIZE];
    const GameData *data = game_data_load(options, problems);
    Tunables list = { 0 };
    if (data && tunables_folder(options, path) == LAYER_DATA)
        tunables_list(data, &list);
    const Tunable *now = tunables_find(&list, variable->path);
    const bool shifts = now && now->source && now->source->layer == LAYER_RULES;
    Text json = { 0 };
    text_add(&json, shifts ? "{ \"" JSON_SHIFT_KEY "\": " : "");
    text_add_scaled(&json, value - (shifts ? now->value : 0), variable->scale);
    text_add(&json, shifts ? " }" : "");
    const bool saved = data && tunables_save(options, variable->path, json.bytes, path, problems);
    text_free(&json);
    tunables_free(&list);
    game_data_release(data);
    return saved;
}

static bool tune_fill_folder(const Args *args, const Tune *tune, const char *folder,
                             Problems *problems)
{
    const DataOptions options = tune_options(args, tune, folder);
    bool ok = !args->data.folder || data_copy_all(args->data.folder, folder, problems);
    for (int i = 0; ok && i < tune->variables.count; i++)
        ok = !tune->written[i] ||
             tune_save(&options, &tune->variables.items[i], tune->setting.values[i], problems);
    const GameData *data = ok ? game_data_load(&options, problems) : NULL;
    ok = data && (data->rules_hash == tune->tuned->rules_hash ||
                  problems_error(problems, IN_FILE(args_text(args, "write")), NULL,
                                 "not written, since a --set would hide a tuned value"));
    game_data_release(data);
    return ok;
}

/* The folder appears whole or not at all. Its warnings are those of the data, given once already.
 */
static int tune_write(const Args *args, const Tune *tune)
{
    Problems problems = { 0 };
    char draft[PATH_SIZE];
    const char *folder = args_text(args, "write");
    if (data_copy_begin(folder, draft, &problems))
        data_copy_end(draft, tune_fill_folder(args, tune, draft, &problems) ? folder : NULL,
                      &problems);
    return problems.errors > 0 ? output_problems(&problems) : STATUS_OK;
}

static int tune_deliver(const Args *args, const Tune *tune, const Batch *batch)
{
    const int written = tune_write(args, tune);
    const DataOptions options = tune_options(args, tune, args_text(args, "write"));
    Text usage = { 0 };
    if (options.rules)
        text_printf(&usage, "--rules %s ", options.rules);
    text_printf(&usage, "--data %s", options.folder);
    for (int i = 0; i < options.set_count; i++)
        text_printf(&usage, " --set %s", options.sets[i]);
    Text text = { 0 };
    Report report = reports_start(args, &text, FORMAT_TABLE);
    tune_report(&report, tune, batch, written == STATUS_OK ? usage.bytes : NULL);
    text_free(&usage);
    const int reported = reports_deliver(args, &text, tune->outcome == TUNE_INTERRUPTED);
    if (tune->outcome == TUNE_OUT_OF_REACH)
        return output_error("the goal is out of reach");
    if (tune->outcome == TUNE_UNCONFIRMED)
        return output_error("the goal was not confirmed");
    return int_max(written, reported);
}

static int tune_read_options(const Args *args, const BatchRun *run, Tune *tune)
{
    Problems problems = { 0 };
    for (int i = 0; i < args_count(args, "vary"); i++)
        variables_add(&tune->variables, args_text_at(args, "vary", i), run->data[0],
                      run->batches[0], &problems);
    if (output_problems(&problems) != STATUS_OK)
        return STATUS_USAGE;
    const Evenness within = { (double)args_number(args, "within") / HUNDRED,
                              (double)args_number(args, "pairs-within") / HUNDRED,
                              (double)args_number(args, "styles-within") / HUNDRED };
    if (args_text(args, "chart") && within.pairs + within.styles > 0)
        return args_usage_error(args, "a --chart takes only --within");
    if (within.styles > 0 && run->batches[0]->plan.style_count == 0)
        return args_usage_error(args, "--styles-within needs --styles");
    tune->matches = args_number(args, "matches");
    if (args_text(args, "chart"))
        goals_read_chart(&tune->goals, args_text(args, "chart"), run->batches[0], within.fighters,
                         &problems);
    else
        goals_even(&tune->goals, run->batches[0], within);
    if (problems.errors == 0)
        data_copy_check(args_text(args, "write"), &problems);
    return output_problems(&problems);
}

static int tune_play(const Args *args, BatchRun *run)
{
    Tune *tune = memory_new(1, sizeof *tune);
    int status = tune_read_options(args, run, tune);
    if (status == STATUS_OK) {
        Problems problems = { 0 };
        run->pool = progress_begin(args);
        const bool ran = tune_run(tune, run, &problems);
        const int stopped = progress_end(run->played);
        output_problems(&problems);
        status = ran ? tune_deliver(args, tune, run->batches[0]) : STATUS_USAGE;
        status = ran && tune->outcome == TUNE_INTERRUPTED ? stopped : status;
    }
    tune_free(tune);
    return status;
}

static int tune_command(const Args *args)
{
    if (!args_text(args, "vary") || !args_text(args, "write"))
        return args_usage_error(args, "tune needs --vary PATH=LOW:HIGH and --write DIR");
    return batches_with_data(args, tune_play);
}

static const Option OPTIONS[] = {
    { "vary", OPTION_TEXT, "PATH=LOW:HIGH[:STEP]", .repeats = true,
      .help = "values that may change, as in 'fighters.*.hp=60:160'" },
    { "write", OPTION_FOLDER, "DIR", .help = "a new folder for the tuned data" },
    { "chart", OPTION_FILE, "FILE", .help = "wanted match-ups, in place of an even roster" },
    { "within", OPTION_NUMBER, "POINTS", .min = 1, .max = 15, .fallback = 3,
      .help = "how near its goal each win rate must end" },
    { "pairs-within", OPTION_NUMBER, "POINTS", .min = 0, .max = 45,
      .help = "how near 50% each match-up must end; 0 leaves them free" },
    { "styles-within", OPTION_NUMBER, "POINTS", .min = 0, .max = 45,
      .help = "the same for each fighter under each of --styles" },
    { "matches", OPTION_NUMBER, "N", .min = 0, .max = MAX_BATCH_MATCHES,
      .help = "matches for each pair in a trial; 0 is as many as --within needs" },
    FIELD_OPTIONS,
    REPORT_OPTIONS,
    { 0 },
};

const Command command_tune = {
    .name = "tune",
    .summary = "find the smallest change that evens the roster",
    .details =
        "It adds no infinite, confirms on a fresh seed, and prints patch notes. It exits with 1\n"
        "if the goal is out of reach. Ctrl-C keeps the best so far. See ringside-balance(7).",
    .options = OPTIONS,
    .run = tune_command,
};
