/* For main: turning a command line into Args, and describing a command from its table. */
#ifndef CLI_ARGS_H
#define CLI_ARGS_H

#include "cli/command.h"

#define DEFAULT_COMMAND "menu"

/* The options that every command takes. */
extern const Option SHARED_OPTIONS[];

/* `words` follow the command's name. Returns STATUS_OK or STATUS_USAGE. Free it either way. */
int args_parse(Args *args, const Command *command, int count, char *words[]);
void args_free(Args *args);

/* In help.c. */
void help_command(const Command *command);
void help_program(const Command *const commands[], int count);

/* In complete.c. Prints "words", "files" or "folders", and then what the last word could become. */
void complete_line(const Command *const commands[], int command_count, int count, char *words[]);

#endif
