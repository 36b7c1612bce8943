#include "cli/screen.h"
#include "ui/title_screen.h"

static int menu_run(const Args *args)
{
    App *app = screen_open(args);
    if (!app)
        return STATUS_FAILED;
    app->arcade = args_count(args, "arcade") > 0;
    title_screen_run(app);
    app_close(app);
    return STATUS_OK;
}

static const Option OPTIONS[] = {
    /* main.c acts on this one first. */
    { "arcade", OPTION_FLAG, .help = "for strangers over SSH: no files, network or shell" },
    FIGHT_OPTIONS,
    { 0 },
};

const Command command_menu = {
    .name = "menu",
    .summary = "open the main menu, as with no command",
    .options = OPTIONS,
    .run = menu_run,
};
