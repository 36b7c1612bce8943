#include "ui/desk_save.h"

#include "ui/app_data.h"
#include "ui/prompt.h"

#include <stdio.h>
#include <unistd.h>

bool desk_save_choose_folder(Desk *desk, const char *reason)
{
    App *app = desk->app;
    if (app->options.folder)
        return problems_error(&desk->problems, NOWHERE, NULL,
                              "%sEdits go to the --data folder, %s. To use another, copy it.",
                              reason, app->options.folder);
    char question[PROBLEM_LINE_SIZE];
    char folder[PATH_SIZE] = "ringside-data";
    snprintf(question, sizeof question,
             "%sSave into which folder? It holds only your changes, and --data loads it.", reason);
    return prompt_run(app, &desk->screen, question, folder, sizeof folder) && folder[0] &&
           file_make_folder(folder, &desk->problems) && app_use_folder(app, folder);
}

static bool desk_save_one(Desk *desk, Edit edit)
{
    App *app = desk->app;
    Lab *lab = desk->lab;
    char saved[PATH_SIZE];
    if (!edits_save(&lab->edits, &edit, &app->options, lab->origin != LAB_REPLAY, saved,
                    &desk->problems))
        return false;
    const GameData *disk = game_data_load(&app->options, &desk->problems);
    bool hidden = false;
    for (int i = 0; disk && i < disk->sources.count; i++)
        hidden |= source_sets(&disk->sources.items[i], edit.target);
    desk->disk_hash = disk ? disk->rules_hash : desk->disk_hash;
    game_data_release(disk);
    desk_say(desk, "Saved to %s%s", saved, hidden ? ", but --set hides it" : "");
    return true;
}

/* Two values may load only in one order, so each failure gets another go. */
void desk_save(Desk *desk, const Edit *only)
{
    const EditList *pending = &desk->lab->edits.pending;
    char folder[PATH_SIZE];
    tunables_folder(&desk->app->options, folder);
    if (pending->count == 0) {
        desk_say(desk, "Nothing has been changed.");
        return;
    }
    if (access(folder, W_OK) != 0 && !desk_save_choose_folder(desk, "The data is read-only. "))
        return;
    if (only) {
        desk_save_one(desk, *only);
        return;
    }
    for (int i = 0; i < pending->count;) {
        problems_clear(&desk->problems);
        i = desk_save_one(desk, pending->items[i]) ? 0 : i + 1;
    }
}
