/* Turning a command line into Args. */
#ifndef CLI_ARGS_H
#define CLI_ARGS_H

#include "cli/command.h"

#define DEFAULT_COMMAND "menu"

/* The options that every command takes. */
extern const Option SHARED_OPTIONS[];

/* `words` follow the command's name. Returns STATUS_OK or STATUS_USAGE. Free it either way. */
int args_parse(Args *args, const Command *command, int count, char *words[]);
void args_free(Args *args);

#endif
