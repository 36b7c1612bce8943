#include "base/names.h"
#include "cli/output.h"
#include "cli/screen.h"
#include "export/clip.h"
#include "match/replay.h"
#include "scenario/scenario.h"

#include <locale.h>
#include <string.h>

enum {
    MOST_COLUMNS = 300,
    MOST_ROWS = 100,
    TICKS_PER_MINUTE = SIXTY * TICKS_PER_SECOND,
};

typedef struct {
    const char *suffix;
    void (*write)(const Clip *clip, Match *match, Text *out);
    int most_minutes;
} ClipFormat;

static const ClipFormat FORMATS[] = { { ".cast", cast_write, 60 }, { ".svg", svg_write, 5 } };

static const Option OPTIONS[] = {
    { "output", OPTION_FILE, "NAME", .help = "the file to write: NAME.cast or NAME.svg" },
    { "from", OPTION_NUMBER, "TICK", .max = INT32_MAX, .help = "the first tick to draw" },
    { "to", OPTION_NUMBER, "TICK", .max = INT32_MAX,
      .help = "the last tick; the file's if absent" },
    { "meter", OPTION_FLAG, .help = "add the frame meter" },
    { "boxes", OPTION_FLAG, .help = "show hitboxes, hurtboxes and states" },
    { "width", OPTION_NUMBER, "COLUMNS", .min = APP_MIN_WIDTH, .max = MOST_COLUMNS,
      .fallback = APP_MIN_WIDTH, .help = "the picture's width" },
    { "height", OPTION_NUMBER, "ROWS", .min = APP_MIN_HEIGHT, .max = MOST_ROWS,
      .fallback = APP_MIN_HEIGHT, .help = "its height, without the meter" },
    STAGE_OPTION,
    { 0 },
};

static const ClipFormat *export_format(const char *path)
{
    const char *suffix = path ? strrchr(path, '.') : NULL;
    for (int i = 0; suffix && i < COUNT_OF(FORMATS); i++)
        if (names_equal(suffix, FORMATS[i].suffix))
            return &FORMATS[i];
    return NULL;
}

static int export_match(const Args *args, Clip *clip, Match *match, Problems *problems)
{
    const char *path = args_text(args, "output");
    const ClipFormat *format = export_format(path);
    const Ticks last = match_length(match) - 1;
    clip->from = (Ticks)args_number(args, "from");
    clip->to = args_count(args, "to") ? int_min((Ticks)args_number(args, "to"), last) : last;
    if (last < 0)
        return output_error("%s has no ticks to draw", args->operands[0]);
    if (clip->from > clip->to)
        return args_usage_error(args, "--from %d is after the last tick, %d", clip->from, clip->to);
    if (clip->to - clip->from >= format->most_minutes * TICKS_PER_MINUTE)
        return args_usage_error(args, "a %s holds up to %d ticks; pick them with --from and --to",
                                format->suffix, format->most_minutes * TICKS_PER_MINUTE);
    Text file = { 0 };
    format->write(clip, match, &file);
    const bool written = file_replace(path, file.bytes, file.length, problems);
    text_free(&file);
    return written ? STATUS_OK : STATUS_FAILED;
}

static int export_file(const Args *args, const GameData *data, Clip *clip, Problems *problems)
{
    const char *path = strcmp(args->operands[0], "-") == 0 ? "/dev/stdin" : args->operands[0];
    Text bytes = { 0 };
    Scenario *scenario = NULL;
    Match *match = NULL;
    ReplayReport report;
    const bool read = file_read_bytes(path, REPLAY_MAX_BYTES, &bytes, problems);
    if (read && replay_recognise(bytes.bytes, bytes.length))
        match = replay_read(path, bytes.bytes, bytes.length, &report, problems);
    else if (read)
        scenario =
            scenario_read_bytes(path, &bytes, data, args->has_seed ? &args->seed : NULL, problems);
    if (scenario) {
        match = scenario_match(scenario);
        clip->caption = scenario->about[0] ? scenario->about : NULL;
    }
    const int status = match ? export_match(args, clip, match, problems) : STATUS_FAILED;
    match_free(match);
    scenario_free(scenario);
    text_free(&bytes);
    return status;
}

static int export_run(const Args *args)
{
    if (!export_format(args_text(args, "output")))
        return args_usage_error(args, "give --output a name that ends in .cast or .svg");
    /* The file is UTF-8 whatever the locale, and its wide characters must be measured. */
    setlocale(LC_CTYPE, "C.UTF-8");
    const GameData *data = output_load_data(args);
    Problems problems = { 0 };
    char stage[ID_SIZE];
    int status = STATUS_FAILED;
    if (data && screen_read_stage(args, data, stage) &&
        file_check_writable(args_text(args, "output"), &problems)) {
        Clip clip = { .width = (int)args_number(args, "width"),
                      .height = (int)args_number(args, "height"),
                      .meter = args_count(args, "meter") > 0,
                      .boxes = args_count(args, "boxes") > 0,
                      .scenery = data->art->stage,
                      .stage = backdrop_choose(&data->art->backdrops, stage, args->seed) };
        status = export_file(args, data, &clip, &problems);
    }
    output_problems(&problems);
    game_data_release(data);
    return status;
}

const Command command_export = {
    .name = "export",
    .summary = "draw a replay or a scenario as an asciicast or an SVG",
    .details = "An SVG loops, or is a still if --from and --to are the same tick. Ticks count as\n"
               "in trace and the lab. A FILE of - is standard input.",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPTIONS,
    .run = export_run,
};
