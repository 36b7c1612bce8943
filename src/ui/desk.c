#include "ui/desk.h"

#include "ui/app_data.h"

#include <stdarg.h>
#include <stdio.h>

Ticks desk_position(const Desk *desk)
{
    return match_position(desk->lab->now.match);
}

void desk_pause(Desk *desk, bool paused)
{
    tempo_pause(&desk->tempo, &desk->app->keyboard, paused);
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
        desk->shows_difference &= !desk->tempo.paused && !input.pressed;
        const bool at_end = match_position(match) == match_length(match);
        if ((at_end && desk->panel.open && !desk->tempo.paused) || !lab_advance(lab, input)) {
            desk_pause(desk, true);
            return;
        }
        seating_sound(desk->app, match, &desk->snapshot);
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
    if (desk->panel.open || keeps_rules)
        app_dismiss_reload_notice(app);
    if (!keeps_rules && lab_reload(lab, app->data, &desk->problems) && changed) {
        desk->shows_difference = lab->old.match != NULL;
        if (lab->edits.data->rules_hash == before && lab->origin == LAB_SCENARIO)
            app_notice(app, "The scenario's \"set\" hides that edit.");
    }
    desk_report(desk);
}

int desk_poll(App *app, void *self)
{
    Desk *desk = self;
    if (desk->reloads != app->reloads)
        desk_follow_data(desk);
    if (desk->recorder && !recorder_follow(desk->recorder, desk->lab->now.match, &desk->problems))
        desk_report(desk);
    return NONE;
}

void desk_tick(App *app, void *self)
{
    (void)app;
    Desk *desk = self;
    desk_advance(desk, tempo_take_due(&desk->tempo));
}

static int desk_poll_over(App *app, void *self)
{
    return desk_poll(app, *(Desk **)self);
}

void desk_run_over(Desk *desk, Screen screen)
{
    screen.poll = desk_poll_over;
    app_dismiss_notice(desk->app);
    keyboard_release_all(&desk->app->keyboard);
    screen_run(desk->app, &screen);
}

bool desk_has_key(const Desk *desk, Key key)
{
    return key != KEYS_NONE && (desk->lab->seat == NONE ||
                                bindings_find(&desk->app->keyboard.bindings, key).player != 0);
}

void desk_say(Desk *desk, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(desk->panel.message, sizeof desk->panel.message, format, arguments);
    va_end(arguments);
}
