/* What the parts of the lab's screen share. */
#ifndef UI_DESK_H
#define UI_DESK_H

#include "ui/lab_screen.h"
#include "ui/seating.h"

enum {
    FULL_SPEED = 3, /* an index in DESK_SPEEDS */
    DESK_SPEED_COUNT = 6,
    DESK_PANEL_ROWS = 13,
    DESK_SEARCH_SIZE = 48,
};

extern const Hundredths DESK_SPEEDS[DESK_SPEED_COUNT];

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

    bool paused;
    int speed;
    Hundredths owed; /* the part of a step that slow motion has built up */
    bool watching;
    bool overlay;
    bool shows_difference; /* the meter looks at it, and not at the present */
    int state_slot;
    int dummy_slot;
    int menu_cursor;

    int reloads;        /* App.reloads when it last followed the data */
    uint64_t disk_hash; /* of the rules on disk, as last seen or saved */
    Panel panel;
    Snapshot snapshot;
    Problems problems;
} Desk;

/* In lab_screen.c. */
void desk_pause(Desk *desk, bool paused);
void desk_advance(Desk *desk, Ticks ticks); /* it pauses at the end of what can be played */
void desk_seek(Desk *desk, Ticks position); /* and pauses */
void desk_report(Desk *desk);               /* shows the problems, and clears them */
Seating desk_seating(const Desk *desk);

/* A screen that shows over the desk's, and follows the data as it does. */
void desk_run_over(Desk *desk, Screen screen);

/* In desk_commands.c. `moving_only` takes just those that move along the timeline. */
extern const KeyHelp DESK_HELP[];
bool desk_command(Desk *desk, const TermEvent *event, bool moving_only);
void desk_draw_hints(const Desk *desk, Canvas *canvas, Area area);

/* In desk_setup.c. */
void desk_setup_run(Desk *desk);

/* In desk_panel.c. */
void desk_panel_run(Desk *desk);

/* In desk_panel_view.c. */
int desk_panel_rows(const Desk *desk, const Tunable *rows[], int *cursor);
void desk_panel_draw(const Desk *desk, Canvas *canvas, Area area);

/* In desk_view.c. */
void desk_draw(App *app, void *self, Canvas *canvas);

/* In desk_meters.c. The second draws from the top of the area, in no more than `most` rows. */
void desk_draw_status(const Desk *desk, Canvas *canvas, Area row);
int desk_meter_rows(const Desk *desk, int most);
unsigned desk_draw_meters(const Desk *desk, Canvas *canvas, Area area, const Finding *finding);

/* The contact that the figures are about, or NULL. */
const Note *desk_contact(const Desk *desk, const LabRun *run, const Finding *finding);

#endif
