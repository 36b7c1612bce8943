/* What screens share: the terminal, the keys, the settings, the data and a line for notices. */
#ifndef UI_APP_H
#define UI_APP_H

#include "load/game_data.h"
#include "load/watch.h"
#include "match/match.h"
#include "term/terminal.h"
#include "ui/records.h"
#include "ui/settings.h"

enum {
    APP_MIN_WIDTH = 80,
    APP_MIN_HEIGHT = 24,
};

typedef struct App App;

/* Someone who is called on every pass of the loop, whatever screen is showing. */
typedef struct {
    void (*run)(App *app, void *self);
    void *self;
} Watcher;

struct App {
    Terminal *terminal;
    Keyboard keyboard; /* holds the bindings; a screen feeds it the events meant for players */
    Settings settings;
    Records records;
    DataOptions options;
    char rules_name[ID_SIZE];
    char folder[PATH_SIZE];
    const GameData *data; /* the last that loaded; NULL for an app without data */
    Watch *watch;
    uint64_t seed;
    char stage[ID_SIZE]; /* empty for a new one each match */
    bool arcade;         /* the player is a stranger, who may name no file and reach no network */
    Ticks ticks;         /* since the app opened, for animating menus */

    int reloads;
    Micros next_poll;
    char data_error[PROBLEM_LINE_SIZE]; /* shown until the data loads again */
    char notice[PROBLEM_LINE_SIZE];
    Micros notice_until;
    Problems problems; /* of what was just tried, until app_report */

    /* If set, it runs on every tick of any screen: a connection must outlive the screens over it.
     */
    void (*meanwhile)(void *context);
    void *meanwhile_context;

    Watcher watcher;
    Micros last_key;
    bool leaving;
    bool quitting;
};

/* Loads the data, unless `options` is NULL. NULL after an error. */
App *app_new(const DataOptions *options, uint64_t seed, Problems *problems);
void app_close(App *app); /* takes NULL */

/* Opens the terminal, which screens need. Returns NULL, or a sentence on why it could not. */
const char *app_take_over(App *app, KeyMode mode);

/* Shows the terminal's notices, and keeps the key mode in step with it and with the settings. */
void app_follow_terminal(App *app);

void app_leave(App *app);

/* Ends every screen, as Ctrl-C does. */
void app_quit(App *app);
bool app_quitting(const App *app);

/* One line at the foot of the screen for a few seconds. */
void app_notice(App *app, const char *format, ...) PRINTF_LIKE(2, 3);
void app_notice_problems(App *app, const Problems *problems);
void app_report(App *app); /* the same for its own problems, which it then clears */
void app_dismiss_notice(App *app);

/* Saves the match under a new name in the user's replay folder, and shows where. */
void app_save_replay(App *app, const Match *match);

/* The stage that was chosen, or that the seed picks. It may be NULL, as Scene.stage may. */
const Backdrop *app_stage(const App *app);

/* Rings the bell if sound is on. */
void app_sound(App *app);

/* Keeps the app's data live: reloading it as files are saved, and switching its layers. */

/* Call it on every pass of the loop. */
void app_watch_data(App *app, Micros now);

/* For a screen on which a reload is no news, or changes nothing. */
void app_dismiss_reload_notice(App *app);

/* Switches to another rules layer, or none for NULL. On failure it shows why and changes nothing.
 */
bool app_use_rules(App *app, const char *name);
bool app_use_folder(App *app, const char *folder); /* likewise, in place of --data */

#endif
