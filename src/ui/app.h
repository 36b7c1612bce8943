/* The one loop that every screen runs in, and what screens share: the terminal, the keys, the
 * settings and the live data. */
#ifndef UI_APP_H
#define UI_APP_H

#include "load/game_data.h"
#include "load/watch.h"
#include "term/terminal.h"
#include "ui/key_sheet.h"
#include "ui/settings.h"

enum {
    APP_MIN_WIDTH = 80,
    APP_MIN_HEIGHT = 24,
};

typedef struct App App;

/* Only `draw` is required. A callback may run another screen, which returns when it is left. */
typedef struct {
    void *self;

    /* Every key event and loss of focus. True uses it up; otherwise `?` opens the key sheet. */
    bool (*event)(App *app, void *self, const TermEvent *event);
    void (*tick)(App *app, void *self); /* 60 times a second */
    void (*draw)(App *app, void *self, Canvas *canvas);

    /* The player was taken away, by Ctrl-Z or by a window that is too small. */
    void (*interrupted)(App *app, void *self);

    /* `app->data` is new. Retain the old one if you need it beyond this call. */
    void (*reloaded)(App *app, void *self);

    /* Called on every pass of the loop. Returns a descriptor to wake up for, or NONE. */
    int (*poll)(App *app, void *self);

    const KeyHelp *help; /* for the key sheet */
    bool player_keys;    /* the key sheet lists each player's keys too */
    bool unstoppable;    /* it ticks on behind the key sheet and in a window that is too small */
    bool frozen_data;    /* no reloading while it shows */
} Screen;

struct App {
    Terminal *terminal;
    Keyboard keyboard; /* holds the bindings; a screen feeds it the events meant for players */
    Settings settings;
    DataOptions options;
    char rules_name[ID_SIZE];
    char folder[PATH_SIZE];
    const GameData *data; /* the last that loaded; NULL for an app without data */
    Watch *watch;
    uint64_t seed;
    bool arcade; /* the player is a stranger, whose changes last only for this visit */
    Ticks ticks; /* since the app opened, for animating menus */

    int reloads;
    Micros next_poll;
    char data_error[PROBLEM_LINE_SIZE]; /* shown until the data loads again */
    char notice[PROBLEM_LINE_SIZE];
    Micros notice_until;
    bool leaving;
    bool quitting;
};

/* Loads the data, unless `options` is NULL. NULL after an error. */
App *app_new(const DataOptions *options, uint64_t seed, Problems *problems);
void app_close(App *app); /* takes NULL */

/* Opens the terminal, which screens need. Returns NULL, or a sentence on why it could not. */
const char *app_take_over(App *app, KeyMode mode);

/* Runs the screen until it calls app_leave or the user quits. */
void app_run(App *app, const Screen *screen);
void app_leave(App *app);

/* Ends every screen, as Ctrl-C does. */
void app_quit(App *app);
bool app_quitting(const App *app);

/* One line at the foot of the screen for a few seconds. */
void app_notice(App *app, const char *format, ...) PRINTF_LIKE(2, 3);
void app_notice_problems(App *app, const Problems *problems);

/* Switches to another rules layer. On failure it shows why and changes nothing. */
bool app_use_rules(App *app, const char *name);
bool app_use_folder(App *app, const char *folder); /* likewise, in place of --data */

/* Rings the bell if sound is on. */
void app_sound(App *app);

#endif
