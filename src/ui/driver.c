#include "ui/driver.h"

#include "base/number.h"
#include "draw/fight.h"
#include "draw/widgets.h"

#include <stdio.h>

enum {
    STATUS_SIZE = 80,
};

const KeyHelp DRIVER_HELP[] = {
    { "Esc", "pause menu and move list" },
    { "Ctrl-C", "quit" },
    { "", "" },
    { "", "In debug mode:" },
    { "Space", "pause or run" },
    { ".", "step forward" },
    { ",", "step back" },
    { "] [", "10 ticks forward or back" },
    { "0", "back to the start" },
    { "- =", "slower or faster" },
    { "Tab", "hide or show the overlay" },
    { 0 },
};

void driver_pause(Driver *driver, App *app, bool paused)
{
    tempo_pause(&driver->tempo, &app->keyboard, paused);
}

void driver_debug(Driver *driver, App *app, bool on)
{
    driver->debugging = on;
    driver->tempo = (Tempo){ 0 };
    driver_pause(driver, app, on);
}

void driver_reload(Driver *driver, App *app)
{
    if (match_data(driver->match) == app->data || (app->reloads && driver->refused == app->reloads))
        return;
    if (!match_reload(driver->match, app->data, &app->problems))
        driver->refused = app->reloads;
    app_report(app);
}

static void driver_step(Driver *driver, App *app)
{
    Input inputs[MAX_SEATS];
    driver_reload(driver, app);
    seating_take(&driver->seating, app, &match_data(driver->match)->rules,
                 match_world(driver->match), inputs);
    match_step(driver->match, inputs);
    seating_sound(app, driver->match, &driver->snapshot);
}

/* After a step back the history plays again, until a queued key starts another. */
static void driver_advance(Driver *driver, App *app, Ticks ticks)
{
    driver_pause(driver, app, true);
    for (Ticks tick = 0; tick < ticks; tick++)
        if (seating_has_presses(&driver->seating, app) || !match_forward(driver->match))
            driver_step(driver, app);
}

static void driver_rewind(Driver *driver, App *app, Ticks ticks)
{
    driver_pause(driver, app, true);
    match_seek(driver->match, match_position(driver->match) - ticks);
}

static bool driver_command(Driver *driver, App *app, const TermEvent *event)
{
    const Key key = key_typed(event);
    const bool fresh = event->type == TERM_KEY_PRESS;
    if (key == KEYS_SPACE && fresh)
        driver_pause(driver, app, !driver->tempo.paused);
    else if (key == '.' || key == ']')
        driver_advance(driver, app, key == '.' ? 1 : LEAP_TICKS);
    else if (key == ',' || key == '[')
        driver_rewind(driver, app, key == ',' ? 1 : LEAP_TICKS);
    else if (key == '0')
        driver_rewind(driver, app,
                      match_position(driver->match) - match_attempt_start(driver->match));
    else if (key == '-' || key == '=' || key == '+')
        tempo_shift(&driver->tempo, key == '-' ? -1 : 1);
    else if (key == KEYS_TAB && fresh)
        driver->overlay_hidden = !driver->overlay_hidden;
    else
        return false;
    return true;
}

bool driver_event(Driver *driver, App *app, const TermEvent *event)
{
    return keyboard_event(&app->keyboard, event) ||
           (driver->debugging && driver_command(driver, app, event));
}

void driver_tick(Driver *driver, App *app)
{
    for (Ticks due = tempo_take_due(&driver->tempo); due > 0; due--)
        driver_step(driver, app);
    if (driver->recorder && !recorder_follow(driver->recorder, driver->match, &app->problems))
        app_report(app);
}

static void driver_draw_status(const Driver *driver, Canvas *canvas, const Scene *scene)
{
    const Area view = scene->camera.area;
    const Ticks behind = match_length(driver->match) - match_position(driver->match);
    char text[STATUS_SIZE];
    int length = snprintf(text, sizeof text, " %s  ", driver->tempo.paused ? "PAUSED" : "RUNNING");
    if (driver->snapshot.tick < 0)
        length += snprintf(text + length, sizeof text - (size_t)length, "at the start ");
    else
        length += snprintf(text + length, sizeof text - (size_t)length, "tick %d ",
                           driver->snapshot.tick);
    if (behind > 0)
        length += snprintf(text + length, sizeof text - (size_t)length, "(%d back) ", behind);
    char speed[NUMBER_SIZE];
    if (driver->tempo.notch != 0)
        snprintf(text + length, sizeof text - (size_t)length, " %sx speed ",
                 number_format(tempo_speed(&driver->tempo), HUNDRED, speed));
    canvas_text_centred(canvas, view.x + view.width / 2, view.y,
                        BADGE(driver->tempo.paused ? COLOUR_YELLOW : COLOUR_GREEN), text);
}

void driver_draw(Driver *driver, const App *app, Canvas *canvas)
{
    match_snapshot(driver->match, &driver->snapshot);
    const Ticks age = match_position(driver->match) - match_attempt_start(driver->match);
    FightLook look = seating_look(app, &driver->snapshot, age, "[Esc] pause and moves   [?] keys");
    if (driver->debugging)
        look = (FightLook){ .overlay = !driver->overlay_hidden,
                            .hints = "[Space] run/pause  [.] step  [,] back  [-] [=] speed  "
                                     "[Tab] overlay  [Esc] menu  [?] keys" };
    Scene scene = seating_scene(&driver->seating, app, &driver->snapshot);
    fight_frame(&scene, widget_whole(canvas));
    fight_draw(canvas, widget_whole(canvas), &scene, &look);
    if (driver->debugging)
        driver_draw_status(driver, canvas, &scene);
}
