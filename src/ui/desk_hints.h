/* The line of keys at the foot of the lab. */
#ifndef UI_DESK_HINTS_H
#define UI_DESK_HINTS_H

#include "ui/desk.h"

void desk_draw_hints(const Desk *desk, Canvas *canvas, Area area);

#endif
