#include "ui/app.h"

#include "base/memory.h"
#include "draw/widgets.h"
#include "term/bindings_file.h"
#include "ui/ration.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    POLL_MS = 100,
    NOTICE_MS = 2000,
    NOTICE_MS_PER_CHARACTER = 40,
    MESSAGE_ROWS = 4,
};

/* One call of app_run. */
typedef struct {
    const Screen *screen;
    Pacer pacer;
    Ration ration;
    int reloads_seen;
    bool sheet_open;
    bool too_small;
    bool dirty;
} Run;

static void app_load_preferences(App *app)
{
    Problems *problems = memory_new(1, sizeof *problems);
    Bindings bindings;
    bindings_file_load(&bindings, problems);
    settings_load(&app->settings, problems);
    keyboard_init(&app->keyboard, &bindings, terminal_key_mode(app->terminal));
    app_notice_problems(app, problems);
    free(problems);
}

App *app_new(const DataOptions *options, uint64_t seed, Problems *problems)
{
    App *app = memory_new(1, sizeof *app);
    app->seed = seed;
    if (!options)
        return app;
    app->options = *options;
    app->watch = watch_open(options);
    app->data = game_data_load(options, problems);
    if (!app->data) {
        app_close(app);
        return NULL;
    }
    app_notice_problems(app, problems);
    return app;
}

const char *app_take_over(App *app, KeyMode mode)
{
    const char *error = NULL;
    app->terminal = terminal_open(mode, &error);
    if (!app->terminal)
        return error;
    if (terminal_notice(app->terminal))
        app_notice(app, "%s", terminal_notice(app->terminal));
    app_load_preferences(app);
    return NULL;
}

void app_close(App *app)
{
    if (!app)
        return;
    if (app->terminal)
        terminal_close(app->terminal);
    if (app->watch)
        watch_close(app->watch);
    game_data_release(app->data);
    free(app);
}

void app_leave(App *app)
{
    app->leaving = true;
}

void app_quit(App *app)
{
    app->quitting = true;
}

bool app_quitting(const App *app)
{
    return app->quitting || terminal_quitting(app->terminal);
}

void app_notice(App *app, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->notice, sizeof app->notice, format, arguments);
    va_end(arguments);
    const int reading_ms = (int)strlen(app->notice) * NOTICE_MS_PER_CHARACTER;
    app->notice_until = pacer_now() + MILLISECONDS(NOTICE_MS + reading_ms);
}

void app_notice_problems(App *app, const Problems *problems)
{
    char line[PROBLEM_LINE_SIZE];
    const Problem *worst = problems_worst(problems);
    if (worst)
        app_notice(app, "%s", problem_format(worst, line));
}

void app_sound(App *app)
{
    if (app->settings.sound)
        terminal_bell(app->terminal);
}

static void app_adopt(App *app, const GameData *data)
{
    game_data_release(app->data);
    app->data = data;
    app->data_error[0] = '\0';
    app->reloads++;
}

static bool app_load_layers(App *app, const DataOptions *options)
{
    Problems *problems = memory_new(1, sizeof *problems);
    Watch *watch = watch_open(options);
    const GameData *data = game_data_load(options, problems);
    app_notice_problems(app, problems);
    free(problems);
    if (!data) {
        watch_close(watch);
        return false;
    }
    watch_close(app->watch);
    app->watch = watch;
    app_adopt(app, data);
    return true;
}

bool app_use_rules(App *app, const char *name)
{
    DataOptions options = app->options;
    options.rules = name;
    if (!app_load_layers(app, &options))
        return false;
    snprintf(app->rules_name, sizeof app->rules_name, "%s", name);
    app->options.rules = app->rules_name;
    return true;
}

bool app_use_folder(App *app, const char *folder)
{
    DataOptions options = app->options;
    options.folder = folder;
    if (!app_load_layers(app, &options))
        return false;
    snprintf(app->folder, sizeof app->folder, "%s", folder);
    app->options.folder = app->folder;
    return true;
}

static void app_watch_data(App *app, Micros now)
{
    if (!app->watch || now < app->next_poll)
        return;
    app->next_poll = now + MILLISECONDS(POLL_MS);
    if (!watch_poll(app->watch))
        return;
    Problems *problems = memory_new(1, sizeof *problems);
    const GameData *data = game_data_reload(app->data, &app->options, problems);
    if (data) {
        app_adopt(app, data);
        app_notice(app, "Data reloaded");
        app_notice_problems(app, problems);
    } else {
        problem_format(problems_worst(problems), app->data_error);
    }
    free(problems);
}

static bool app_stopping(const App *app)
{
    return app->leaving || app_quitting(app);
}

static void app_interrupt(App *app, const Run *run)
{
    keyboard_release_all(&app->keyboard);
    if (run->screen->interrupted)
        run->screen->interrupted(app, run->screen->self);
}

static void app_handle_key(App *app, Run *run, const TermEvent *event)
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

