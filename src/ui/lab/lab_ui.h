/* The state of the lab's screen, and what all of its parts do with it. */
#ifndef UI_LAB_LAB_UI_H
#define UI_LAB_LAB_UI_H

#include "lab/lab.h"
#include "match/recorder.h"
#include "ui/playback.h"
#include "ui/screen.h"
#include "ui/seating.h"

enum {
    LAB_SEARCH_SIZE = 48,
};

/* What the what-if panel keeps while it is closed. */
typedef struct {
    bool open;
    char path[PROBLEM_KEY_SIZE]; /* under the cursor */
    char search[LAB_SEARCH_SIZE];
    bool searching;
    bool shows_defaults;
    bool own_only; /* an inherited value is changed for this fighter alone */
    char message[PROBLEM_LINE_SIZE];
    bool refused;
    bool stale; /* an edit has not been run yet */
} Panel;

typedef struct {
    App *app;
    Lab *lab;
    Recorder *recorder;
    Screen screen;

    Playback playback;
    bool watching;
    bool shows_difference; /* the meter looks at it, and not at the present */
    int state_slot;
    int dummy_slot;
    int menu_column, menu_row;

    int reloads;        /* App.reloads when it last followed the data */
    uint64_t disk_hash; /* of the rules on disk, as last seen or saved */
    Panel panel;
    Snapshot snapshot;
    Problems problems;
} LabUi;

Ticks lab_ui_position(const LabUi *ui);
void lab_ui_pause(LabUi *ui, bool paused);
void lab_ui_advance(LabUi *ui, Ticks ticks); /* it pauses at the end of what can be played */
void lab_ui_seek(LabUi *ui, Ticks position); /* and pauses */
Seating lab_ui_seating(const LabUi *ui);

/* Screen.poll and Screen.tick, for a `self` that is the LabUi. */
int lab_ui_poll(App *app, void *self);
void lab_ui_tick(App *app, void *self);

/* A screen that shows over the lab's, and follows the data as it does. Its `self` must begin with
 * a pointer to the LabUi. */
void lab_ui_run_over(LabUi *ui, Screen screen);

/* False for a key that the player has bound, which is the player's. */
bool lab_ui_has_key(const LabUi *ui, Key key);

/* A line for the foot of the what-if panel. */
void lab_ui_say(LabUi *ui, const char *format, ...) PRINTF_LIKE(2, 3);

/* A command of the lab. One row gives its key, its place in the menu and what it does. */

enum {
    COMMAND_REPEATS = 1, /* while its key is held */
    COMMAND_IN_PANEL = 2,
    COMMAND_SCRUBS = COMMAND_REPEATS | COMMAND_IN_PANEL,
};

/* A table of these ends with { 0 }. */
typedef struct {
    Key key;
    unsigned flags;
    const char *label; /* NULL for a second key, which comes last and is not in the menu */
    void (*run)(LabUi *ui, int argument);
    int argument;
} LabCommand;

/* The one that the event's key stands for, or NULL. */
const LabCommand *lab_command_find(const LabCommand table[], const TermEvent *event);

/* Runs it, unless the event is a repeat that it does not take. */
void lab_command_run(LabUi *ui, const LabCommand *command, const TermEvent *event);

#endif
