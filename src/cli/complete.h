/* --complete, for a shell. Like --help, it is written from the commands' own tables. */
#ifndef CLI_COMPLETE_H
#define CLI_COMPLETE_H

#include "cli/command.h"

/* Prints "words", "files" or "folders", and then what the last word could become. */
void complete_line(const Command *const commands[], int command_count, int count, char *words[]);

#endif
