#include "ui/lab/lab_panel.h"

#include "base/names.h"
#include "base/number.h"
#include "load/find.h"
#include "ui/app.h"
#include "ui/lab/lab_panel_view.h"
#include "ui/lab/lab_timeline.h"
#include "ui/lab/lab_ui.h"
#include "ui/lab/lab_view.h"
#include "ui/prompt.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Saving the what-if panel's values to their files. */

/* Asks where to save from now on. `reason` opens the question, and may be empty. */
static bool lab_panel_save_choose_folder(LabUi *ui, const char *reason)
{
    App *app = ui->app;
    if (app->options.folder)
        return problems_error(&ui->problems, NOWHERE, NULL,
                              "%sEdits go to the --data folder, %s. To use another, copy it.",
                              reason, app->options.folder);
    char question[PROBLEM_LINE_SIZE];
    char folder[PATH_SIZE] = "ringside-data";
    snprintf(question, sizeof question,
             "%sSave into which folder? It holds only your changes, and --data loads it.", reason);
    return prompt_run(app, &ui->screen, question, folder, sizeof folder) && folder[0] &&
           file_make_folder(folder, &ui->problems) && app_use_folder(app, folder);
}

static bool lab_panel_save_one(LabUi *ui, Edit edit)
{
    App *app = ui->app;
    Lab *lab = ui->lab;
    char saved[PATH_SIZE];
    if (!edits_save(&lab->edits, &edit, &app->options, lab->origin != LAB_REPLAY, saved,
                    &ui->problems))
        return false;
    const GameData *disk = game_data_load(&app->options, &ui->problems);
    bool hidden = false;
    for (int i = 0; disk && i < disk->sources.count; i++)
        hidden |= source_sets(&disk->sources.items[i], edit.target);
    ui->disk_hash = disk ? disk->rules_hash : ui->disk_hash;
    game_data_release(disk);
    lab_ui_say(ui, "Saved to %s%s", saved, hidden ? ", but --set hides it" : "");
    return true;
}

/* Two values may load only in one order, so each failure gets another go. */
/* One pending edit, or all of them for NULL. */
static void lab_panel_save(LabUi *ui, const Edit *only)
{
    const EditList *pending = &ui->lab->edits.pending;
    char folder[PATH_SIZE];
    tunables_folder(&ui->app->options, folder);
    if (pending->count == 0) {
        lab_ui_say(ui, "Nothing has been changed.");
        return;
    }
    if (ui->app->arcade) {
        lab_ui_say(ui, "Changes last until you leave the lab.");
        return;
    }
    if (access(folder, W_OK) != 0 && errno != EACCES && errno != EROFS && errno != EPERM) {
        problems_error(&ui->problems, NOWHERE, NULL, "cannot save into %s: %s", folder,
                       strerror(errno));
        return;
    }
    if (access(folder, W_OK) != 0 && !lab_panel_save_choose_folder(ui, "The data is read-only. "))
        return;
    if (only) {
        lab_panel_save_one(ui, *only);
        return;
    }
    for (int i = 0; i < pending->count;) {
        problems_clear(&ui->problems);
        i = lab_panel_save_one(ui, pending->items[i]) ? 0 : i + 1;
    }
}

enum {
    PAGE_ROWS = 8
};

static const KeyHelp PANEL_HELP[] = {
    { "↑ ↓ PgUp PgDn", "choose a value" },
    { "Tab", "next group: timing, each fighter, match" },
    { "/", "search, as in \"jab damage\"" },
    { "A", "show or hide values left to their defaults" },
    { "← →", "less or more" },
    { "0 to 9, Enter", "type a value" },
    { "O", "change an inherited value for one fighter or for all" },
    { "U", "undo" },
    { "S", "save this value to its file" },
    { "W", "save every changed value" },
    { "F", "save into another folder from now on" },
    { "Space , . [ ] P N", "run, step and go to contacts" },
    { "Esc", "close; unsaved values stay in force" },
    { 0 },
};

/* An error always shows, and a warning only if there is nothing else to say. */
static void panel_report(LabUi *ui)
{
    const Problem *problem = problems_worst(&ui->problems);
    ui->panel.refused = ui->problems.errors > 0;
    if (problem && (ui->panel.refused || !ui->panel.message[0]))
        lab_ui_say(ui, "%s: %s", ui->panel.refused ? "Refused" : "Note", problem->message);
    problems_clear(&ui->problems);
}

static const Tunable *panel_chosen(const LabUi *ui)
{
    return edits_tunable(&ui->lab->edits, ui->panel.path);
}

static size_t panel_group_length(const char *path)
{
    const size_t start = text_starts_with(path, "fighters.") ? strlen("fighters.") : 0;
    return start + strcspn(path + start, ".") + 1;
}

