#include "analysis/frames_report.h"
#include "cli/output.h"

static void frames_print(const Rules *rules, int first, int end, int defender, Format format,
                         bool listed)
{
    Text text = { 0 };
    Report report = { .text = &text, .format = format, .header = true };
    if (format == FORMAT_JSON && listed) {
        report_object(&report, NULL);
        report_rows(&report, "fighters", 0);
    }
    for (int fighter = first; fighter < end && output_write(&text); fighter++) {
        if (defender == NONE)
            frames_report(&report, rules, frames_of(rules, fighter));
        else
            frames_report_against(&report, rules, fighter, defender);
    }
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
    const char *against = args_text(args, "against");
    const int defender = against ? output_find_fighter(data, against) : NONE;
    const bool found = first != NONE && (!against || defender != NONE);
    if (found)
        frames_print(&data->rules, first, all ? data->rules.fighter_count : first + 1, defender,
                     (Format)args_choice(args, "format"), all);
    game_data_release(data);
    return found ? STATUS_OK : STATUS_USAGE;
}

static const Option OPTIONS[] = {
    { "against", OPTION_FIGHTER, "ID",
      .help = "the defender; adds its best punishes, and the gaps on block" },
    { "format", OPTION_CHOICE, .names = FORMATS_WITH_CSV, .help = "how to print it" },
    { 0 },
};

const Command command_frames = {
    .name = "frames",
    .summary = "print frame data, measured by running the sim",
    .details = "Each move is done to a mirror of its fighter, unless another defender is given.\n"
               "With no ID, every fighter is listed. ringside-scenario(5) explains the figures.",
    .operands = "[ID]",
    .max_operands = 1,
    .options = OPTIONS,
    .run = frames_run,
};
