#include "cli/output.h"
#include "cli/screen.h"
#include "load/find.h"
#include "ui/clip_list.h"
#include "ui/poses_screen.h"

#include <unistd.h>

static void poses_print(const GameData *data, int fighter)
{
    const int looks = clip_list_look_count(data, fighter);
    Text text = { 0 };
    for (int look = 0; look < looks; look++) {
        ClipList list = clip_list_new(data, fighter, look);
        if (looks > 1)
            text_printf(&text, "Form %d, phase %d\n\n", list.variant.form + 1,
                        list.variant.phase + 1);
        clip_list_print(&list, APP_MIN_WIDTH, &text);
        clip_list_free(&list);
        if (!output_write(&text))
            break;
    }
    text_free(&text);
}

static int poses_show(const Args *args)
{
    App *app = screen_open(args);
    if (!app)
        return STATUS_FAILED;
    poses_screen_run(app, int_max(rules_find_fighter(&app->data->rules, args->operands[0]), 0));
    app_close(app);
    return STATUS_OK;
}

static int poses_run(const Args *args)
{
    const GameData *data = output_load_data(args);
    if (!data)
        return STATUS_FAILED;
    const int fighter = output_find_fighter(data, args->operands[0]);
    const bool on_screen = isatty(STDOUT_FILENO);
    if (fighter != NONE && !on_screen)
        poses_print(data, fighter);
    game_data_release(data);
    if (fighter == NONE)
        return STATUS_USAGE;
    return on_screen ? poses_show(args) : STATUS_OK;
}

const Command command_poses = {
    .name = "poses",
    .summary = "step through a fighter's clips, reloading as the art is saved",
    .details = "When the output is not a terminal, it prints every pose as text.",
    .operands = "ID",
    .min_operands = 1,
    .max_operands = 1,
    .run = poses_run,
};