/* By some rows; or, with `to_group`, on to the first of the next group. */
static void panel_move(LabUi *ui, int change, bool to_group)
{
    const PanelRows rows = lab_panel_rows(ui);
    int next = int_clamp(rows.cursor + change, 0, int_max(rows.count - 1, 0));
    while (to_group && next < rows.count &&
           strncmp(rows.items[next]->path, rows.items[rows.cursor]->path,
                   panel_group_length(rows.items[rows.cursor]->path)) == 0)
        next++;
    snprintf(ui->panel.path, sizeof ui->panel.path, "%s",
             rows.count > 0 ? rows.items[next % rows.count]->path : "");
    free((void *)rows.items);
}

/* Once for all the edits that have been typed ahead, so that a held key never builds a queue. */
static void panel_apply(LabUi *ui)
{
    if (ui->panel.stale)
        ui->shows_difference = lab_preview_edits(ui->lab, &ui->problems);
    ui->panel.stale = false;
}

static void panel_set(LabUi *ui, const Tunable *tunable, int32_t value)
{
    if (edits_set(&ui->lab->edits, tunable, value, !ui->panel.own_only, &ui->problems))
        ui->panel.stale = true;
}

/* The second digit of the value on disk, so 2.6 goes by 0.1 and 0.33 by 0.01. */
static int32_t panel_step(const Tunable *tunable)
{
    const int32_t scale = field_scale(&tunable->field);
    if (scale == 1 || scale == SIXTY)
        return scale;
    int32_t step = scale;
    while (step > 1 && step * 10 > (tunable->value ? int_abs(tunable->value) : scale))
        step /= 10;
    return step;
}

static void panel_nudge(LabUi *ui, const Tunable *tunable, int direction)
{
    const Field *field = &tunable->field;
    const int32_t now = edits_value(&ui->lab->edits, tunable);
    int32_t value = !now;
    if (field->type == FIELD_CHOICE) {
        int count = 1;
        while (field->names[count])
            count++;
        value = (now + count + direction) % count;
    } else if (field->type != FIELD_BOOL) {
        value = int_clamp(now + direction * panel_step(tunable), field->min, field->max);
    }
    if (value != now)
        panel_set(ui, tunable, value);
}

static void panel_ask(LabUi *ui, Key first)
{
    const Field field = panel_chosen(ui)->field;
    const int32_t scale = field_scale(&field);
    if (field.type == FIELD_BOOL || field.type == FIELD_CHOICE) {
        panel_nudge(ui, panel_chosen(ui), 1);
        return;
    }
    char least[NUMBER_SIZE];
    char most[NUMBER_SIZE];
    char grain[NUMBER_SIZE];
    char answer[NUMBER_SIZE] = "";
    char question[PROBLEM_LINE_SIZE];
    snprintf(question, sizeof question, "%s, from %s to %s:", ui->panel.path,
             number_format(field.min, scale, least), number_format(field.max, scale, most));
    prompt_type(answer, sizeof answer, first);
    if (!prompt_run(ui->app, &ui->screen, question, answer, sizeof answer) || !answer[0])
        return;
    int64_t value = 0;
    if (number_parse(answer, scale, &value) != NUMBER_OK || value < field.min || value > field.max)
        problems_error(&ui->problems, NOWHERE, NULL,
                       "\"%s\" is not a number from %s to %s, in steps of %s", answer, least, most,
                       number_format(1, scale, grain));
    else
        panel_set(ui, panel_chosen(ui), (int32_t)value);
}

static void panel_switch_owner(LabUi *ui, const Tunable *tunable)
{
    char origin[PROBLEM_KEY_SIZE];
    const Edit *edit = edits_find(&ui->lab->edits, tunable);
    if (!edits_origin(tunable, origin)) {
        lab_ui_say(ui, "This value is not inherited.");
        return;
    }
    ui->panel.own_only = edit ? strcmp(edit->target, origin) == 0 : !ui->panel.own_only;
    if (edit)
        panel_set(ui, tunable, edit->value);
}

static bool panel_edit_key(LabUi *ui, const Tunable *tunable, Key key)
{
    const Edit *edit = edits_find(&ui->lab->edits, tunable);
    if (key == KEYS_LEFT || key == KEYS_RIGHT)
        panel_nudge(ui, tunable, key == KEYS_LEFT ? -1 : 1);
    else if (key == KEYS_ENTER || key == '-' || (key >= '0' && key <= '9'))
        panel_ask(ui, key);
    else if (key == 'o')
        panel_switch_owner(ui, tunable);
    else if (key == 's' && !edit)
        lab_ui_say(ui, "This value has not been changed. W saves all that have.");
    else if (key == 's')
        lab_panel_save(ui, edit);
    else
        return false;
    return true;
}

static bool panel_key(LabUi *ui, Key key)
{
    Panel *panel = &ui->panel;
    if (key == '/') {
        panel->searching = true;
        panel->search[0] = '\0';
    } else if (key == 'a') {
        panel->shows_defaults = !panel->shows_defaults;
    } else if (key == 'u') {
        if (edits_undo(&ui->lab->edits, panel->path, &ui->problems))
            ui->panel.stale = true;
    } else if (key == 'w') {
        lab_panel_save(ui, NULL);
    } else if (key == 'f') {
        lab_panel_save_choose_folder(ui, "");
    } else if (key == KEYS_ESCAPE) {
        app_leave(ui->app);
    } else {
        return panel_chosen(ui) && panel_edit_key(ui, panel_chosen(ui), key);
    }
    return true;
}

