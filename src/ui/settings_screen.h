/* Switches sound, shake, flashes and tint, saves them, and leads to the keys screen. */
#ifndef UI_SETTINGS_SCREEN_H
#define UI_SETTINGS_SCREEN_H

#include "ui/app.h"

void settings_screen_run(App *app);

#endif
