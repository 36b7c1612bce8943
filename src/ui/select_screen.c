#include "ui/select_screen.h"

#include "ui/key_sheet.h"
#include "ui/screen.h"
#include "ui/select.h"
#include "ui/select_draw.h"

enum {
    LINGER_TICKS = 30, /* the last to choose sees the choice, and may still take it back */
};

typedef struct {
    Select select;
    Ticks done_ticks;
} SelectScreen;

static const KeyHelp HELP[] = {
    { "Move keys", "choose a fighter" },
    { "Attack 1", "ready" },
    { "Attack 2", "change your mind" },
    { "Arrows, Enter", "choose for the next seat" },
    { "Esc", "go back" },
    { 0 },
};

static bool select_screen_event(App *app, void *self, const TermEvent *event)
{
    if (!select_event(&((SelectScreen *)self)->select, &app->data->rules, &app->keyboard.bindings,
                      event))
        app_leave(app);
    return false;
}

static void select_screen_tick(App *app, void *self)
{
    SelectScreen *screen = self;
    screen->done_ticks = select_is_done(&screen->select) ? screen->done_ticks + 1 : 0;
    if (screen->done_ticks >= LINGER_TICKS)
        app_leave(app);
}

static void select_screen_draw(App *app, void *self, Canvas *canvas)
{
    select_draw(&((SelectScreen *)self)->select, app, app->data, canvas);
}

bool select_screen_run(App *app, Lineup *lineup)
{
    SelectScreen screen = { .select = select_start(lineup, &app->keyboard.bindings) };
    screen_run(app, &(Screen){ .self = &screen,
                               .event = select_screen_event,
                               .tick = select_screen_tick,
                               .draw = select_screen_draw,
                               .help = HELP,
                               .player_keys = true });
    const bool chosen = select_is_done(&screen.select) && !app_quitting(app);
    if (chosen)
        *lineup = screen.select.lineup;
    return chosen;
}
