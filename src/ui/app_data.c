#include "ui/app_data.h"

#include <stdio.h>
#include <string.h>

enum {
    POLL_MS = 100,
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
