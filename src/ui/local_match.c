#include "ui/local_match.h"

#include "base/number.h"
#include "draw/fight.h"
#include "draw/widgets.h"

#include <stdio.h>

enum {
    STATUS_SIZE = 80,
};

const KeyHelp LOCAL_MATCH_HELP[] = {
    { "Esc", "pause menu and move list" },
    { "Ctrl-C", "quit" },
    { "", "" },
    { "", "In debug mode:" },
    STEPPING_HELP,
    { 0 },
};

void local_match_pause(LocalMatch *local, App *app, bool paused)
{
    playback_pause(&local->playback, &app->keyboard, paused);
}

void local_match_debug(LocalMatch *local, App *app, bool on)
{
    local->debugging = on;
    local->playback = (Playback){ .overlay = true };
    local_match_pause(local, app, on);
}

void local_match_reload(LocalMatch *local, App *app)
{
    if (match_data(local->match) == app->data || (app->reloads && local->refused == app->reloads))
        return;
    if (!match_reload(local->match, app->data, &app->problems))
        local->refused = app->reloads;
    app_report(app);
}

static void local_match_step(LocalMatch *local, App *app)
{
    Input inputs[MAX_SEATS];
    local_match_reload(local, app);
    seating_take(&local->seating, app, &match_data(local->match)->rules, match_world(local->match),
                 inputs);
    match_step(local->match, inputs);
    seating_sound(app, local->match, &local->snapshot);
}

typedef struct {
    LocalMatch *local;
    App *app;
} Debugger;

/* After a step back the history plays again, until a queued key starts another. */
static void local_match_advance(void *owner, Ticks ticks)
{
    LocalMatch *local = ((Debugger *)owner)->local;
    App *app = ((Debugger *)owner)->app;
    for (Ticks tick = 0; tick < ticks; tick++)
        if (seating_has_presses(&local->seating, app) || !match_forward(local->match))
            local_match_step(local, app);
}

static void local_match_seek(void *owner, Ticks position)
{
    const Debugger *debugger = owner;
    local_match_pause(debugger->local, debugger->app, true);
    match_seek(debugger->local->match, position);
}

static bool local_match_command(LocalMatch *local, App *app, const TermEvent *event)
{
    const Key key = key_typed(event);
    const Stepper stepper = { &local->playback,          &app->keyboard,      local->match,
                              &(Debugger){ local, app }, local_match_advance, local_match_seek };
    const bool toggles = key == KEYS_SPACE || key == KEYS_TAB;
    return (!toggles || event->type == TERM_KEY_PRESS) && playback_command(&stepper, key);
}

bool local_match_event(LocalMatch *local, App *app, const TermEvent *event)
{
    return seating_event(&local->seating, &app->keyboard, match_world(local->match), event) ||
           (local->debugging && local_match_command(local, app, event));
}

void local_match_tick(LocalMatch *local, App *app)
{
    for (Ticks due = playback_take_due(&local->playback); due > 0; due--)
        local_match_step(local, app);
    if (local->recorder && !recorder_follow(local->recorder, local->match, &app->problems))
        app_report(app);
}

static void local_match_draw_status(const LocalMatch *local, Canvas *canvas, const Scene *scene)
{
    const Area view = scene->camera.area;
    const Ticks behind = match_length(local->match) - match_position(local->match);
    char text[STATUS_SIZE];
    int length =
        snprintf(text, sizeof text, " %s  ", local->playback.paused ? "PAUSED" : "RUNNING");
    if (local->snapshot.tick < 0)
        length += snprintf(text + length, sizeof text - (size_t)length, "at the start ");
    else
        length +=
            snprintf(text + length, sizeof text - (size_t)length, "tick %d ", local->snapshot.tick);
    if (behind > 0)
        length += snprintf(text + length, sizeof text - (size_t)length, "(%d back) ", behind);
    char speed[NUMBER_SIZE];
    if (local->playback.notch != 0)
        snprintf(text + length, sizeof text - (size_t)length, " %sx speed ",
                 number_format(playback_speed(&local->playback), HUNDRED, speed));
    canvas_text_centred(canvas, view.x + view.width / 2, view.y,
                        BADGE(local->playback.paused ? COLOUR_YELLOW : COLOUR_GREEN), text);
}

void local_match_draw(LocalMatch *local, const App *app, Canvas *canvas)
{
    match_snapshot(local->match, &local->snapshot);
    const Ticks age = match_position(local->match) - match_attempt_start(local->match);
    FightLook look = seating_look(app, &local->snapshot, age, "[Esc] pause and moves   [?] keys");
    if (local->debugging)
        look = (FightLook){ .overlay = local->playback.overlay,
                            .hints = "[Space] run/pause  [.] step  [,] back  [-] [=] speed  "
                                     "[Tab] overlay  [Esc] menu  [?] keys" };
    Scene scene = seating_scene(&local->seating, app, &local->snapshot);
    fight_frame(&scene, widget_whole(canvas));
    fight_draw(canvas, widget_whole(canvas), &scene, &look);
    if (local->debugging)
        local_match_draw_status(local, canvas, &scene);
}
