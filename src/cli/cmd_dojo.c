#include "base/memory.h"
#include "cli/output.h"
#include "cli/screen.h"
#include "dojo/course.h"
#include "ui/dojo/dojo_screen.h"

#include <stdlib.h>

static const Option OPTIONS[] = {
    ARCADE_OPTION,
    FIGHT_OPTIONS,
    { 0 },
};

static int dojo_run(const Args *given)
{
    Args args = *given;
    args.data.rules = args.data.rules ? args.data.rules : DOJO_RULES;
    App *app = screen_load(&args);
    if (!app)
        return STATUS_FAILED;
    Problems *problems = memory_new(1, sizeof *problems);
    app->arcade = args_count(&args, "arcade") > 0;
    const bool opened = screen_take_over(app, &args);
    if (opened)
        dojo_screen_open(app, args.operand_count > 0 ? args.operands[0] : NULL, problems);
    app_close(app);
    const int status = output_problems(problems);
    free(problems);
    return opened ? status : STATUS_FAILED;
}

const Command command_dojo = {
    .name = "dojo",
    .summary = "learn the game: lessons and combo trials",
    .details = "It is played under the tournament rules, unless --rules is given. NAME opens one "
               "lesson or trial, such as 01-spacing. ringside-dojo(7) says how to write your own.",
    .operands = "[NAME]",
    .max_operands = 1,
    .options = OPTIONS,
    .run = dojo_run,
};
