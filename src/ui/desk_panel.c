/* The what-if panel's keys: choosing a value, changing it, undoing and saving. */
#include "base/names.h"
#include "base/number.h"
#include "load/find.h"
#include "ui/desk.h"
#include "ui/prompt.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

static void panel_say(Desk *desk, const char *format, ...) PRINTF_LIKE(2, 3);

static void panel_say(Desk *desk, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(desk->panel.message, sizeof desk->panel.message, format, arguments);
    va_end(arguments);
}

/* An error always shows, and a warning only if there is nothing else to say. */
static void panel_report(Desk *desk)
{
    const Problem *problem = problems_worst(&desk->problems);
    desk->panel.refused = desk->problems.errors > 0;
    if (problem && (desk->panel.refused || !desk->panel.message[0]))
        panel_say(desk, "%s: %s", desk->panel.refused ? "Refused" : "Note", problem->message);
    problems_clear(&desk->problems);
}

static const Tunable *panel_chosen(const Desk *desk)
{
    return edits_tunable(&desk->lab->edits, desk->panel.path);
}

static size_t panel_group_length(const char *path)
{
    const size_t start = text_starts_with(path, "fighters.") ? strlen("fighters.") : 0;
    return start + strcspn(path + start, ".") + 1;
}

/* By some rows; or, with `to_group`, on to the first of the next group. */
static void panel_move(Desk *desk, int change, bool to_group)
{
    const Tunable **rows = (const Tunable **)memory_new((size_t)desk->lab->edits.tunables.count + 1,
                                                        sizeof(Tunable *));
    int cursor;
    const int count = desk_panel_rows(desk, rows, &cursor);
    int next = int_clamp(cursor + change, 0, int_max(count - 1, 0));
    while (to_group && next < count &&
           strncmp(rows[next]->path, rows[cursor]->path, panel_group_length(rows[cursor]->path)) ==
               0)
        next++;
    snprintf(desk->panel.path, sizeof desk->panel.path, "%s",
             count > 0 ? rows[next % count]->path : "");
    free((void *)rows);
}

static void panel_apply(Desk *desk)
{
    desk->shows_difference = lab_apply_edits(desk->lab, &desk->problems);
}

static void panel_set(Desk *desk, const Tunable *tunable, int32_t value)
{
    if (edits_set(&desk->lab->edits, tunable, value, !desk->panel.own_only, &desk->problems))
        panel_apply(desk);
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

static void panel_nudge(Desk *desk, const Tunable *tunable, int direction)
{
    const Field *field = &tunable->field;
    const int32_t now = edits_value(&desk->lab->edits, tunable);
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
        panel_set(desk, tunable, value);
}

static void panel_ask(Desk *desk, Key first)
{
    const Field field = panel_chosen(desk)->field;
    const int32_t scale = field_scale(&field);
    if (field.type == FIELD_BOOL || field.type == FIELD_CHOICE) {
        panel_nudge(desk, panel_chosen(desk), 1);
        return;
    }
    char least[NUMBER_SIZE];
    char most[NUMBER_SIZE];
    char grain[NUMBER_SIZE];
    char answer[NUMBER_SIZE] = "";
    char question[PROBLEM_LINE_SIZE];
    snprintf(question, sizeof question, "%s, from %s to %s:", desk->panel.path,
             number_format(field.min, scale, least), number_format(field.max, scale, most));
    prompt_type(answer, sizeof answer, first);
    if (!prompt_run(desk->app, &desk->screen, question, answer, sizeof answer) || !answer[0])
        return;
    int64_t value = 0;
    if (number_parse(answer, scale, &value) != NUMBER_OK || value < field.min || value > field.max)
        problems_error(&desk->problems, NOWHERE, NULL,
                       "\"%s\" is not a number from %s to %s, in steps of %s", answer, least, most,
                       number_format(1, scale, grain));
    else
        panel_set(desk, panel_chosen(desk), (int32_t)value);
}

static void panel_switch_owner(Desk *desk, const Tunable *tunable)
{
    char origin[PROBLEM_KEY_SIZE];
    const Edit *edit = edits_find(&desk->lab->edits, tunable);
    if (!edits_origin(tunable, origin)) {
        panel_say(desk, "This value is not inherited.");
        return;
    }
    desk->panel.own_only = edit ? strcmp(edit->target, origin) == 0 : !desk->panel.own_only;
    if (edit)
        panel_set(desk, tunable, edit->value);
}

static bool panel_choose_folder(Desk *desk, const char *reason)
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

static bool panel_save_one(Desk *desk, Edit edit)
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
        hidden |= edits_is_set_of(&disk->sources.items[i], edit.target);
    desk->disk_hash = disk ? disk->rules_hash : desk->disk_hash;
    game_data_release(disk);
    panel_say(desk, "Saved to %s%s", saved, hidden ? ", but --set hides it" : "");
    return true;
}

/* `only` is NULL for all. Two values may load only in one order, so each failure gets another go.
 */
