/* A match at this keyboard, from its countdown through pauses and results to its rematches. */
#ifndef UI_PLAY_SCREEN_H
#define UI_PLAY_SCREEN_H

#include "match/recorder.h"
#include "ui/app.h"
#include "ui/lineup.h"

typedef struct {
    bool debug;         /* start paused on the fight's first tick */
    bool from_menu;     /* leaving goes back to a menu, not to the shell */
    Recorder *recorder; /* or NULL; it is closed at the end */
} PlayOptions;

/* The lineup keeps any change of fighters. `problems` is for closing the recorder, and may be NULL
 * without one. */
void play_screen_run(App *app, Lineup *lineup, const PlayOptions *options, Problems *problems);

#endif
