#include "ui/form.h"

#include "draw/lettering.h"
#include "draw/widgets.h"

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
