#include "cli/output.h"
#include "cli/screen.h"
#include "match/replay.h"
#include "scenario/scenario.h"
#include "ui/lab/lab_screen.h"

#include <stdlib.h>
#include <sys/stat.h>

static const Option OPTIONS[] = {
    { "p1", OPTION_FIGHTER, "ID", .help = "the fighter that you drive" },
    { "p2", OPTION_FIGHTER, "ID", .help = "the dummy: any fighter or enemy" },
    { "record", OPTION_FILE, "FILE", .help = "write a replay as you go" },
    FIGHT_OPTIONS,
    { 0 },
};

/* An expectation that is not met is a reason to open a scenario, so it is only shown. */
static Lab *lab_open_scenario(const Args *args, App *app, const Text *bytes, Problems *problems)
{
    const char *path = args->operands[0];
    Scenario *scenario =
        scenario_read_bytes(path, bytes, app->data, args->has_seed ? &args->seed : NULL, problems);
    if (!scenario)
        return NULL;
    Lab *lab = lab_open(scenario_match(scenario), LAB_SCENARIO);
    if (scenario->about[0])
        app_notice(app, "%s", scenario->about);
    scenario_run(scenario, NULL, NULL, problems);
    scenario_free(scenario);
    return lab;
}

static Lab *lab_open_file(const Args *args, App *app, Problems *problems)
{
    const char *path = args->operands[0];
    Text bytes = { 0 };
    Lab *lab = NULL;
    if (!file_read_bytes(path, REPLAY_MAX_BYTES, &bytes, problems)) {
        lab = NULL;
    } else if (replay_recognise(bytes.bytes, bytes.length)) {
        ReplayReport report;
        Match *match = replay_read(path, bytes.bytes, bytes.length, &report, problems);
        lab = match ? lab_open(match, LAB_REPLAY) : NULL;
    } else {
        lab = lab_open_scenario(args, app, &bytes, problems);
    }
    text_free(&bytes);
    if (lab) {
        app_notice_problems(app, problems);
        problems_clear(problems);
    }
    return lab;
}

static Lab *lab_open_empty(const Args *args, const App *app)
{
    const char *first = args_text(args, "p1");
    const char *second = args_text(args, "p2");
    const int own = first ? output_find_fighter(app->data, first) : 0;
    const int dummy = second && own != NONE ? output_find_fighter(app->data, second) : own;
    return dummy == NONE ? NULL : lab_new(app->data, own, dummy, app->seed);
}

static int lab_show(const Args *args, App *app, Lab *lab, Problems *problems)
{
    LabOptions options = { 0 };
    if (!screen_take_over_recording(app, args, &options.recorder, problems))
        return STATUS_FAILED;
    lab_screen_run(app, lab, &options);
    recorder_close(options.recorder, lab->now.match, problems);
    return STATUS_OK;
}

static bool lab_is_same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return b && stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static int lab_run(const Args *args)
{
    const bool has_file = args->operand_count > 0;
    if (has_file && (args_text(args, "p1") || args_text(args, "p2")))
        return args_usage_error(args, "a file names its own fighters, so leave out --p1 and --p2");
    if (has_file && lab_is_same_file(args->operands[0], args_text(args, "record")))
        return args_usage_error(args, "--record would write over the file that is being opened");
    App *app = screen_load(args);
    if (!app)
        return STATUS_FAILED;
    Problems *problems = memory_new(1, sizeof *problems);
    Lab *lab = has_file ? lab_open_file(args, app, problems) : lab_open_empty(args, app);
    int status = has_file ? STATUS_FAILED : STATUS_USAGE;
    if (lab)
        status = lab_show(args, app, lab, problems);
    const bool has_new_folder = !args->data.folder && app->options.folder;
    char *folder = has_new_folder ? memory_string(app->options.folder) : NULL;
    lab_free(lab);
    app_close(app);
    if (folder)
        output_note("to use the values that you saved, add --data %s", folder);
    if (output_problems(problems) != STATUS_OK)
        status = STATUS_FAILED;
    free(folder);
    free(problems);
    return status;
}

const Command command_lab = {
    .name = "lab",
    .summary = "the training room and timeline, empty or on a scenario or a replay",
    .details = "Enter changes a number and runs your inputs again. Esc lists every command.\n"
               "ringside-lab(7) has a tutorial.",
    .operands = "[FILE]",
    .max_operands = 1,
    .options = OPTIONS,
    .run = lab_run,
};
