/* The lab's layout: the fight or the panel above, and the meter and its figures below. */
#ifndef UI_LAB_LAB_VIEW_H
#define UI_LAB_LAB_VIEW_H

#include "ui/lab/lab_ui.h"

/* Screen.draw, for a `self` that is the LabUi. */
void lab_ui_draw(App *app, void *self, Canvas *canvas);

#endif
