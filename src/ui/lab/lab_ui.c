#include "ui/lab/lab_ui.h"

#include "ui/app.h"

#include <stdarg.h>
#include <stdio.h>

Ticks lab_ui_position(const LabUi *ui)
{
    return match_position(ui->lab->now.match);
}

void lab_ui_pause(LabUi *ui, bool paused)
{
    playback_pause(&ui->playback, &ui->app->keyboard, paused);
}

/* Shows the problems, and clears them. */
static void lab_ui_report(LabUi *ui)
{
    const Problem *problem = problems_worst(&ui->problems);
    if (problem && !problem->file[0] && problem->severity == PROBLEM_ERROR)
        app_notice(ui->app, "Not done: %s.", problem->message);
    else
        app_notice_problems(ui->app, &ui->problems);
    problems_clear(&ui->problems);
}

Seating lab_ui_seating(const LabUi *ui)
{
    Seating seating = { 0 };
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        seating.players[seat] = seat == ui->lab->seat ? 0 : NONE;
        seating.cpu[seat] = seat != ui->lab->seat && ui->lab->dummy.action == DUMMY_CPU;
    }
    return seating;
}

void lab_ui_advance(LabUi *ui, Ticks ticks)
{
    Lab *lab = ui->lab;
    const Seating seating = lab_ui_seating(ui);
    for (Ticks tick = 0; tick < ticks; tick++) {
        Input inputs[MAX_SEATS];
        const Match *match = lab->now.match;
        seating_take(&seating, ui->app, &match_data(match)->rules, match_world(match), inputs);
        const Input input = inputs[int_max(lab->seat, 0)];
        ui->shows_difference &= !ui->playback.paused && !input.pressed;
        const bool at_end = match_position(match) == match_length(match);
        if ((at_end && ui->panel.open && !ui->playback.paused) || !lab_advance(lab, input)) {
            lab_ui_pause(ui, true);
            return;
        }
        seating_sound(ui->app, lab->now.match, &ui->snapshot);
    }
}

void lab_ui_seek(LabUi *ui, Ticks position)
{
    lab_ui_pause(ui, true);
    ui->shows_difference = false;
    keyboard_release_all(&ui->app->keyboard);
    lab_seek(ui->lab, position);
}

static void lab_ui_follow_data(LabUi *ui)
{
    App *app = ui->app;
    Lab *lab = ui->lab;
    const bool changed = app->data->rules_hash != ui->disk_hash;
    const bool keeps_rules = lab->origin == LAB_REPLAY && (ui->watching || !changed);
    const uint64_t before = lab->edits.data->rules_hash;
    ui->reloads = app->reloads;
    ui->disk_hash = app->data->rules_hash;
    if (ui->panel.open || keeps_rules)
        app_dismiss_reload_notice(app);
    if (!keeps_rules && lab_reload(lab, app->data, &ui->problems) && changed) {
        ui->shows_difference = lab->old.match != NULL;
        if (lab->edits.data->rules_hash == before && lab->origin == LAB_SCENARIO)
            app_notice(app, "The scenario's \"set\" hides that edit.");
    }
    lab_ui_report(ui);
}

int lab_ui_poll(App *app, void *self)
{
    LabUi *ui = self;
    if (ui->reloads != app->reloads)
        lab_ui_follow_data(ui);
    if (ui->recorder && !ui->lab->now.partial &&
        !recorder_follow(ui->recorder, ui->lab->now.match, &ui->problems))
        lab_ui_report(ui);
    return NONE;
}

void lab_ui_tick(App *app, void *self)
{
    (void)app;
    LabUi *ui = self;
    lab_ui_advance(ui, playback_take_due(&ui->playback));
}

static int lab_ui_poll_over(App *app, void *self)
{
    return lab_ui_poll(app, *(LabUi **)self);
}

void lab_ui_run_over(LabUi *ui, Screen screen)
{
    screen.poll = lab_ui_poll_over;
    app_dismiss_notice(ui->app);
    keyboard_release_all(&ui->app->keyboard);
    screen_run(ui->app, &screen);
}

bool lab_ui_has_key(const LabUi *ui, Key key)
{
    return key != KEYS_NONE &&
           (ui->lab->seat == NONE || bindings_find(&ui->app->keyboard.bindings, key).player != 0);
}

void lab_ui_say(LabUi *ui, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(ui->panel.message, sizeof ui->panel.message, format, arguments);
    va_end(arguments);
}

const LabCommand *lab_command_find(const LabCommand table[], const TermEvent *event)
{
    const Key key = key_from_text(key_typed(event));
    for (const LabCommand *command = table; key != KEYS_NONE && command->run; command++)
        if (command->key == key)
            return command;
    return NULL;
}

void lab_command_run(LabUi *ui, const LabCommand *command, const TermEvent *event)
{
    if (event->type != TERM_KEY_PRESS && !(command->flags & COMMAND_REPEATS))
        return;
    app_dismiss_notice(ui->app);
    command->run(ui, command->argument);
    lab_ui_report(ui);
}
