/* The what-if panel's list of values, and what it says about the chosen one. */
#ifndef UI_LAB_LAB_PANEL_VIEW_H
#define UI_LAB_LAB_PANEL_VIEW_H

#include "ui/lab/lab_ui.h"

enum {
    LAB_PANEL_ROWS = 13,
};

typedef struct {
    const Tunable **items; /* release it with free() */
    int count;
    int cursor;
} PanelRows;

/* The timing, each fighter that is in play, and the match. */
PanelRows lab_panel_rows(const LabUi *ui);
void lab_panel_draw(const LabUi *ui, Canvas *canvas, Area area);

#endif