/* Any key that is not text ends the typing, and all but Enter and Esc then do their usual job. */
static bool panel_search_key(Panel *panel, Key key)
{
    if (prompt_type(panel->search, sizeof panel->search, key)) {
        names_lower(panel->search);
        panel->path[0] = '\0';
        return true;
    }
    panel->searching = false;
    if (key == KEYS_ESCAPE)
        panel->search[0] = '\0';
    return key == KEYS_ESCAPE || key == KEYS_ENTER;
}

static bool panel_timeline_key(LabUi *ui, const TermEvent *event)
{
    const LabCommand *command = lab_command_find(TIMELINE_COMMANDS, event);
    if (!command || !(command->flags & COMMAND_IN_PANEL))
        return false;
    panel_apply(ui);
    lab_command_run(ui, command, event);
    return true;
}

static bool panel_event(App *app, void *self, const TermEvent *event)
{
    (void)app;
    LabUi *ui = *(LabUi **)self;
    const Key key = key_typed(event);
    const bool repeats = key >= KEYS_LEFT || key == KEYS_BACKSPACE;
    if (key == KEYS_NONE)
        return false;
    if (event->type == TERM_KEY_REPEAT && !repeats)
        return ui->panel.searching || panel_timeline_key(ui, event);
    ui->panel.message[0] = '\0';
    if (key != KEYS_LEFT && key != KEYS_RIGHT)
        panel_apply(ui);
    bool used = true;
    if (ui->panel.searching && panel_search_key(&ui->panel, key))
        used = true;
    else if (key == KEYS_UP || key == KEYS_DOWN)
        panel_move(ui, key == KEYS_UP ? -1 : 1, false);
    else if (key == KEYS_PAGE_UP || key == KEYS_PAGE_DOWN)
        panel_move(ui, key == KEYS_PAGE_UP ? -PAGE_ROWS : PAGE_ROWS, false);
    else if (key == KEYS_TAB)
        panel_move(ui, 0, true);
    else
        used = panel_key(ui, key_from_text(key)) || panel_timeline_key(ui, event);
    panel_move(ui, 0, false);
    panel_report(ui);
    return used;
}

static void panel_tick(App *app, void *self)
{
    panel_apply(*(LabUi **)self);
    lab_ui_tick(app, *(LabUi **)self);
}

static void panel_draw(App *app, void *self, Canvas *canvas)
{
    panel_apply(*(LabUi **)self);
    lab_ui_draw(app, *(LabUi **)self, canvas);
}

/* It opens on the length of the latest move, or on its table, which is what a question is most
 * often about. */
static void panel_aim(LabUi *ui)
{
    const Lab *lab = ui->lab;
    const Rules *rules = &match_data(lab->now.match)->rules;
    const FrameMeter *meter = &lab->now.meter;
    for (int i = frame_meter_note_from(meter, match_position(lab->now.match)) - 1; i >= 0; i--) {
        const Note *note = &meter->notes[i];
        if (note->event.type != EVENT_START || (lab->seat != NONE && note->event.by != lab->seat))
            continue;
        const int32_t kind = match_world(lab->now.match)->fighters[note->event.by].kind;
        const int32_t move = rules_find_move(rules, kind, note->move);
        if (move != NONE && rules->moves[move].punch)
            snprintf(ui->panel.path, PROBLEM_KEY_SIZE, "timing.commit_frames.%s", note->move);
        else if (move != NONE && rules->moves[move].tabled)
            snprintf(ui->panel.path, PROBLEM_KEY_SIZE, "fighters.%s.moves.%s.table.startup",
                     rules->names.fighters[kind].id, note->move);
        else
            snprintf(ui->panel.path, PROBLEM_KEY_SIZE, "fighters.%s.moves.%s.stages.%d.length",
                     rules->names.fighters[kind].id, note->move, note->event.stage);
        return;
    }
}

void lab_panel_run(LabUi *ui)
{
    const bool paused = ui->playback.paused;
    Panel *panel = &ui->panel;
    panel->message[0] = '\0';
    if (!ui->lab->old.match) {
        panel->search[0] = '\0';
        panel_aim(ui);
    }
    panel_move(ui, 0, false);
    panel->open = true;
    lab_ui_pause(ui, true);
    lab_ui_run_over(ui, (Screen){ .self = (void *)&ui,
                                  .event = panel_event,
                                  .tick = panel_tick,
                                  .draw = panel_draw,
                                  .help = PANEL_HELP });
    panel->open = false;
    panel_apply(ui);
    lab_catch_up(ui->lab);
    lab_ui_pause(ui, paused);
}
