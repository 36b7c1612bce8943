/* The main menu, over a fight between two CPUs. */
#ifndef UI_TITLE_SCREEN_H
#define UI_TITLE_SCREEN_H

#include "ui/app.h"

void title_screen_run(App *app);

#endif
