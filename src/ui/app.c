#include "ui/app.h"

#include "base/memory.h"
#include "match/recorder.h"
#include "term/bindings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    NOTICE_MS = 2000,
    NOTICE_MS_PER_CHARACTER = 40,
};

static void app_load_preferences(App *app)
{
    Bindings bindings;
    user_file_load(&BINDINGS_FILE, &bindings, &app->problems);
    user_file_load(&SETTINGS_FILE, &app->settings, &app->problems);
    records_load(&app->records, &app->problems);
    keyboard_init(&app->keyboard, &bindings, KEY_MODE_TAP);
    app_report(app);
}

void app_follow_terminal(App *app)
{
    const char *notice = terminal_take_notice(app->terminal);
    if (notice)
        app_notice(app, "%s", notice);
    KeyMode mode = app->settings.latched ? KEY_MODE_LATCHED : KEY_MODE_TAP;
    if (terminal_has_releases(app->terminal))
        mode = KEY_MODE_HELD;
    if (mode != app->keyboard.mode)
        keyboard_release_all(&app->keyboard);
    app->keyboard.mode = mode;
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
    app_follow_terminal(app); /* first, so that an error in a file is the notice that stays */
    app_load_preferences(app);
    if (mode == KEY_MODE_TAP || mode == KEY_MODE_LATCHED)
        app->settings.latched = mode == KEY_MODE_LATCHED;
    app_follow_terminal(app);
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
    app->notice_until = clock_now() + MILLISECONDS(NOTICE_MS + reading_ms);
}

void app_notice_problems(App *app, const Problems *problems)
{
    char line[PROBLEM_LINE_SIZE];
    const Problem *worst = problems_worst(problems);
    if (worst)
        app_notice(app, "%s", problem_format(worst, line));
}

void app_report(App *app)
{
    app_notice_problems(app, &app->problems);
    problems_clear(&app->problems);
}

void app_dismiss_notice(App *app)
{
    app->notice_until = 0;
}

void app_save_replay(App *app, const Match *match)
{
    char path[PATH_SIZE];
    if (app->arcade)
        app_notice(app, app->watcher.run ? "The hall keeps its own matches, under Replays."
                                         : "This arcade saves no replays.");
    else if (recorder_save_new(match, path, &app->problems))
        app_notice(app, "Replay saved as %s", path);
    app_report(app);
}

const Backdrop *app_stage(const App *app)
{
    return app->data ? backdrop_choose(&app->data->art->backdrops, app->stage, app->seed) : NULL;
}

void app_sound(App *app)
{
    if (app->settings.sound)
        terminal_bell(app->terminal);
}

enum {
    POLL_MS = 200,
};

static const char RELOADED[] = "Data reloaded";

static void app_adopt(App *app, const GameData *data)
{
    game_data_release(app->data);
    app->data = data;
    app->data_error[0] = '\0';
    app->reloads++;
}

static bool app_load_layers(App *app, const DataOptions *options)
{
    Watch *watch = watch_open(options);
    const GameData *data = game_data_load(options, &app->problems);
    app_report(app);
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
    snprintf(app->rules_name, sizeof app->rules_name, "%s", name ? name : "");
    app->options.rules = name ? app->rules_name : NULL;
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

void app_watch_data(App *app, Micros now)
{
    if (!app->watch || now < app->next_poll)
        return;
    app->next_poll = now + MILLISECONDS(POLL_MS);
    if (!watch_poll(app->watch))
        return;
    const GameData *data = game_data_reload(app->data, &app->options, &app->problems);
    if (data) {
        app_adopt(app, data);
        app_notice(app, "%s", RELOADED);
        app_report(app);
    } else {
        problem_format(problems_worst(&app->problems), app->data_error);
        problems_clear(&app->problems);
    }
}

void app_dismiss_reload_notice(App *app)
{
    if (strcmp(app->notice, RELOADED) == 0)
        app_dismiss_notice(app);
}
