#include "base/memory.h"
#include "cli/output.h"
#include "cli/screen.h"
#include "ui/ladder/ladder_screen.h"

#include <stdlib.h>

static const Option OPTIONS[] = {
    { "p1", OPTION_FIGHTER, "ID", .help = "your fighter, in place of the select screen" },
    ARCADE_OPTION,
    FIGHT_OPTIONS,
    { 0 },
};

static int ladder_run(const Args *args)
{
    App *app = screen_load(args);
    if (!app)
        return STATUS_FAILED;
    Problems *problems = memory_new(1, sizeof *problems);
    const LadderOptions options = { args_text(args, "p1"), args->data.rules != NULL };
    app->arcade = args_count(args, "arcade") > 0;
    const bool opened =
        (!options.fighter ||
         game_data_fighter(app->data, options.fighter, IN_FILE("--p1"), NULL, problems) != NONE) &&
        screen_take_over(app, args);
    if (opened)
        ladder_screen_open(app, &options, problems);
    app_close(app);
    const int status = output_problems(problems);
    free(problems);
    return opened ? status : STATUS_FAILED;
}

const Command command_ladder = {
    .name = "ladder",
    .summary = "climb a ladder of CPU opponents to its boss",
    .details = "It is played under the rules that ladder.json names, unless --rules is given. The "
               "score and the file are described in ringside-ladder(7).",
    .options = OPTIONS,
    .run = ladder_run,
};
