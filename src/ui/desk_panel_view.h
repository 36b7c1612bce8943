/* The what-if panel's list of values, and what it says about the chosen one. */
#ifndef UI_DESK_PANEL_VIEW_H
#define UI_DESK_PANEL_VIEW_H

#include "ui/desk.h"

enum {
    DESK_PANEL_ROWS = 13,
};

typedef struct {
    const Tunable **items; /* release it with free() */
    int count;
    int cursor;
} PanelRows;

/* The timing, each fighter that is in play, and the match. */
PanelRows desk_panel_rows(const Desk *desk);
void desk_panel_draw(const Desk *desk, Canvas *canvas, Area area);

#endif
