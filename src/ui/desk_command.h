/* A command of the lab. One row gives its key, its place in the menu and what it does. */
#ifndef UI_DESK_COMMAND_H
#define UI_DESK_COMMAND_H

#include "ui/desk.h"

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
    void (*run)(Desk *desk, int argument);
    int argument;
} DeskCommand;

/* The one that the event's key stands for, or NULL. */
const DeskCommand *desk_command_find(const DeskCommand table[], const TermEvent *event);

/* Runs it, unless the event is a repeat that it does not take. */
void desk_command_run(Desk *desk, const DeskCommand *command, const TermEvent *event);

#endif
