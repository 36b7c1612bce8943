#include "ui/pause_screen.h"

#include "draw/widgets.h"
#include "ui/move_list.h"
#include "ui/screen.h"

#include <stdio.h>

enum {
    MENU_WIDTH = 24,
    LEAST_ROWS = 14,
};

typedef struct {
    LocalMatch *local;
    const MenuItem *items;
    int count;
    int cursor;
    int chosen;
    int seat; /* whose moves are listed */
    int page;
} Pause;

static MoveList pause_screen_list(const App *app, const Pause *pause)
{
    const Match *match = pause->local->match;
    const Fighter *fighter = &match_world(match)->fighters[pause->seat];
    const int player = pause->local->seating.players[pause->seat];
    return (MoveList){ &match_data(match)->rules, fighter->kind, fighter->facing,
                       player == NONE ? NULL : app->keyboard.bindings.keys[player],
                       app->keyboard.mode };
}

static int pause_screen_pages(const App *app, const Pause *pause)
{
    const MoveList list = pause_screen_list(app, pause);
    return move_list_pages(&list, terminal_canvas(app->terminal)->height - 2);
}

/* Left and right go through one fighter's pages, and on to the next fighter's. */
static void pause_screen_turn(const App *app, Pause *pause, NavAction action)
{
    pause->page += action == NAV_RIGHT ? 1 : -1;
    if (pause->page >= 0 && pause->page < pause_screen_pages(app, pause))
        return;
    pause->seat = menu_cycle(pause->seat, match_world(pause->local->match)->seat_count, action);
    pause->page = action == NAV_RIGHT ? 0 : pause_screen_pages(app, pause) - 1;
}

static bool pause_screen_event(App *app, void *self, const TermEvent *event)
{
    Pause *pause = self;
    const NavAction action = menu_nav(&app->keyboard.bindings, event).action;
    pause->cursor = menu_move(pause->cursor, pause->count, action);
    if (action == NAV_LEFT || action == NAV_RIGHT)
        pause_screen_turn(app, pause, action);
    if (action == NAV_CHOOSE)
        pause->chosen = pause->cursor;
    if (action == NAV_CHOOSE || action == NAV_BACK)
        app_leave(app);
    return action != NAV_NONE;
}

static void pause_screen_draw(App *app, void *self, Canvas *canvas)
{
    Pause *pause = self;
    local_match_draw(pause->local, app, canvas);
    const MoveList list = pause_screen_list(app, pause);
    const int pages = pause_screen_pages(app, pause);
    const int rows = int_clamp(move_list_rows(&list), LEAST_ROWS, canvas->height - 2);
    pause->page = int_min(pause->page, pages - 1); /* after a resize or a reload */
    const Area box =
        widget_centred(widget_whole(canvas), MENU_WIDTH + MOVE_LIST_WIDTH + 4, rows + 2);
    canvas_fill(canvas, (Area){ box.x - 1, box.y, box.width + 2, box.height }, LOOK_TEXT, ' ');

    Area menu = widget_panel(canvas, (Area){ box.x, box.y, MENU_WIDTH, box.height }, "PAUSED");
    widget_hints(canvas, menu.x, menu.y + menu.height - 2,
                 pages > 1 ? "[←→] more moves" : "[←→] whose moves");
    widget_hints(canvas, menu.x, menu.y + menu.height - 1, "[Esc] resume  [?] keys");
    menu.y++;
    menu.height -= 4;
    menu_draw(canvas, menu, pause->items, pause->count, pause->cursor);

    char title[NAME_SIZE + 48];
    const int length = snprintf(title, sizeof title, "P%d %s: moves", pause->seat + 1,
                                list.rules->names.fighters[list.kind].name);
    if (pages > 1)
        snprintf(title + length, sizeof title - (size_t)length, ", %d of %d", pause->page + 1,
                 pages);
    const Area panel = { box.x + MENU_WIDTH, box.y, box.width - MENU_WIDTH, box.height };
    move_list_draw(canvas, widget_panel(canvas, panel, title), &list, pause->page);
}

static void pause_screen_reloaded(App *app, void *self)
{
    local_match_reload(((Pause *)self)->local, app);
}

int pause_screen_run(App *app, LocalMatch *local, const MenuItem items[], int count)
{
    Pause pause = { .local = local, .items = items, .count = count, .chosen = NONE };
    for (int seat = match_world(local->match)->seat_count - 1; seat >= 0; seat--)
        if (local->seating.players[seat] != NONE)
            pause.seat = seat;
    keyboard_release_all(&app->keyboard);
    screen_run(app, &(Screen){ .self = &pause,
                               .event = pause_screen_event,
                               .draw = pause_screen_draw,
                               .reloaded = pause_screen_reloaded,
                               .help = LOCAL_MATCH_HELP,
                               .player_keys = true });
    return pause.chosen;
}
