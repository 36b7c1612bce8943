/* Sets up a local match: who plays each seat, the teams and the rules. Then it plays it. */
#ifndef UI_SETUP_SCREEN_H
#define UI_SETUP_SCREEN_H

#include "ui/app.h"
#include "ui/lineup.h"

void setup_screen_run(App *app, Lineup *lineup);

#endif
