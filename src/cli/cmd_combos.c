#include "analysis/combos.h"
#include "analysis/combos_report.h"
#include "cli/output.h"

typedef struct {
    const GameData *data;
    const char *folder; /* or NULL */
    bool trials;
    int depth; /* the least that any search reached */
    Text text;
    Report report;
    Problems problems;
} Listing;

static void combos_list(Listing *listing, const ComboQuery *query)
{
    const Rules *rules = &listing->data->rules;
    ComboList list = { 0 };
    combos_search(rules, query, &list);
    listing->depth = int_min(listing->depth, list.depth);
    if (listing->report.format != FORMAT_JSON)
        combos_report_page(&listing->report, rules, query->fighter, query->defender, &list);
    for (int i = 0; i < list.count; i++) {
        char path[PATH_SIZE];
        const bool written =
            listing->folder && listing->problems.errors == 0 &&
            (listing->trials ? combos_write_trial : combos_write)(
                listing->data, &list.findings[i], listing->folder, i + 1, path, &listing->problems);
        if (listing->report.format == FORMAT_JSON)
            combos_report_route(&listing->report, rules, &list.findings[i], written ? path : NULL);
    }
    combo_list_free(&list);
}

static int combos_run_on(const Args *args, const GameData *data)
{
    const char *against = args_text(args, "against");
    const bool all = args->operand_count == 0;
    const int first = all ? 0 : output_find_fighter(data, args->operands[0]);
    const int defender = against ? output_find_fighter(data, against) : first;
    if (first == NONE || defender == NONE)
        return STATUS_USAGE;
    const int depth = (int)args_number(args, "depth");
    Listing listing = { .data = data,
                        .report = { .text = &listing.text,
                                    .format = (Format)args_choice(args, "format") },
                        .folder = args_text(args, "write"),
                        .trials = args_count(args, "trials") > 0,
                        .depth = depth };
    if (listing.trials && !listing.folder) {
        problems_error(&listing.problems, IN_FILE("--trials"), NULL, "it needs --write DIR");
        output_problems(&listing.problems);
        return STATUS_USAGE;
    }
    if (listing.folder && !file_make_folder(listing.folder, &listing.problems))
        return output_problems(&listing.problems);

    Report *report = &listing.report;
    if (report->format == FORMAT_JSON) {
        report_object(report, NULL);
        report_rows(report, "combos", 2);
    }
    const int end = all ? data->rules.fighter_count : first + 1;
    for (int fighter = first; fighter < end && output_write(&listing.text); fighter++)
        combos_list(&listing, &(ComboQuery){ fighter, against ? defender : fighter, depth,
                                             args_count(args, "sequences") > 0 });
    if (report->format == FORMAT_JSON) {
        report_break(report, 0);
        report_end(report);
        report_int(report, "depth", listing.depth);
        report_end(report);
    }
    output_write(&listing.text);
    text_free(&listing.text);
    return output_problems(&listing.problems);
}

static int combos_run(const Args *args)
{
    const GameData *data = output_load_data(args);
    const int status = data ? combos_run_on(args, data) : STATUS_FAILED;
    game_data_release(data);
    return status;
}

static const Option OPTIONS[] = {
    { "against", OPTION_FIGHTER, "ID", .help = "the defender, in place of a mirror" },
    { "depth", OPTION_NUMBER, "N", .min = 2, .max = COMBOS_MAX_DEPTH,
      .fallback = COMBOS_DEFAULT_DEPTH, .help = "the most moves in a route" },
    { "sequences", OPTION_FLAG, .help = "also open with the hit that completes a named sequence" },
    { "write", OPTION_FOLDER, "DIR", .help = "save each combo there as a scenario" },
    { "trials", OPTION_FLAG, .help = "with --write, save them as trials for the dojo" },
    { "format", OPTION_CHOICE, .names = FORMATS_WITHOUT_CSV, .help = "how to print it" },
    { 0 },
};

const Command command_combos = {
    .name = "combos",
    .summary = "search for true combos and infinites",
    .details = "A combo is true if the defender cannot act between its hits. With no ID, every\n"
               "fighter is searched. ringside-scenario(5) says what the search covers.",
    .operands = "[ID]",
    .max_operands = 1,
    .options = OPTIONS,
    .run = combos_run,
};
