/* --help, written from the commands' own tables. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/command.h"

void help_command(const Command *command);

void help_program(const Command *const commands[], int count);

#endif
