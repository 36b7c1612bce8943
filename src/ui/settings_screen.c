#include "ui/settings_screen.h"

#include "ui/keys_screen.h"
#include "ui/menu.h"
#include "ui/screen.h"

static const struct {
    const char *label;
    const char *about;
    size_t offset;
} SWITCHES[] = {
    { "Sound", "Rings the terminal's bell on hits and blasts. It crosses SSH too.",
      offsetof(Settings, sound) },
    { "Screen shake", "Jolts the fighters on a heavy hit, a blast or a parry.",
      offsetof(Settings, shake) },
    { "Flashes", "Flashes a fighter that is hit, and the ring on a parry or a KO.",
      offsetof(Settings, flashes) },
    { "Tint", "Shades each fighter in its side's colour, to tell them apart in a clinch.",
      offsetof(Settings, tint) },
    { "Latched keys", "Without key releases, a tap walks until your next key instead of one step.",
      offsetof(Settings, latched) },
};

enum {
    ROW_KEYS = COUNT_OF(SWITCHES),
    ROW_BACK,
    ROW_COUNT
};

static bool *settings_screen_switch(Settings *settings, int row)
{
    return (bool *)((char *)settings + SWITCHES[row].offset);
}

static void settings_screen_flip(App *app, int row)
{
    bool *value = settings_screen_switch(&app->settings, row);
    *value = !*value;
    if (file_keeps_user_files())
        settings_save(&app->settings, value, &app->problems);
    app_report(app);
    if (value == &app->settings.sound)
        app_sound(app);
}

static bool settings_screen_event(App *app, void *self, const TermEvent *event)
{
    int *cursor = self;
    const NavAction action = menu_nav(&app->keyboard.bindings, event).action;
    *cursor = menu_move(*cursor, ROW_COUNT, action);
    if (action == NAV_BACK || (action == NAV_CHOOSE && *cursor == ROW_BACK))
        app_leave(app);
    else if (action == NAV_CHOOSE && *cursor == ROW_KEYS)
        keys_screen_run(app);
    else if (*cursor < ROW_KEYS && menu_cycle(0, 2, action) == 1)
        settings_screen_flip(app, *cursor);
    return action != NAV_NONE;
}

static void settings_screen_draw(App *app, void *self, Canvas *canvas)
{
    const int cursor = *(int *)self;
    MenuItem items[ROW_COUNT] = { [ROW_KEYS] = { "Keys", NULL }, [ROW_BACK] = { "Back", NULL } };
    for (int row = 0; row < ROW_KEYS; row++)
        items[row] = (MenuItem){ SWITCHES[row].label,
                                 *settings_screen_switch(&app->settings, row) ? "on" : "off" };
    const char *about = cursor == ROW_KEYS ? "Rebind any player's keys, and test this terminal."
                        : !file_keeps_user_files() ? "Changes last until you leave the game."
                                                   : "Changes are saved as you make them.";
    form_draw(canvas, "Settings", items, ROW_COUNT, cursor,
              cursor < ROW_KEYS ? SWITCHES[cursor].about : about);
}

void settings_screen_run(App *app)
{
    int cursor = 0;
    screen_run(app, &(Screen){ .self = &cursor,
                               .event = settings_screen_event,
                               .draw = settings_screen_draw,
                               .player_keys = true });
}
