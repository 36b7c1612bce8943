/* Character select as a whole screen, for seats that are all local. */
#ifndef UI_SELECT_SCREEN_H
#define UI_SELECT_SCREEN_H

#include "ui/app.h"
#include "ui/lineup.h"

/* False, with nothing changed, for Esc. */
bool select_screen_run(App *app, Lineup *lineup);

#endif
