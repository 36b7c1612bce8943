/* Runs a match at this keyboard: its ticks, reloads, recording, picture and debug mode. */
#ifndef UI_DRIVER_H
#define UI_DRIVER_H

#include "match/recorder.h"
#include "ui/key_sheet.h"
#include "ui/seating.h"
#include "ui/tempo.h"

/* Start from `= { 0 }` with a match and a seating. It owns neither the match nor the recorder. */
typedef struct {
    Match *match;
    Recorder *recorder; /* or NULL */
    Seating seating;

    bool debugging;
    Tempo tempo;
    bool overlay_hidden;
    int refused; /* App.reloads when the match last refused the app's data */
    Snapshot snapshot;
} Driver;

extern const KeyHelp DRIVER_HELP[];

/* Entering debug mode pauses, and leaving it resumes. */
void driver_debug(Driver *driver, App *app, bool on);
void driver_pause(Driver *driver, App *app, bool paused);

/* Takes the players' keys, and in debug mode the debugger's. Returns whether it used the event. */
bool driver_event(Driver *driver, App *app, const TermEvent *event);

/* For each tick of the app's clock. It steps the match unless that is paused or slowed. */
void driver_tick(Driver *driver, App *app);

/* Gives the match the app's data, if it has other. */
void driver_reload(Driver *driver, App *app);

void driver_draw(Driver *driver, const App *app, Canvas *canvas);

#endif
