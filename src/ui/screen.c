#include "ui/screen.h"

#include "draw/widgets.h"
#include "ui/app.h"
#include "ui/output_budget.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MESSAGE_ROWS = 4,
};

/* One call of screen_run. */
typedef struct {
    const Screen *screen;
    Pacer pacer;
    OutputBudget budget;
    int reloads_seen;
    bool sheet_open;
    bool too_small;
    bool dirty;
} Run;

static bool screen_stopping(const App *app)
{
    return app->leaving || app_quitting(app);
}

static void screen_interrupt(App *app, const Run *run)
{
    keyboard_release_all(&app->keyboard);
    if (run->screen->interrupted)
        run->screen->interrupted(app, run->screen->self);
}

static void screen_handle_key(App *app, Run *run, const TermEvent *event)
{
    const Screen *screen = run->screen;
    if (run->too_small)
        return;
    if (run->sheet_open) {
        run->sheet_open = event->type != TERM_KEY_PRESS || event->key == KEYS_NONE;
        return;
    }
    if (screen->event && screen->event(app, screen->self, event))
        return;
    if (event->type == TERM_KEY_PRESS && key_typed(event) == '?') {
        run->sheet_open = true;
        keyboard_release_all(&app->keyboard);
    }
}

static void screen_take_events(App *app, Run *run)
{
    TermEvent event;
    while (!screen_stopping(app) && terminal_next_event(app->terminal, &event)) {
        run->dirty = true;
        output_budget_note_key(&run->budget);
        if (event.type == TERM_RESUMED) {
            pacer_start(&run->pacer, clock_now());
            screen_interrupt(app, run);
        } else if (event.type != TERM_RESIZE && event.type != TERM_QUIT) {
            app->last_key = clock_now();
            screen_handle_key(app, run, &event);
        }
    }
}

static void screen_check_size(App *app, Run *run)
{
    const Canvas *canvas = terminal_canvas(app->terminal);
    const bool was_too_small = run->too_small;
    run->too_small = canvas->width < APP_MIN_WIDTH || canvas->height < APP_MIN_HEIGHT;
    if (run->too_small && !was_too_small)
        screen_interrupt(app, run);
}

/* A callback that ran another screen comes back late. Those ticks were not this screen's. */
static void screen_skip_absence(const App *app, Run *run, Ticks ticks_before)
{
    if (app->ticks != ticks_before)
        pacer_start(&run->pacer, clock_now());
}

static void screen_tick(App *app, Run *run)
{
    const Screen *screen = run->screen;
    const bool running = screen->unstoppable || !(run->sheet_open || run->too_small);
    const Canvas *canvas = terminal_canvas(app->terminal);
    const int due = pacer_take_due(&run->pacer, clock_now());
    for (int i = 0; i < due && !screen_stopping(app); i++) {
        const Ticks ticks = ++app->ticks;
        run->dirty = true;
        output_budget_tick(&run->budget, canvas->width * canvas->height);
        if (app->meanwhile)
            app->meanwhile(app->meanwhile_context);
        if (running && screen->tick)
            screen->tick(app, screen->self);
        screen_skip_absence(app, run, ticks);
    }
}

static void screen_draw_too_small(Canvas *canvas)
{
    const bool status_line =
        getenv("TMUX") && canvas->width >= APP_MIN_WIDTH && canvas->height == APP_MIN_HEIGHT - 1;
    char text[160];
    snprintf(text, sizeof text, "Window too small: %dx%d. Ringside needs %dx%d.%s", canvas->width,
             canvas->height, APP_MIN_WIDTH, APP_MIN_HEIGHT,
             status_line ? " Enlarge it, or hide the status line with: tmux set status off" : "");
    widget_wrapped(canvas, (Area){ 0, 0, canvas->width, canvas->height }, LOOK_STRONG, text);
}

/* Returns the top row that it took. */
static int screen_draw_message(Canvas *canvas, int bottom, Style style, const char *text)
{
    const int width = canvas->width - 2;
    const int rows = int_min(widget_wrapped_rows(canvas, width, text), MESSAGE_ROWS);
    canvas_fill(canvas, (Area){ 0, bottom - rows, canvas->width, rows }, style, ' ');
    widget_wrapped(canvas, (Area){ 1, bottom - rows, width, rows }, style, text);
    return bottom - rows;
}

static void screen_draw_messages(const App *app, Canvas *canvas)
{
    const Style alarm = { .fg = COLOUR_RED, .flags = STYLE_REVERSE };
    if (app->data_error[0]) {
        const int top = screen_draw_message(canvas, canvas->height, alarm,
                                            "The last good data stays until this is fixed.");
        screen_draw_message(canvas, top, alarm, app->data_error);
    } else if (clock_now() < app->notice_until) {
        screen_draw_message(canvas, canvas->height, (Style){ .flags = STYLE_REVERSE }, app->notice);
    }
}

static void screen_draw(App *app, Run *run)
{
    const Screen *screen = run->screen;
    Canvas *canvas = terminal_canvas(app->terminal);
    canvas_clear(canvas);
    if (run->too_small) {
        screen_draw_too_small(canvas);
    } else {
        screen->draw(app, screen->self, canvas);
        canvas_clip(canvas, widget_whole(canvas));
        screen_draw_messages(app, canvas);
        if (run->sheet_open)
            key_sheet_draw(canvas, screen->help, screen->player_keys ? &app->keyboard : NULL);
    }
    output_budget_spend(&run->budget, terminal_present(app->terminal));
}

static void screen_follow_data(App *app, Run *run)
{
    if (!run->screen->frozen_data)
        app_watch_data(app, clock_now());
    if (run->reloads_seen == app->reloads)
        return;
    run->reloads_seen = app->reloads;
    if (run->screen->reloaded)
        run->screen->reloaded(app, run->screen->self);
}

void screen_run(App *app, const Screen *screen)
{
    Run run = { .screen = screen, .reloads_seen = app->reloads, .dirty = true };
    pacer_start(&run.pacer, clock_now());
    while (!screen_stopping(app)) {
        app_follow_terminal(app);
        screen_follow_data(app, &run);
        screen_check_size(app, &run);
        if (run.dirty && output_budget_allows(&run.budget) && terminal_may_draw(app->terminal)) {
            screen_draw(app, &run);
            run.dirty = false;
        }
        const int descriptor = screen->poll ? screen->poll(app, screen->self) : NONE;
        terminal_wait(app->terminal, pacer_deadline(&run.pacer), descriptor);

        const Ticks ticks = app->ticks;
        screen_take_events(app, &run);
        screen_skip_absence(app, &run, ticks);
        keyboard_update(&app->keyboard, clock_now());
        screen_tick(app, &run);
        if (app->watcher.run)
            app->watcher.run(app, app->watcher.self);
    }
    app->leaving = false;
}
