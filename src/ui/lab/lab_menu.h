/* Every command of the lab: by its key, or from the menu that Esc opens. */
#ifndef UI_LAB_LAB_MENU_H
#define UI_LAB_LAB_MENU_H

#include "ui/lab/lab_ui.h"

/* Returns whether it used the event. */
bool lab_menu_take_key(LabUi *ui, const TermEvent *event);

#endif
