#include "cli/screen.h"
#include "ui/title_screen.h"

static int menu_run(const Args *args)
{
    App *app = screen_open(args);
    if (!app)
        return STATUS_FAILED;
    title_screen_run(app);
    app_close(app);
    return STATUS_OK;
}

const Command command_menu = {
    .name = "menu",
    .summary = "open the main menu, as with no command",
    .options = (const Option[]){ FIGHT_OPTIONS, { 0 } },
    .run = menu_run,
};
