/* The what-if panel's keys: choosing a value, changing it and undoing. */
#ifndef UI_DESK_PANEL_H
#define UI_DESK_PANEL_H

#include "ui/desk.h"

void desk_panel_run(Desk *desk);

#endif
