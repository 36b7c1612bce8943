#include "ui/menu.h"

#include "draw/lettering.h"
#include "draw/widgets.h"

static const struct {
    Key key;
    int control;
    NavAction action;
    bool repeats;
} NAV_KEYS[] = {
    { KEYS_UP, BUTTON_UP, NAV_UP, true },           { KEYS_DOWN, BUTTON_DOWN, NAV_DOWN, true },
    { KEYS_LEFT, BUTTON_LEFT, NAV_LEFT, true },     { KEYS_RIGHT, BUTTON_RIGHT, NAV_RIGHT, true },
    { KEYS_ENTER, BUTTON_A1, NAV_CHOOSE, false },   { KEYS_SPACE, BUTTON_A1, NAV_CHOOSE, false },
    { KEYS_BACKSPACE, BUTTON_A2, NAV_UNDO, false }, { KEYS_ESCAPE, CONTROL_COUNT, NAV_BACK, false },
};

Nav menu_nav(const Bindings *bindings, const TermEvent *event)
{
    if (key_typed(event) == KEYS_NONE)
        return (Nav){ NAV_NONE, NONE };
    const Binding binding = bindings_find(bindings, event->key);
    for (int i = 0; i < COUNT_OF(NAV_KEYS); i++) {
        const bool bound = binding.control == NAV_KEYS[i].control;
        if ((bound || event->key == NAV_KEYS[i].key) &&
            (NAV_KEYS[i].repeats || event->type == TERM_KEY_PRESS))
            return (Nav){ NAV_KEYS[i].action, bound ? binding.player : NONE };
    }
    return (Nav){ NAV_NONE, NONE };
}

int menu_move(int cursor, int count, NavAction action)
{
    return (cursor + count + (action == NAV_DOWN) - (action == NAV_UP)) % count;
}

int menu_cycle(int value, int count, NavAction action)
{
    const bool forward = action == NAV_RIGHT || action == NAV_CHOOSE;
    return (value + count + forward - (action == NAV_LEFT)) % count;
}

static void menu_draw_item(Canvas *canvas, Area row, const MenuItem *item, bool chosen)
{
    const Style style = chosen ? BADGE(COLOUR_YELLOW) : LOOK_TEXT;
    const int right = row.x + row.width;
    canvas_fill(canvas, row, style, ' ');
    if (chosen)
        canvas_put(canvas, row.x, row.y, style, U'▸');
    canvas_text_fit(canvas, row.x + 2, row.y, row.width - 2, style, item->label);
    if (!item->value)
        return;
    const int width = widget_text_right(canvas, right - 3, row.y, style, item->value);
    if (chosen) {
        canvas_put(canvas, right - width - 5, row.y, style, U'◂');
        canvas_put(canvas, right - 2, row.y, style, U'▸');
    }
}

void menu_draw(Canvas *canvas, Area area, const MenuItem items[], int count, int cursor)
{
    const int first = widget_scroll(cursor, count, area.height);
    for (int i = first; i < count && i - first < area.height; i++)
        menu_draw_item(canvas, (Area){ area.x, area.y + i - first, area.width, 1 }, &items[i],
                       i == cursor);
}

enum {
    FORM_WIDTH = 56,
    ABOUT_ROWS = 2,
    LEAST_ROWS = 9, /* so that rows coming and going do not move the panel */
    LOGO_ROWS = LETTERING_ROWS + 1,
};

Area form_draw_panel(Canvas *canvas, const char *title, int width, int rows, const char *hints)
{
    const Area area = widget_centred(widget_whole(canvas), width, LOGO_ROWS + rows + 1);
    const int centre = area.x + area.width / 2;
    lettering_draw(canvas, centre, area.y, &LETTERING_FIERY(1), "RINGSIDE");
    widget_hints_centred(canvas, centre, area.y + area.height - 1, hints);
    return widget_panel(
        canvas, (Area){ area.x, area.y + LOGO_ROWS, area.width, area.height - LOGO_ROWS - 1 },
        title);
}

void form_draw(Canvas *canvas, const char *title, const MenuItem items[], int count, int cursor,
               const char *about)
{
    const Area inside =
        form_draw_panel(canvas, title, FORM_WIDTH, int_max(count, LEAST_ROWS) + ABOUT_ROWS + 4,
                        "[↑↓] move   [←→] change   [Enter] choose   [Esc] back");
    menu_draw(canvas,
              (Area){ inside.x, inside.y + 1, inside.width, inside.height - ABOUT_ROWS - 2 }, items,
              count, cursor);
    widget_wrapped(
        canvas, (Area){ inside.x, inside.y + inside.height - ABOUT_ROWS, inside.width, ABOUT_ROWS },
        LOOK_QUIET, about);
}
