#include "base/memory.h"
#include "base/number.h"
#include "cli/output.h"
#include "cli/screen.h"
#include "load/find.h"
#include "ui/campaign/campaign_screen.h"

#include <stdlib.h>

static const Option OPTIONS[] = {
    { "level", OPTION_TEXT, "N", .help = "go straight into a level, by its number or its id" },
    { "debug", OPTION_FLAG, .help = "start each level paused on its first tick" },
    { "record", OPTION_FILE, "FILE", .help = "write a replay as you play" },
    FIGHT_OPTIONS,
    { 0 },
};

static int campaign_read_level(const Args *args, const Rules *rules, int32_t *level,
                               Problems *problems)
{
    const char *text = args_text(args, "level");
    int64_t number = 0;
    if (rules->level_count == 0) {
        problems_error(problems, NOWHERE, NULL, "the data has no levels");
        return STATUS_FAILED;
    }
    if (!text)
        return STATUS_OK;
    const bool counts =
        number_parse(text, 1, &number) == NUMBER_OK && number >= 1 && number <= rules->level_count;
    *level = counts ? (int32_t)number - 1 : rules_find_level(rules, text);
    if (*level != NONE)
        return STATUS_OK;
    return args_usage_error(args, "--level %s: expected 1 to %d, or a level's id, such as %s", text,
                            rules->level_count, rules->names.levels[rules->level_count - 1].id);
}

static int campaign_play(const Args *args, App *app, CampaignOptions *options, Problems *problems)
{
    if (!screen_take_over_recording(app, args, &options->recorder, problems))
        return STATUS_FAILED;
    campaign_screen_open(app, options, problems);
    return STATUS_OK;
}

static int campaign_run(const Args *args)
{
    App *app = screen_load(args);
    if (!app)
        return STATUS_FAILED;
    Problems *problems = memory_new(1, sizeof *problems);
    CampaignOptions options = { .level = NONE, .debug = args_count(args, "debug") > 0 };
    int status = campaign_read_level(args, &app->data->rules, &options.level, problems);
    if (status == STATUS_OK)
        status = campaign_play(args, app, &options, problems);
    app_close(app);
    if (output_problems(problems) != STATUS_OK)
        status = STATUS_FAILED;
    free(problems);
    return status;
}

const Command command_campaign = {
    .name = "campaign",
    .summary = "play the campaign, alone or with a second player",
    .details = "Progress is saved as you go. The levels and their format are described in "
               "ringside-campaign(7).",
    .options = OPTIONS,
    .run = campaign_run,
};
