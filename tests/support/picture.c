#include "support/picture.h"

#include "draw/widgets.h"

#include <string.h>

enum {
    ROW_SIZE = 2048
};

View *view_of(const Match *match, int width, int height)
{
    static View view;
    if (!view.canvas)
        view.canvas = canvas_new(width, height, true, true);
    canvas_resize(view.canvas, width, height);
    match_snapshot(match, &view.snapshot);
    view.scene = (Scene){ .snapshot = &view.snapshot, .flashes = true };
    view.look = (FightLook){ 0 };
    view_draw(&view);
    return &view;
}

void view_draw(View *view)
{
    canvas_clear(view->canvas);
    fight_frame(&view->scene, widget_whole(view->canvas));
    fight_draw(view->canvas, widget_whole(view->canvas), &view->scene, &view->look);
}

const char *canvas_screen(const Canvas *canvas)
{
    static Text screen;
    char row[ROW_SIZE];
    text_clear(&screen);
    for (int y = 0; y < canvas->height; y++)
        text_printf(&screen, "%s\n", canvas_row(canvas, y, row, sizeof row));
    return text_string(&screen);
}

Area canvas_find(const Canvas *canvas, const char *text)
{
    char row[ROW_SIZE];
    for (int y = 0; y < canvas->height; y++) {
        char *found = strstr(canvas_row(canvas, y, row, sizeof row), text);
        if (!found)
            continue;
        *found = '\0';
        return (Area){ canvas_text_width(canvas, row), y, canvas_text_width(canvas, text), 1 };
    }
    return (Area){ 0 };
}

int canvas_count(const Canvas *canvas, Area area, uint32_t code)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            count += canvas_get(canvas, x, y).code == code;
    return count;
}