static void panel_save(Desk *desk, const Edit *only)
{
    const EditList *pending = &desk->lab->edits.pending;
    char folder[PATH_SIZE];
    tunables_folder(&desk->app->options, folder);
    if (pending->count == 0) {
        panel_say(desk, "Nothing has been changed.");
        return;
    }
    if (access(folder, W_OK) != 0 && !panel_choose_folder(desk, "The data is read-only. "))
        return;
    if (only) {
        panel_save_one(desk, *only);
        return;
    }
    for (int i = 0; i < pending->count;) {
        problems_clear(&desk->problems);
        i = panel_save_one(desk, pending->items[i]) ? 0 : i + 1;
    }
}

static bool panel_edit_key(Desk *desk, const Tunable *tunable, Key key)
{
    const Edit *edit = edits_find(&desk->lab->edits, tunable);
    if (key == KEYS_LEFT || key == KEYS_RIGHT)
        panel_nudge(desk, tunable, key == KEYS_LEFT ? -1 : 1);
    else if (key == KEYS_ENTER || key == '-' || (key >= '0' && key <= '9'))
        panel_ask(desk, key);
    else if (key == 'o')
        panel_switch_owner(desk, tunable);
    else if (key == 's' && !edit)
        panel_say(desk, "This value has not been changed. W saves all that have.");
    else if (key == 's')
        panel_save(desk, edit);
    else
        return false;
    return true;
}

static bool panel_key(Desk *desk, Key key)
{
    Panel *panel = &desk->panel;
    if (key == '/') {
        panel->searching = true;
        panel->search[0] = '\0';
    } else if (key == 'a') {
        panel->shows_defaults = !panel->shows_defaults;
    } else if (key == 'u') {
        if (edits_undo(&desk->lab->edits, panel->path, &desk->problems))
            panel_apply(desk);
    } else if (key == 'w') {
        panel_save(desk, NULL);
    } else if (key == 'f') {
        panel_choose_folder(desk, "");
    } else if (key == KEYS_ESCAPE) {
        app_leave(desk->app);
    } else {
        return panel_chosen(desk) && panel_edit_key(desk, panel_chosen(desk), key);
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

static bool panel_event(App *app, void *self, const TermEvent *event)
{
    (void)app;
    Desk *desk = *(Desk **)self;
    const Key key = key_typed(event);
    const bool repeats = key >= KEYS_LEFT || key == KEYS_BACKSPACE;
    if (key == KEYS_NONE)
        return false;
    if (event->type == TERM_KEY_REPEAT && !repeats)
        return desk->panel.searching || desk_command(desk, event, true);
    desk->panel.message[0] = '\0';
    bool used = true;
    if (desk->panel.searching && panel_search_key(&desk->panel, key))
        used = true;
    else if (key == KEYS_UP || key == KEYS_DOWN)
        panel_move(desk, key == KEYS_UP ? -1 : 1, false);
    else if (key == KEYS_PAGE_UP || key == KEYS_PAGE_DOWN)
        panel_move(desk, key == KEYS_PAGE_UP ? -PAGE_ROWS : PAGE_ROWS, false);
    else if (key == KEYS_TAB)
        panel_move(desk, 0, true);
    else
        used = panel_key(desk, key_from_text(key)) || desk_command(desk, event, true);
    panel_move(desk, 0, false);
    panel_report(desk);
    return used;
}

static void panel_tick(App *app, void *self)
{
    Desk *desk = *(Desk **)self;
    desk->screen.tick(app, desk);
}

static void panel_draw(App *app, void *self, Canvas *canvas)
{
    desk_draw(app, *(Desk **)self, canvas);
}

/* It opens on the length of the latest move, which is what a question is most often about. */
static void panel_aim(Desk *desk)
{
    const Lab *lab = desk->lab;
    const Rules *rules = &match_data(lab->now.match)->rules;
    const Meter *meter = &lab->now.meter;
    for (int i = meter_note_from(meter, match_position(lab->now.match)) - 1; i >= 0; i--) {
        const Note *note = &meter->notes[i];
        if (note->event.type != EVENT_START || (lab->seat != NONE && note->event.by != lab->seat))
            continue;
        const int32_t kind = match_world(lab->now.match)->fighters[note->event.by].kind;
        const int32_t move = rules_find_move(rules, kind, note->move);
        if (move != NONE && rules->moves[move].punch)
            snprintf(desk->panel.path, PROBLEM_KEY_SIZE, "timing.commit_frames.%s", note->move);
        else
            snprintf(desk->panel.path, PROBLEM_KEY_SIZE, "fighters.%s.moves.%s.stages.%d.length",
                     rules->names.fighters[kind].id, note->move, note->event.stage);
        return;
    }
}

void desk_panel_run(Desk *desk)
{
    const bool paused = desk->paused;
    Panel *panel = &desk->panel;
    panel->message[0] = '\0';
    if (!desk->lab->old.match) {
        panel->search[0] = '\0';
        panel_aim(desk);
    }
    panel_move(desk, 0, false);
    panel->open = true;
    desk_pause(desk, true);
    desk_run_over(desk, (Screen){ .self = (void *)&desk,
                                  .event = panel_event,
                                  .tick = panel_tick,
                                  .draw = panel_draw,
                                  .help = PANEL_HELP });
    panel->open = false;
    desk_pause(desk, paused);
}
