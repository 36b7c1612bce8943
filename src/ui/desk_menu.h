/* Every command of the lab: by its key, or from the menu that Esc opens. */
#ifndef UI_DESK_MENU_H
#define UI_DESK_MENU_H

#include "ui/desk.h"

/* Returns whether it used the event. */
bool desk_menu_take_key(Desk *desk, const TermEvent *event);

#endif
