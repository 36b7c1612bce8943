/* The dojo's list of lessons and trials. */
#ifndef UI_DOJO_DOJO_SCREEN_H
#define UI_DOJO_DOJO_SCREEN_H

#include "ui/app.h"

/* Under the app's rules. `first` is the id of one to open at once, or NULL. `problems` says why it
 * could not start. */
void dojo_screen_open(App *app, const char *first, Problems *problems);

/* From the menu, under the dojo's own rules. */
void dojo_screen_run(App *app);

#endif
