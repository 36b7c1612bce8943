/* Shows what this terminal reports, lets players try their keys, and rebinds them. */
#ifndef UI_KEYS_SCREEN_H
#define UI_KEYS_SCREEN_H

#include "ui/app.h"

/* Each change goes into the app's keyboard and is saved at once. */
void keys_screen_run(App *app);

#endif
