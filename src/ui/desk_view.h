/* The lab's layout: the fight or the panel above, and the meter and its figures below. */
#ifndef UI_DESK_VIEW_H
#define UI_DESK_VIEW_H

#include "ui/desk.h"

/* Screen.draw, for a `self` that is the desk. */
void desk_draw(App *app, void *self, Canvas *canvas);

#endif
