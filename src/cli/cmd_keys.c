#include "cli/screen.h"
#include "ui/keys_screen.h"

static int cmd_keys_run(const Args *args)
{
    App *app = screen_open_without_data(args);
    if (!app)
        return STATUS_FAILED;
    keys_screen_run(app);
    app_close(app);
    return STATUS_OK;
}

static const Option OPTIONS[] = { KEYS_OPTION, { 0 } };

const Command command_keys = {
    .name = "keys",
    .summary = "show what this terminal reports, and rebind keys",
    .details = "Keys are saved in ringside/keys.json under $XDG_CONFIG_HOME or ~/.config.\n"
               "See ringside-keys(7).",
    .options = OPTIONS,
    .run = cmd_keys_run,
};
