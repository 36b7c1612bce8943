/* The screen of `ringside poses`: one fighter's clips, stepped or played at their true timing. */
#ifndef UI_POSES_SCREEN_H
#define UI_POSES_SCREEN_H

#include "ui/app.h"

void poses_screen_run(App *app, int fighter);

#endif
