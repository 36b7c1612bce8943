#include "ui/lab_screen.h"

#include "ui/desk.h"

#include <stdlib.h>
#include <string.h>

const Hundredths DESK_SPEEDS[DESK_SPEED_COUNT] = { 10, 25, 50, 100, 200, 400 };

void desk_pause(Desk *desk, bool paused)
{
    desk->paused = paused;
    desk->app->keyboard.paused = paused;
}

void desk_report(Desk *desk)
{
    const Problem *problem = problems_worst(&desk->problems);
    if (problem && !problem->file[0] && problem->severity == PROBLEM_ERROR)
        app_notice(desk->app, "Not done: %s.", problem->message);
    else
        app_notice_problems(desk->app, &desk->problems);
    problems_clear(&desk->problems);
}

Seating desk_seating(const Desk *desk)
{
    Seating seating = { 0 };
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        seating.players[seat] = seat == desk->lab->seat ? 0 : NONE;
        seating.cpu[seat] = seat != desk->lab->seat && desk->lab->dummy.action == DUMMY_CPU;
    }
    return seating;
}

void desk_advance(Desk *desk, Ticks ticks)
{
    Lab *lab = desk->lab;
    const Seating seating = desk_seating(desk);
    for (Ticks tick = 0; tick < ticks; tick++) {
        Input inputs[MAX_SEATS];
        const Match *match = lab->now.match;
        seating_take(&seating, desk->app, &match_data(match)->rules, match_world(match), inputs);
        const Input input = inputs[int_max(lab->seat, 0)];
        desk->shows_difference &= !desk->paused && !input.pressed;
        const bool at_end = match_position(match) == match_length(match);
        if ((at_end && desk->panel.open && !desk->paused) || !lab_advance(lab, input)) {
            desk_pause(desk, true);
            return;
        }
        if (desk->app->settings.sound) {
            match_snapshot(match, &desk->snapshot);
            seating_sound(desk->app, &desk->snapshot);
        }
    }
}

void desk_seek(Desk *desk, Ticks position)
{
    desk_pause(desk, true);
    desk->shows_difference = false;
    keyboard_release_all(&desk->app->keyboard);
    lab_seek(desk->lab, position);
}

static void desk_follow_data(Desk *desk)
{
    App *app = desk->app;
    Lab *lab = desk->lab;
    const bool changed = app->data->rules_hash != desk->disk_hash;
    const bool keeps_rules = lab->origin == LAB_REPLAY && (desk->watching || !changed);
    const uint64_t before = lab->edits.data->rules_hash;
    desk->reloads = app->reloads;
    desk->disk_hash = app->data->rules_hash;
    if (strcmp(app->notice, "Data reloaded") == 0 && (desk->panel.open || keeps_rules))
        app->notice_until = 0;
    if (!keeps_rules && lab_reload(lab, app->data, &desk->problems) && changed) {
        desk->shows_difference = lab->old.match != NULL;
        if (lab->edits.data->rules_hash == before && lab->origin == LAB_SCENARIO)
            app_notice(app, "The scenario's \"set\" hides that edit.");
    }
    desk_report(desk);
}

static int desk_poll(Desk *desk)
{
    if (desk->reloads != desk->app->reloads)
        desk_follow_data(desk);
    if (desk->recorder && !recorder_follow(desk->recorder, desk->lab->now.match, &desk->problems))
        desk_report(desk);
    return NONE;
}

/* Every screen over the desk begins with a pointer to it. */
static int desk_poll_over(App *app, void *self)
{
    (void)app;
    return desk_poll(*(Desk **)self);
}

static int desk_poll_own(App *app, void *self)
{
    (void)app;
    return desk_poll(self);
}

void desk_run_over(Desk *desk, Screen screen)
{
    screen.poll = desk_poll_over;
    desk->app->notice_until = 0;
    keyboard_release_all(&desk->app->keyboard);
    app_run(desk->app, &screen);
}

static void desk_tick(App *app, void *self)
{
    (void)app;
    Desk *desk = self;
    if (desk->paused)
        return;
    desk->owed += DESK_SPEEDS[desk->speed];
    desk_advance(desk, desk->owed / HUNDRED);
    desk->owed %= HUNDRED;
}

static bool desk_event(App *app, void *self, const TermEvent *event)
{
    Desk *desk = self;
    const bool played = keyboard_event(&app->keyboard, event) && desk->lab->seat != NONE;
    return played || desk_command(desk, event, false);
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
    desk->speed = FULL_SPEED;
    desk->reloads = app->reloads;
    desk->disk_hash = app->data->rules_hash;
    desk->screen = (Screen){ .self = desk,
                             .event = desk_event,
                             .tick = desk_tick,
                             .draw = desk_draw,
                             .interrupted = desk_interrupted,
                             .poll = desk_poll_own,
                             .help = DESK_HELP,
                             .player_keys = true };
    /* Only the first player's keys drive a seat, which leaves the rest for commands. */
    const Bindings bindings = app->keyboard.bindings;
    app->keyboard.bindings = (Bindings){ 0 };
    memcpy(app->keyboard.bindings.keys[0], bindings.keys[0], sizeof bindings.keys[0]);
    keyboard_release_all(&app->keyboard);
    desk_pause(desk, lab->origin != LAB_EMPTY && !options->watching);
    app_run(app, &desk->screen);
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
