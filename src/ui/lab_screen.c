#include "ui/lab_screen.h"

#include "ui/desk.h"
#include "ui/desk_menu.h"
#include "ui/desk_view.h"

#include <stdlib.h>

static const KeyHelp DESK_HELP[] = {
    { "Esc", "every command, with its key" },
    { "Enter", "what if: change a number" },
    { "/", "go to the difference" },
    { "Space", "run or pause" },
    { ", . [ ]", "step 1 or 10 ticks" },
    { "P N", "previous or next contact" },
    { "J ← →", "jump to a tick, or 5 seconds" },
    { "M ↑ ↓", "set a bookmark, go to one" },
    { "- =", "slower or faster" },
    { "1 2 3", "reset: left, middle, right" },
    { "4 5", "save or load the state" },
    { "U Z", "set up or record the dummy" },
    { "H", "take over the next seat" },
    { "I O Y", "mark a stretch, save a test" },
    { "Tab K", "hitboxes, meters" },
    { "", "P1's keys drive your seat, and" },
    { "", "win over a command on the same key." },
    { 0 },
};

static bool desk_event(App *app, void *self, const TermEvent *event)
{
    Desk *desk = self;
    const bool played = keyboard_event(&app->keyboard, event) && desk->lab->seat != NONE;
    return played || desk_menu_take_key(desk, event);
}

static void desk_interrupted(App *app, void *self)
{
    (void)app;
    desk_pause(self, true);
}

void lab_screen_run(App *app, Lab *lab, const LabOptions *options)
{
    Desk *desk = memory_new(1, sizeof *desk);
    desk->app = app;
    desk->lab = lab;
    desk->recorder = options->recorder;
    desk->watching = options->watching;

    desk->reloads = app->reloads;
    desk->disk_hash = app->data->rules_hash;
    desk->screen = (Screen){ .self = desk,
                             .event = desk_event,
                             .tick = desk_tick,
                             .draw = desk_draw,
                             .interrupted = desk_interrupted,
                             .poll = desk_poll,
                             .help = DESK_HELP,
                             .player_keys = true };
    /* Only the first player's keys drive a seat, which leaves the rest for commands. */
    const Bindings bindings = app->keyboard.bindings;
    app->keyboard.bindings = bindings_of_first_player(&bindings);
    keyboard_release_all(&app->keyboard);
    desk_pause(desk, lab->origin != LAB_EMPTY && !options->watching);
    screen_run(app, &desk->screen);
    desk_pause(desk, false);
    app->keyboard.bindings = bindings;
    keyboard_release_all(&app->keyboard);
    free(desk);
}

void lab_screen_run_empty(App *app)
{
    Lab *lab = lab_new(app->data, 0, 0, app->seed);
    lab_screen_run(app, lab, &(LabOptions){ 0 });
    lab_free(lab);
}
