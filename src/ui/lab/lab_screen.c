#include "ui/lab/lab_screen.h"

#include "ui/lab/lab_menu.h"
#include "ui/lab/lab_ui.h"
#include "ui/lab/lab_view.h"

#include <stdlib.h>

static const KeyHelp LAB_HELP[] = {
    { "Esc", "every command, with its key" },
    { "Enter", "what if: change a number" },
    { "L", "solve this moment" },
    { "/", "go to the difference" },
    STEPPING_HELP,
    { "P N", "previous or next contact" },
    { "J ← →", "jump to a tick, or 5 seconds" },
    { "M ↑ ↓", "set a bookmark, go to one" },
    { "1 2 3", "reset: left, middle, right" },
    { "4 5", "save or load the state" },
    { "U Z", "set up or record the dummy" },
    { "H", "take over the next seat" },
    { "I O Y", "mark a stretch, save a test" },
    { "K", "show or hide the meters" },
    { "", "P1's keys drive your seat, and" },
    { "", "win over a command on the same key." },
    { 0 },
};

static bool lab_ui_event(App *app, void *self, const TermEvent *event)
{
    LabUi *ui = self;
    const bool played = keyboard_event(&app->keyboard, event) && ui->lab->seat != NONE;
    return played || lab_menu_take_key(ui, event);
}

static void lab_ui_interrupted(App *app, void *self)
{
    (void)app;
    lab_ui_pause(self, true);
}

void lab_screen_run(App *app, Lab *lab, const LabOptions *options)
{
    LabUi *ui = memory_new(1, sizeof *ui);
    ui->app = app;
    ui->lab = lab;
    ui->recorder = options->recorder;
    ui->watching = options->watching;

    ui->reloads = app->reloads;
    ui->disk_hash = app->data->rules_hash;
    ui->screen = (Screen){ .self = ui,
                           .event = lab_ui_event,
                           .tick = lab_ui_tick,
                           .draw = lab_ui_draw,
                           .interrupted = lab_ui_interrupted,
                           .poll = lab_ui_poll,
                           .help = LAB_HELP,
                           .player_keys = true };
    /* Only the first player's keys drive a seat, which leaves the rest for commands. */
    const Bindings bindings = app->keyboard.bindings;
    app->keyboard.bindings = bindings_of_first_player(&bindings);
    keyboard_release_all(&app->keyboard);
    lab_ui_pause(ui, lab->origin != LAB_EMPTY && !options->watching);
    screen_run(app, &ui->screen);
    lab_ui_pause(ui, false);
    app->keyboard.bindings = bindings;
    keyboard_release_all(&app->keyboard);
    free(ui);
}

void lab_screen_run_empty(App *app)
{
    Lab *lab = lab_new(app->data, 0, 0, app->seed);
    lab_screen_run(app, lab, &(LabOptions){ 0 });
    lab_free(lab);
}
