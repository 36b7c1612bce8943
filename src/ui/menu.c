#include "ui/menu.h"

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
