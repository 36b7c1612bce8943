#include "cli/screen.h"

#include "base/memory.h"
#include "base/names.h"
#include "cli/output.h"

#include <stdlib.h>
#include <time.h>

const char *const SWITCH_NAMES[] = { "off", "on", NULL };

/* The index of the choice that was given, or `absent`. */
static int screen_choice(const Args *args, const char *name, int absent)
{
    return args_count(args, name) > 0 ? args_choice(args, name) : absent;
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

bool screen_read_stage(const Args *args, const GameData *data, char id[ID_SIZE])
{
    const Backdrops *backdrops = &data->art->backdrops;
    const char *ids[MAX_BACKDROPS + 2] = { "random" };
    for (int i = 0; i < backdrops->count; i++)
        ids[i + 1] = backdrops->list[i].id;
    const char *asked = args_text(args, "stage");
    const int found = asked ? names_find(ids, asked) : 0;
    char hint[NAMES_HINT_SIZE];
    if (found == NONE)
        output_error("unknown stage \"%s\"; %s", asked, names_hint(ids, asked, hint));
    text_clean(id, ID_SIZE, found > 0 ? ids[found] : "");
    return found != NONE;
}

bool screen_take_over(App *app, const Args *args)
{
    if (app->data && !screen_read_stage(args, app->data, app->stage))
        return false;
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

bool screen_take_over_recording(App *app, const Args *args, Recorder **recorder, Problems *problems)
{
    const char *path = args_text(args, "record");
    *recorder = path ? recorder_open(path, problems) : NULL;
    if ((*recorder || !path) && screen_take_over(app, args))
        return true;
    recorder_close(*recorder, NULL, problems);
    *recorder = NULL;
    return false;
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
