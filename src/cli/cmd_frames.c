#include "analysis/frames_report.h"
#include "cli/output.h"

static void frames_print(const Rules *rules, int first, int end, Format format, bool listed)
{
    Text text = { 0 };
    Report report = { .text = &text, .format = format, .header = true };
    if (format == FORMAT_JSON && listed) {
        report_object(&report, NULL);
        report_rows(&report, "fighters", 0);
    }
    for (int fighter = first; fighter < end && output_write(&text); fighter++)
        frames_report(&report, rules, frames_of(rules, fighter));
    report_break(&report, 0);
    while (report.depth > 0)
        report_end(&report);
    output_write(&text);
    text_free(&text);
}

static int frames_run(const Args *args)
{
    const GameData *data = output_load_data(args);
    if (!data)
        return STATUS_FAILED;
    const bool all = args->operand_count == 0;
    const int first = all ? 0 : output_find_fighter(data, args->operands[0]);
    if (first != NONE)
        frames_print(&data->rules, first, all ? data->rules.fighter_count : first + 1,
                     (Format)args_choice(args, "format"), all);
    game_data_release(data);
    return first != NONE ? STATUS_OK : STATUS_USAGE;
}

static const Option OPTIONS[] = {
    { "format", OPTION_CHOICE, .names = FORMATS_WITH_CSV, .help = "how to print it" },
    { 0 },
};

const Command command_frames = {
    .name = "frames",
    .summary = "print frame data, measured by running the sim",
    .details =
        "Each move is done to a mirror of its fighter. With no ID, every fighter is listed.\n"
        "ringside-scenario(5) explains the figures.",
    .operands = "[ID]",
    .max_operands = 1,
    .options = OPTIONS,
    .run = frames_run,
};
