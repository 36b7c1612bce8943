/* Finds the command, parses its options and runs it. */
#include "base/names.h"
#include "cli/arcade.h"
#include "cli/args.h"
#include "cli/complete.h"
#include "cli/help.h"

#include "cli/output.h"
#include "config.h"

#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#define HEADING(text)
#define COMMAND(name) extern const Command command_##name;
#include "cli/command_list.h"
#undef COMMAND

static const Command *const COMMANDS[] = {
#define COMMAND(name) &command_##name,
#include "cli/command_list.h"

#undef COMMAND
#undef HEADING
};

static const HelpEntry CONTENTS[] = {
#define HEADING(text) { .heading = (text) },
#define COMMAND(name) { .command = &command_##name },
#include "cli/command_list.h"

#undef COMMAND
#undef HEADING
};

enum {
    COMMAND_COUNT = sizeof COMMANDS / sizeof(const Command *)
};

static const Command *main_find(const char *name)
{
    const char *names[COMMAND_COUNT + 1] = { 0 };
    for (int i = 0; i < COMMAND_COUNT; i++)
        names[i] = COMMANDS[i]->name;
    const int index = names_find(names, name);
    if (index != NONE)
        return COMMANDS[index];
    char hint[NAMES_HINT_SIZE];
    output_error("unknown command \"%s\"; %s", name, names_hint(names, name, hint));
    fputs("Try 'ringside --help'.\n", stderr);
    return NULL;
}

static int main_run(const char *name, int count, char *words[])
{
    const Command *command = main_find(name);
    if (!command)
        return STATUS_USAGE;
    Args args;
    int status = args_parse(&args, command, count, words);
    if (status == STATUS_OK && args_count(&args, "arcade") > 0)
        arcade_enter();
    /* Only the character set: numbers are read and written alike everywhere. */
    setlocale(LC_CTYPE, "");
    if (status == STATUS_OK && args_count(&args, "help") > 0)
        help_command(command);
    else if (status == STATUS_OK)
        status = command->run(&args);
    args_free(&args);
    return status;
}

static int main_dispatch(int count, char *words[])
{
    const char *first = count > 0 ? words[0] : "-";
    const bool help = strcmp(first, "help") == 0;
    if (help && count > 1)
        return main_run(words[1], 1, (char *[]){ (char[]){ "--help" } });
    if (help || strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0) {
        help_program(CONTENTS, COUNT_OF(CONTENTS));
        return STATUS_OK;
    }
    if (strcmp(first, "--version") == 0) {
        puts("ringside " PACKAGE_VERSION);
        return STATUS_OK;
    }
    if (strcmp(first, "--complete") == 0) {
        complete_line(COMMANDS, COMMAND_COUNT, count - 1, words + 1);
        return STATUS_OK;
    }
    if (first[0] == '-')
        return main_run(DEFAULT_COMMAND, count, words);
    return main_run(first, count - 1, words + 1);
}

int main(int count, char *words[])
{
    /* A failed write is then an error to report, and files in progress are cleaned up. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    if (count > 0)
        data_options_name_program(words[0]);
    return output_finish(main_dispatch(int_max(count - 1, 0), words + 1));
}
