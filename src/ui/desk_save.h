/* Saving the what-if panel's values to their files. */
#ifndef UI_DESK_SAVE_H
#define UI_DESK_SAVE_H

#include "ui/desk.h"

/* One pending edit, or all of them for NULL. */
void desk_save(Desk *desk, const Edit *only);

/* Asks where to save from now on. `reason` opens the question, and may be empty. */
bool desk_save_choose_folder(Desk *desk, const char *reason);

#endif
