/* Runs a match at this keyboard: its ticks, reloads, recording, picture and debug mode. */
#ifndef UI_LOCAL_MATCH_H
#define UI_LOCAL_MATCH_H

#include "match/recorder.h"
#include "ui/key_sheet.h"
#include "ui/playback.h"
#include "ui/seating.h"

/* Start from `= { 0 }` with a match and a seating. It owns neither the match nor the recorder. */
typedef struct {
    Match *match;
    Recorder *recorder; /* or NULL */
    Seating seating;

    bool debugging;
    Playback playback;
    int refused; /* App.reloads when the match last refused the app's data */
    Snapshot snapshot;
} LocalMatch;

extern const KeyHelp LOCAL_MATCH_HELP[];

/* Entering debug mode pauses, and leaving it resumes. */
void local_match_debug(LocalMatch *local, App *app, bool on);
void local_match_pause(LocalMatch *local, App *app, bool paused);

/* Takes the players' keys, and in debug mode the debugger's. Returns whether it used the event. */
bool local_match_event(LocalMatch *local, App *app, const TermEvent *event);

/* For each tick of the app's clock. It steps the match unless that is paused or slowed. */
void local_match_tick(LocalMatch *local, App *app);

/* Gives the match the app's data, if it has other. */
void local_match_reload(LocalMatch *local, App *app);

void local_match_draw(LocalMatch *local, const App *app, Canvas *canvas);

#endif
