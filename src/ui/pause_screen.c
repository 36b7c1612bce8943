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
} Pause;

static bool pause_screen_event(App *app, void *self, const TermEvent *event)
{
    Pause *pause = self;
    const NavAction action = menu_nav(&app->keyboard.bindings, event).action;
    pause->cursor = menu_move(pause->cursor, pause->count, action);
    if (action == NAV_LEFT || action == NAV_RIGHT)
        pause->seat = menu_cycle(pause->seat, match_world(pause->local->match)->seat_count, action);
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
    const Rules *rules = &match_data(pause->local->match)->rules;
    const int32_t kind = match_world(pause->local->match)->fighters[pause->seat].kind;
    const int rows = int_max(move_list_rows(rules, kind), LEAST_ROWS);
    const Area box =
        widget_centred(widget_whole(canvas), MENU_WIDTH + MOVE_LIST_WIDTH + 4, rows + 2);
    canvas_fill(canvas, (Area){ box.x - 1, box.y, box.width + 2, box.height }, LOOK_TEXT, ' ');

    Area menu = widget_panel(canvas, (Area){ box.x, box.y, MENU_WIDTH, box.height }, "PAUSED");
    widget_hints(canvas, menu.x, menu.y + menu.height - 2, "[←→] whose moves");
    widget_hints(canvas, menu.x, menu.y + menu.height - 1, "[Esc] resume  [?] keys");
    menu.y++;
    menu.height -= 4;
    menu_draw(canvas, menu, pause->items, pause->count, pause->cursor);

    char title[NAME_SIZE + 24];
    snprintf(title, sizeof title, "P%d %s: moves", pause->seat + 1,
             rules->names.fighters[kind].name);
    const Area list = widget_panel(
        canvas, (Area){ box.x + MENU_WIDTH, box.y, box.width - MENU_WIDTH, box.height }, title);
    const int player = pause->local->seating.players[pause->seat];
    move_list_draw(canvas, list, rules, kind,
                   player == NONE ? NULL : app->keyboard.bindings.keys[player]);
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
