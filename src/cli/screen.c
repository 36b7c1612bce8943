#include "cli/screen.h"

#include "base/memory.h"
#include "cli/output.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

const char *const SWITCH_NAMES[] = { "off", "on", NULL };

/* The index of the choice that was given, or `absent`. */
static int screen_choice(const Args *args, const char *name, int absent)
{
    for (int i = 0; i < args->given_count; i++)
        if (strcmp(args->given[i].option->name, name) == 0)
            return args_choice(args, name);
    return absent;
}

static App *screen_load_with(const Args *args, const DataOptions *options)
{
    Problems *problems = memory_new(1, sizeof *problems);
    App *app = app_new(options, args->has_seed ? args->seed : (uint64_t)time(NULL), problems);
    if (!app)
        output_problems(problems);
    free(problems);
    return app;
}

App *screen_load(const Args *args)
{
    return screen_load_with(args, &args->data);
}

bool screen_take_over(App *app, const Args *args)
{
    const char *error = app_take_over(app, (KeyMode)screen_choice(args, "keys", KEY_MODE_AUTO));
    if (error) {
        output_error("%s", error);
        return false;
    }
    app->settings.sound = screen_choice(args, "sound", app->settings.sound);
    app->settings.shake = screen_choice(args, "shake", app->settings.shake);
    app->settings.flashes = screen_choice(args, "flashes", app->settings.flashes);
    app->settings.tint = screen_choice(args, "tint", app->settings.tint);
    return true;
}

static App *screen_open_with(const Args *args, const DataOptions *options)
{
    App *app = screen_load_with(args, options);
    if (!app || screen_take_over(app, args))
        return app;
    app_close(app);
    return NULL;
}

App *screen_open(const Args *args)
{
    return screen_open_with(args, &args->data);
}

App *screen_open_without_data(const Args *args)
{
    return screen_open_with(args, NULL);
}
