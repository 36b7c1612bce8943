#include "cli/output.h"
#include "cli/screen.h"
#include "match/replay.h"
#include "ui/lab/lab_screen.h"

#include <stdio.h>
#include <stdlib.h>

static const Option OPTIONS[] = {
    { "verify", OPTION_FLAG, .help = "check its hashes, with no terminal" },
    FIGHT_OPTIONS,
    { 0 },
};

static int replay_verify(const Match *match, const ReplayReport *report)
{
    if (report->first_difference != NONE)
        printf("differs: first at tick %d\n", report->first_difference);
    else
        printf("%s: %d ticks match\n", report->complete ? "ok" : "incomplete", match_length(match));
    return report->complete && report->first_difference == NONE ? STATUS_OK : STATUS_FAILED;
}

/* It takes the match over. The replay has its own rules, so it plays even if the data is broken. */
static int replay_watch(const Args *args, Match *match, const Problems *problems)
{
    Lab *lab = lab_open(match, LAB_REPLAY);
    App *app = screen_load(args);
    if (!app) {
        app = app_new(NULL, 1, NULL);
        app->options = args->data;
        app->data = game_data_retain(lab->edits.base);
    }
    const bool shown = screen_take_over(app, args);
    if (shown) {
        app_notice_problems(app, problems);
        lab_screen_run(app, lab, &(LabOptions){ .watching = true });
    }
    lab_free(lab);
    app_close(app);
    return shown ? STATUS_OK : STATUS_FAILED;
}

static int replay_run(const Args *args)
{
    Problems *problems = memory_new(1, sizeof *problems);
    ReplayReport report;
    Match *match = replay_read_file(args->operands[0], &report, problems);
    int status = STATUS_FAILED;
    if (match && args_count(args, "verify") > 0) {
        status = replay_verify(match, &report);
        match_free(match);
    } else if (match) {
        status = replay_watch(args, match, problems);
    }
    output_problems(problems);
    free(problems);
    return status;
}

const Command command_replay = {
    .name = "replay",
    .summary = "watch a replay, take over a seat in it, or check its hashes",
    .details = "The arrows seek, H takes over a seat, and Esc lists every command.\n"
               "With --verify it exits with 1 if the file is damaged or a tick differs.",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPTIONS,
    .run = replay_run,
};
