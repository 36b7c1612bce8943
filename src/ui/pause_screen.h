/* The menu over a stopped fight, beside a fighter's move list. */
#ifndef UI_PAUSE_SCREEN_H
#define UI_PAUSE_SCREEN_H

#include "ui/local_match.h"
#include "ui/menu.h"

/* Returns the index of the item that was chosen, or NONE for Esc. */
int pause_screen_run(App *app, LocalMatch *local, const MenuItem items[], int count);

#endif
