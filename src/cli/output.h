/* Results to stdout and messages to stderr, and the steps that commands share which print. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "cli/command.h"
#include "load/game_data.h"

/* Writes the text to stdout and clears it. False once stdout has failed: stop, and main says why.
 * Plain printf is checked at exit too. */
bool output_write(Text *text);

/* In place of fflush, which would lose the reason for a failure. */
void output_flush(void);

/* "ringside: message" on stderr, made safe for a terminal. The error returns STATUS_FAILED. */
int output_error(const char *format, ...) PRINTF_LIKE(1, 2);
void output_note(const char *format, ...) PRINTF_LIKE(1, 2);

/* Prints each to stderr. Returns STATUS_FAILED if any is an error, or else STATUS_OK. */
int output_problems(const Problems *problems);

/* Loads what the options name and prints its problems. NULL means STATUS_FAILED. */
const GameData *output_load_data(const Args *args);

/* A fighter's index; or NONE, meaning STATUS_USAGE, after printing the nearest id. */
int output_find_fighter(const GameData *data, const char *id);

/* For main: flushes stdout, and turns a failed write into a message and STATUS_FAILED. */
int output_finish(int status);

#endif
