/* What the commands that take over the terminal share: their options, and opening the app. */
#ifndef CLI_SCREEN_H
#define CLI_SCREEN_H

#include "cli/command.h"
#include "match/recorder.h"
#include "ui/app.h"

extern const char *const SWITCH_NAMES[];

/* Rows for a command's options. */
#define KEYS_OPTION                                                                                \
    {                                                                                              \
        "keys", OPTION_CHOICE, .names = KEY_MODE_NAMES, .help = "how keys are read"                \
    }
#define SWITCH_OPTION(name, text)                                                                  \
    {                                                                                              \
        name, OPTION_CHOICE, .names = SWITCH_NAMES, .help = (text)                                 \
    }
#define STAGE_OPTION                                                                               \
    {                                                                                              \
        "stage", OPTION_TEXT, "ID", .help = "the stage, or random"                                 \
    }
/* main.c acts on this one first. */
#define ARCADE_OPTION                                                                              \
    {                                                                                              \
        "arcade", OPTION_FLAG, .help = "for strangers over SSH: no files, network or shell"        \
    }
#define FIGHT_OPTIONS                                                                              \
    KEYS_OPTION, STAGE_OPTION, SWITCH_OPTION("sound", "ring the terminal's bell on hits"),         \
        SWITCH_OPTION("shake", "shake the stage on hits"),                                         \
        SWITCH_OPTION("flashes", "flash on hits and parries"),                                     \
        SWITCH_OPTION("tint", "shade each fighter in its side's colour")

/* These act on whichever of the options above the command has. NULL means STATUS_FAILED, and the
 * reason has been printed. Close the app with app_close before printing anything. */
App *screen_open(const Args *args);
App *screen_open_without_data(const Args *args);

/* Checks --stage against the data, and copies it; `id` is empty for random. False after printing
 * why not. */
bool screen_read_stage(const Args *args, const GameData *data, char id[ID_SIZE]);

/* The two halves of screen_open, for a command that checks its arguments against the data. */
App *screen_load(const Args *args);
bool screen_take_over(App *app, const Args *args);

/* screen_take_over, for a command with --record. `recorder` is NULL without that option, and after
 * a failure. */
bool screen_take_over_recording(App *app, const Args *args, Recorder **recorder,
                                Problems *problems);

#endif
