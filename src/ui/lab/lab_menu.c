#include "ui/lab/lab_menu.h"

#include "draw/widgets.h"
#include "ui/lab/lab_timeline.h"
#include "ui/lab/lab_training.h"
#include "ui/lab/lab_ui.h"
#include "ui/lab/lab_view.h"
#include "ui/menu.h"

enum {
    COLUMN_WIDTH = 37
};

static const LabCommand *const COLUMNS[] = { TRAINING_COMMANDS, TIMELINE_COMMANDS };

typedef struct {
    LabUi *ui;
    const LabCommand *chosen;
} LabMenu;

static int lab_menu_rows(int column)
{
    int rows = 0;
    while (COLUMNS[column][rows].label)
        rows++;
    return rows;
}

static const LabCommand *lab_menu_find(const TermEvent *event)
{
    const LabCommand *command = lab_command_find(COLUMNS[0], event);
    return command ? command : lab_command_find(COLUMNS[1], event);
}

static bool lab_menu_event(App *app, void *self, const TermEvent *event)
{
    LabMenu *menu = self;
    LabUi *ui = menu->ui;
    const NavAction action = menu_nav(&app->keyboard.bindings, event).action;
    if (action == NAV_LEFT || action == NAV_RIGHT)
        ui->menu_column = !ui->menu_column;
    const int rows = lab_menu_rows(ui->menu_column);
    ui->menu_row = menu_move(int_min(ui->menu_row, rows - 1), rows, action);
    if (action == NAV_CHOOSE)
        menu->chosen = &COLUMNS[ui->menu_column][ui->menu_row];
    else if (action == NAV_NONE && event->type == TERM_KEY_PRESS)
        menu->chosen = lab_menu_find(event);
    if (menu->chosen || action == NAV_BACK)
        app_leave(app);
    return menu->chosen || action != NAV_NONE;
}

static void lab_menu_draw_column(const LabUi *ui, Canvas *canvas, Area row, int column)
{
    for (int i = 0; i < lab_menu_rows(column); i++, row.y++) {
        const LabCommand *command = &COLUMNS[column][i];
        const bool chosen = column == ui->menu_column && i == ui->menu_row;
        menu_draw(canvas, row, &(MenuItem){ command->label, NULL }, 1, chosen ? 0 : NONE);
        if (lab_ui_has_key(ui, command->key))
            widget_text_right(canvas, row.x + row.width - 1, row.y,
                              chosen ? BADGE(COLOUR_YELLOW) : LOOK_KEY,
                              key_label(command->key).text);
    }
}

static void lab_menu_draw(App *app, void *self, Canvas *canvas)
{
    LabUi *ui = ((LabMenu *)self)->ui;
    lab_ui_draw(app, ui, canvas);
    const int rows = int_max(lab_menu_rows(0), lab_menu_rows(1));
    const Area box = widget_centred(widget_whole(canvas), 2 * COLUMN_WIDTH + 6, rows + 2);
    const Area inside = widget_panel(canvas, box, "Lab");
    widget_hints(canvas, inside.x, box.y + box.height - 1,
                 " [↑↓←→] move  [Enter] choose  [Esc] back ");
    for (int column = 0; column < 2; column++)
        lab_menu_draw_column(
            ui, canvas, (Area){ inside.x + column * (COLUMN_WIDTH + 2), inside.y, COLUMN_WIDTH, 1 },
            column);
}

bool lab_menu_take_key(LabUi *ui, const TermEvent *event)
{
    LabMenu menu = { ui, lab_menu_find(event) };
    if (event->type == TERM_KEY_PRESS && event->key == KEYS_ESCAPE)
        lab_ui_run_over(ui,
                        (Screen){ .self = &menu, .event = lab_menu_event, .draw = lab_menu_draw });
    if (menu.chosen)
        lab_command_run(ui, menu.chosen, event);
    return menu.chosen != NULL;
}
