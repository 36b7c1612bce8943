/* Playing a level and those after it: pausing, retrying, saving progress and the summary. */
#ifndef UI_CAMPAIGN_LEVEL_SCREEN_H
#define UI_CAMPAIGN_LEVEL_SCREEN_H

#include "ui/campaign/save.h"
#include "ui/local_match.h"

/* What lasts from one level to the next. Its owner frees the match. */
typedef struct {
    LocalMatch local;
    Save save;
} Campaign;

/* Returns when the player asks for the list of levels. It leaves the last level in `local`. */
void level_screen_run(App *app, Campaign *campaign, int32_t level, bool from_checkpoint);

#endif
