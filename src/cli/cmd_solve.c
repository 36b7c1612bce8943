#include "analysis/solution_report.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/reports.h"
#include "scenario/scenario.h"

#include <stdlib.h>

static int solve_read_lists(const Args *args, const char *lists[SIDES])
{
    for (int i = 0; i < args_count(args, "options"); i++) {
        const char *text = args_text_at(args, "options", i);
        text += text[0] == 'p' || text[0] == 'P';
        if ((text[0] != '1' && text[0] != '2') || text[1] != ':')
            return args_usage_error(args,
                                    "--options is a seat, 1 or 2, and its list, as in 1:jab,block");
        if (lists[text[0] - '1'])
            return args_usage_error(args, "--options gives seat %c twice", text[0]);
        lists[text[0] - '1'] = text + 2;
    }
    return STATUS_OK;
}

static int solve_match(const Args *args, const Match *match, const char *const lists[SIDES],
                       Problems *problems)
{
    const char *folder = args_text(args, "write");
    Solution *solution =
        solution_new(&match_data(match)->rules, match_world(match), lists, problems);
    if (!solution)
        return STATUS_FAILED;
    const bool solved =
        solution_finish(solution, (int)args_number(args, "depth"), progress_begin(args));
    int status = progress_end(0);
    if (!solved && status == STATUS_OK)
        status = output_error("lp_solve found no answer for this table");
    if (solved && folder && !solution_write_cells(solution, match, folder, problems))
        status = STATUS_FAILED;
    if (status == STATUS_OK) {
        Text text = { 0 };
        Report report = reports_start(args, &text, FORMAT_TABLE);
        solution_report(&report, solution);
        status = reports_deliver(args, &text, false);
    }
    free(solution);
    return status;
}

static int solve_run(const Args *args)
{
    const char *path = args->operands[0];
    const char *lists[SIDES] = { 0 };
    int status = solve_read_lists(args, lists);
    if (status == STATUS_OK)
        status = reports_check_writable(args_text(args, "output"));
    if (status != STATUS_OK)
        return status;

    Problems problems = { 0 };
    Text bytes = { 0 };
    const GameData *data = output_load_data(args);
    Scenario *scenario = data && file_read_bytes(path, SCENARIO_MAX_BYTES, &bytes, &problems)
                             ? scenario_read_bytes(path, &bytes, data,
                                                   args->has_seed ? &args->seed : NULL, &problems)
                             : NULL;
    status = STATUS_FAILED;
    if (scenario) {
        Match *match = scenario_match(scenario);
        match_seek(match, match_length(match));
        status = solve_match(args, match, lists, &problems);
        match_free(match);
    }
    output_problems(&problems);
    scenario_free(scenario);
    game_data_release(data);
    text_free(&bytes);
    return status;
}

static const Option OPTIONS[] = {
    { "options", OPTION_TEXT, "SEAT:LIST", .repeats = true,
      .help = "only these for a seat, as in 2:block,jab,throw@6" },
    { "depth", OPTION_NUMBER, "N", .min = 1, .max = SOLUTION_MAX_DEPTH, .fallback = 1,
      .help = "2 adds the worth of the situation that results" },
    { "write", OPTION_FOLDER, "DIR", .help = "save each cell there as a scenario" },
    JOBS_OPTION,
    { "format", OPTION_CHOICE, .names = FORMATS_WITHOUT_CSV, .help = "how to print it" },
    { "output", OPTION_FILE, "FILE", .help = "write it to a file, whole or not at all" },
    { "colour", OPTION_CHOICE, .names = WHEN_NAMES, .help = "when to colour the table" },
    { 0 },
};

const Command command_solve = {
    .name = "solve",
    .summary = "find each side's best mix of options at the end of a scenario",
    .details = "Each pair of options is played out in the sim, with the best follow-up or\n"
               "punish. ringside-solve(7) has a tutorial, and says what the answer assumes.",
    .operands = "SCENARIO",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPTIONS,
    .run = solve_run,
};
