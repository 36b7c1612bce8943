/* The replays in the user's folder, newest first, to choose one and watch it. */
#ifndef UI_LAB_REPLAYS_SCREEN_H
#define UI_LAB_REPLAYS_SCREEN_H

#include "ui/app.h"

void replays_screen_run(App *app);

#endif
