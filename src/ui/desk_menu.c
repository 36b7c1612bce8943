#include "ui/desk_menu.h"

#include "draw/widgets.h"
#include "ui/desk_command.h"
#include "ui/desk_timeline.h"
#include "ui/desk_training.h"
#include "ui/desk_view.h"
#include "ui/menu.h"

enum {
    COLUMN_WIDTH = 37
};

static const DeskCommand *const COLUMNS[] = { TRAINING_COMMANDS, TIMELINE_COMMANDS };

typedef struct {
    Desk *desk;
    const DeskCommand *chosen;
} DeskMenu;

static int desk_menu_rows(int column)
{
    int rows = 0;
    while (COLUMNS[column][rows].label)
        rows++;
    return rows;
}

static const DeskCommand *desk_menu_find(const TermEvent *event)
{
    const DeskCommand *command = desk_command_find(COLUMNS[0], event);
    return command ? command : desk_command_find(COLUMNS[1], event);
}

static bool desk_menu_event(App *app, void *self, const TermEvent *event)
{
    DeskMenu *menu = self;
    Desk *desk = menu->desk;
    const NavAction action = menu_nav(&app->keyboard.bindings, event).action;
    if (action == NAV_LEFT || action == NAV_RIGHT)
        desk->menu_column = !desk->menu_column;
    const int rows = desk_menu_rows(desk->menu_column);
    desk->menu_row = menu_move(int_min(desk->menu_row, rows - 1), rows, action);
    if (action == NAV_CHOOSE)
        menu->chosen = &COLUMNS[desk->menu_column][desk->menu_row];
    else if (action == NAV_NONE && event->type == TERM_KEY_PRESS)
        menu->chosen = desk_menu_find(event);
    if (menu->chosen || action == NAV_BACK)
        app_leave(app);
    return menu->chosen || action != NAV_NONE;
}

static void desk_menu_draw_column(const Desk *desk, Canvas *canvas, Area row, int column)
{
    for (int i = 0; i < desk_menu_rows(column); i++, row.y++) {
        const DeskCommand *command = &COLUMNS[column][i];
        const bool chosen = column == desk->menu_column && i == desk->menu_row;
        menu_draw(canvas, row, &(MenuItem){ command->label, NULL }, 1, chosen ? 0 : NONE);
        if (desk_has_key(desk, command->key))
            widget_text_right(canvas, row.x + row.width - 1, row.y,
                              chosen ? BADGE(COLOUR_YELLOW) : LOOK_KEY,
                              key_label(command->key).text);
    }
}

static void desk_menu_draw(App *app, void *self, Canvas *canvas)
{
    Desk *desk = ((DeskMenu *)self)->desk;
    desk_draw(app, desk, canvas);
    const int rows = int_max(desk_menu_rows(0), desk_menu_rows(1));
    const Area box = widget_centred(widget_whole(canvas), 2 * COLUMN_WIDTH + 6, rows + 2);
    const Area inside = widget_panel(canvas, box, "Lab");
    widget_hints(canvas, inside.x, box.y + box.height - 1,
                 " [↑↓←→] move  [Enter] choose  [Esc] back ");
    for (int column = 0; column < 2; column++)
        desk_menu_draw_column(
            desk, canvas,
            (Area){ inside.x + column * (COLUMN_WIDTH + 2), inside.y, COLUMN_WIDTH, 1 }, column);
}

bool desk_menu_take_key(Desk *desk, const TermEvent *event)
{
    DeskMenu menu = { desk, desk_menu_find(event) };
    if (event->type == TERM_KEY_PRESS && event->key == KEYS_ESCAPE)
        desk_run_over(desk,
                      (Screen){ .self = &menu, .event = desk_menu_event, .draw = desk_menu_draw });
    if (menu.chosen)
        desk_command_run(desk, menu.chosen, event);
    return menu.chosen != NULL;
}
