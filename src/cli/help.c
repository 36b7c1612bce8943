#include "cli/help.h"

#include "cli/args.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    HELP_COLUMN = 24,
    HELP_WIDTH = 79,
};

/* Prints the words from column `indent`, which the cursor has already reached. */
static void help_wrap(const char *words, int indent)
{
    for (int column = indent; *words;) {
        const int length = (int)strcspn(words, " \n");
        if (column > indent && column + 1 + length > HELP_WIDTH)
            column = printf("\n%*s", indent, "") - 1;
        column += printf("%s%.*s", column > indent ? " " : "", length, words);
        words += length;
        if (*words == '\n' && words[1])
            column = printf("\n%*s", indent, "") - 1;
        words += *words != '\0';
    }
    putchar('\n');
}

/* Prints both texts, and frees them. */
static void help_row(Text *term, Text *meaning)
{
    const int used = printf("  %s", text_string(term));
    if (used + 2 > HELP_COLUMN)
        printf("\n%*s", HELP_COLUMN, "");
    else
        printf("%*s", HELP_COLUMN - used, "");
    help_wrap(text_string(meaning), HELP_COLUMN);
    text_free(term);
    text_free(meaning);
}

static void help_option(const Option *option)
{
    Text term = { 0 };
    Text meaning = { 0 };
    text_printf(&term, "--%s", option->name);
    if (option->value)
        text_printf(&term, " %s", option->value);
    for (int i = 0; !option->value && option->names && option->names[i]; i++)
        text_printf(&term, "%c%s", i == 0 ? ' ' : '|', option->names[i]);
    text_add(&meaning, option->help ? option->help : "");
    if (option->type == OPTION_NUMBER && option->fallback >= option->min &&
        option->fallback <= option->max)
        text_printf(&meaning, " (default %" PRId64 ")", option->fallback);
    if (option->repeats)
        text_add(&meaning, " (repeatable)");
    help_row(&term, &meaning);
}

static void help_options(const char *heading, const Option options[])
{
    if (options && options->name)
        printf("\n%s:\n", heading);
    for (; options && options->name; options++)
        help_option(options);
}

void help_command(const Command *command)
{
    printf("usage: ringside %s [OPTION]...%s%s\n\n", command->name, command->operands ? " " : "",
           command->operands ? command->operands : "");
    help_wrap(command->summary, 0);
    if (command->details) {
        putchar('\n');
        help_wrap(command->details, 0);
    }
    help_options("Options", command->options);
    help_options("Options of every command", SHARED_OPTIONS);
}

void help_program(const HelpEntry entries[], int count)
{
    puts("usage: ringside [COMMAND] [OPTION]...\n\n"
         "A terminal fighting game and sim lab. With no command, it opens the menu.");
    for (int i = 0; i < count; i++) {
        const Command *command = entries[i].command;
        if (!command) {
            printf("\n%s:\n", entries[i].heading);
            continue;
        }
        Text term = { 0 };
        Text meaning = { 0 };
        text_printf(&term, "%s %s", command->name, command->operands ? command->operands : "");
        text_add(&meaning, command->summary);
        help_row(&term, &meaning);
    }
    help_options("Options of every command", SHARED_OPTIONS);
    puts("\n'ringside COMMAND --help' describes one command, and 'ringside --version' names\n"
         "the release. The manual is ringside(6).");
}