static void app_take_events(App *app, Run *run)
{
    TermEvent event;
    while (!app_stopping(app) && terminal_next_event(app->terminal, &event)) {
        run->dirty = true;
        ration_note_key(&run->ration);
        if (event.type == TERM_RESUMED) {
            pacer_start(&run->pacer, pacer_now());
            app_interrupt(app, run);
        } else if (event.type != TERM_RESIZE && event.type != TERM_QUIT) {
            app_handle_key(app, run, &event);
        }
    }
}

static void app_check_size(App *app, Run *run)
{
    const Canvas *canvas = terminal_canvas(app->terminal);
    const bool was_too_small = run->too_small;
    run->too_small = canvas->width < APP_MIN_WIDTH || canvas->height < APP_MIN_HEIGHT;
    if (run->too_small && !was_too_small)
        app_interrupt(app, run);
}

/* A callback that ran another screen comes back late. Those ticks were not this screen's. */
static void app_skip_absence(const App *app, Run *run, Ticks ticks_before)
{
    if (app->ticks != ticks_before)
        pacer_start(&run->pacer, pacer_now());
}

static void app_tick(App *app, Run *run)
{
    const Screen *screen = run->screen;
    const bool running = screen->unstoppable || !(run->sheet_open || run->too_small);
    const Canvas *canvas = terminal_canvas(app->terminal);
    const int due = pacer_take_due(&run->pacer, pacer_now());
    for (int i = 0; i < due && !app_stopping(app); i++) {
        const Ticks ticks = ++app->ticks;
        run->dirty = true;
        ration_tick(&run->ration, canvas->width * canvas->height);
        if (running && screen->tick)
            screen->tick(app, screen->self);
        app_skip_absence(app, run, ticks);
    }
}

static void app_draw_too_small(Canvas *canvas)
{
    char text[96];
    snprintf(text, sizeof text, "Window too small: %dx%d. Ringside needs %dx%d.", canvas->width,
             canvas->height, APP_MIN_WIDTH, APP_MIN_HEIGHT);
    widget_wrapped(canvas, (Area){ 0, 0, canvas->width, canvas->height }, LOOK_STRONG, text);
}

/* Returns the top row that it took. */
static int app_draw_message(Canvas *canvas, int bottom, Style style, const char *text)
{
    const int width = canvas->width - 2;
    const int rows = int_min(widget_wrapped_rows(canvas, width, text), MESSAGE_ROWS);
    canvas_fill(canvas, (Area){ 0, bottom - rows, canvas->width, rows }, style, ' ');
    widget_wrapped(canvas, (Area){ 1, bottom - rows, width, rows }, style, text);
    return bottom - rows;
}

static void app_draw_messages(const App *app, Canvas *canvas)
{
    const Style alarm = { .fg = COLOUR_RED, .flags = STYLE_REVERSE };
    if (app->data_error[0]) {
        const int top = app_draw_message(canvas, canvas->height, alarm,
                                         "The last good data stays until this is fixed.");
        app_draw_message(canvas, top, alarm, app->data_error);
    } else if (pacer_now() < app->notice_until) {
        app_draw_message(canvas, canvas->height, (Style){ .flags = STYLE_REVERSE }, app->notice);
    }
}

static void app_draw(App *app, Run *run)
{
    const Screen *screen = run->screen;
    Canvas *canvas = terminal_canvas(app->terminal);
    canvas_clear(canvas);
    if (run->too_small) {
        app_draw_too_small(canvas);
    } else {
        screen->draw(app, screen->self, canvas);
        canvas_clip(canvas, widget_whole(canvas));
        app_draw_messages(app, canvas);
        if (run->sheet_open)
            key_sheet_draw(canvas, screen->help, screen->player_keys ? &app->keyboard : NULL);
    }
    ration_spend(&run->ration, terminal_present(app->terminal));
}

static void app_follow_data(App *app, Run *run)
{
    if (!run->screen->frozen_data)
        app_watch_data(app, pacer_now());
    if (run->reloads_seen == app->reloads)
        return;
    run->reloads_seen = app->reloads;
    if (run->screen->reloaded)
        run->screen->reloaded(app, run->screen->self);
}

void app_run(App *app, const Screen *screen)
{
    Run run = { .screen = screen, .reloads_seen = app->reloads, .dirty = true };
    pacer_start(&run.pacer, pacer_now());
    while (!app_stopping(app)) {
        app_follow_data(app, &run);
        app_check_size(app, &run);
        if (run.dirty && ration_allows(&run.ration) && terminal_may_draw(app->terminal)) {
            app_draw(app, &run);
            run.dirty = false;
        }
        const int descriptor = screen->poll ? screen->poll(app, screen->self) : NONE;
        terminal_wait(app->terminal, pacer_deadline(&run.pacer), descriptor);

        const Ticks ticks = app->ticks;
        app_take_events(app, &run);
        app_skip_absence(app, &run, ticks);
        keyboard_update(&app->keyboard, pacer_now());
        app_tick(app, &run);
    }
    app->leaving = false;
}
