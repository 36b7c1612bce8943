/* --help, written from the commands' own tables. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/command.h"

void help_command(const Command *command);

/* One of the two. */
typedef struct {
    const char *heading;
    const Command *command;
} HelpEntry;

void help_program(const HelpEntry entries[], int count);

#endif
