/* The ladder as it is played: select, then the tower and a fight by turns, to an ending. */
#ifndef UI_LADDER_LADDER_SCREEN_H
#define UI_LADDER_LADDER_SCREEN_H

#include "ui/app.h"

typedef struct {
    const char *fighter; /* skips the first select screen; or NULL */
    bool keep_rules;     /* the app's, in place of those that the ladder names */
} LadderOptions;

/* `problems` says why it could not start. */
void ladder_screen_open(App *app, const LadderOptions *options, Problems *problems);

/* From the menu. */
void ladder_screen_run(App *app);

#endif
