/* Playing a level and those after it: pausing, retrying, saving progress and the summary. */
#ifndef UI_LEVEL_SCREEN_H
#define UI_LEVEL_SCREEN_H

#include "ui/driver.h"
#include "ui/save.h"

/* What lasts from one level to the next. Its owner frees the driver's match. */
typedef struct {
    Driver driver;
    Save save;
} Campaign;

/* Returns when the player asks for the list of levels. It leaves the last level in the driver. */
void level_screen_run(App *app, Campaign *campaign, int32_t level, bool from_checkpoint);

#endif
