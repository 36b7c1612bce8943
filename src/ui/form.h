/* A menu in a panel under the title, with a line that explains the row under the cursor. */
#ifndef UI_FORM_H
#define UI_FORM_H

#include "ui/menu.h"

void form_draw(Canvas *canvas, const char *title, const MenuItem items[], int count, int cursor,
               const char *about);

/* The title, the panel and the hints alone. Returns the room inside. */
Area form_draw_panel(Canvas *canvas, const char *title, int width, int rows, const char *hints);

#endif
