#include "ui/desk_panel.h"

#include "base/names.h"
#include "base/number.h"
#include "load/find.h"
#include "ui/desk_command.h"
#include "ui/desk_panel_view.h"
#include "ui/desk_save.h"
#include "ui/desk_timeline.h"
#include "ui/desk_view.h"
#include "ui/prompt.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
static void panel_report(Desk *desk)
{
    const Problem *problem = problems_worst(&desk->problems);
    desk->panel.refused = desk->problems.errors > 0;
    if (problem && (desk->panel.refused || !desk->panel.message[0]))
        desk_say(desk, "%s: %s", desk->panel.refused ? "Refused" : "Note", problem->message);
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
    const PanelRows rows = desk_panel_rows(desk);
    int next = int_clamp(rows.cursor + change, 0, int_max(rows.count - 1, 0));
    while (to_group && next < rows.count &&
           strncmp(rows.items[next]->path, rows.items[rows.cursor]->path,
                   panel_group_length(rows.items[rows.cursor]->path)) == 0)
        next++;
    snprintf(desk->panel.path, sizeof desk->panel.path, "%s",
             rows.count > 0 ? rows.items[next % rows.count]->path : "");
    free((void *)rows.items);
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
        desk_say(desk, "This value is not inherited.");
        return;
    }
    desk->panel.own_only = edit ? strcmp(edit->target, origin) == 0 : !desk->panel.own_only;
    if (edit)
        panel_set(desk, tunable, edit->value);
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
        desk_say(desk, "This value has not been changed. W saves all that have.");
    else if (key == 's')
        desk_save(desk, edit);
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
        desk_save(desk, NULL);
    } else if (key == 'f') {
        desk_save_choose_folder(desk, "");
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

static bool panel_timeline_key(Desk *desk, const TermEvent *event)
{
    const DeskCommand *command = desk_command_find(TIMELINE_COMMANDS, event);
    if (!command || !(command->flags & COMMAND_IN_PANEL))
        return false;
    desk_command_run(desk, command, event);
    return true;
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
        return desk->panel.searching || panel_timeline_key(desk, event);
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
        used = panel_key(desk, key_from_text(key)) || panel_timeline_key(desk, event);
    panel_move(desk, 0, false);
    panel_report(desk);
    return used;
}

static void panel_tick(App *app, void *self)
{
    desk_tick(app, *(Desk **)self);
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
    const bool paused = desk->tempo.paused;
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
