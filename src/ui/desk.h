/* The state of the lab's screen, and what all of its parts do with it. */
#ifndef UI_DESK_H
#define UI_DESK_H

#include "lab/lab.h"
#include "match/recorder.h"
#include "ui/screen.h"
#include "ui/seating.h"
#include "ui/tempo.h"

enum {
    DESK_SEARCH_SIZE = 48,
};

/* What the what-if panel keeps while it is closed. */
typedef struct {
    bool open;
    char path[PROBLEM_KEY_SIZE]; /* under the cursor */
    char search[DESK_SEARCH_SIZE];
    bool searching;
    bool shows_defaults;
    bool own_only; /* an inherited value is changed for this fighter alone */
    char message[PROBLEM_LINE_SIZE];
    bool refused;
} Panel;

typedef struct {
    App *app;
    Lab *lab;
    Recorder *recorder;
    Screen screen;

    Tempo tempo;
    bool watching;
    bool overlay;
    bool shows_difference; /* the meter looks at it, and not at the present */
    int state_slot;
    int dummy_slot;
    int menu_column, menu_row;

    int reloads;        /* App.reloads when it last followed the data */
    uint64_t disk_hash; /* of the rules on disk, as last seen or saved */
    Panel panel;
    Snapshot snapshot;
    Problems problems;
} Desk;

Ticks desk_position(const Desk *desk);
void desk_pause(Desk *desk, bool paused);
void desk_advance(Desk *desk, Ticks ticks); /* it pauses at the end of what can be played */
void desk_seek(Desk *desk, Ticks position); /* and pauses */
void desk_report(Desk *desk);               /* shows the problems, and clears them */
Seating desk_seating(const Desk *desk);

/* Screen.poll and Screen.tick, for a `self` that is the desk. */
int desk_poll(App *app, void *self);
void desk_tick(App *app, void *self);

/* A screen that shows over the desk's, and follows the data as it does. Its `self` must begin with
 * a pointer to the desk. */
void desk_run_over(Desk *desk, Screen screen);

/* False for a key that the player has bound, which is the player's. */
bool desk_has_key(const Desk *desk, Key key);

/* A line for the foot of the what-if panel. */
void desk_say(Desk *desk, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
