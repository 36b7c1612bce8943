#include "cli/args.h"

#include "base/memory.h"
#include "base/names.h"
#include "base/number.h"
#include "cli/output.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_OPTIONS = 64,
    OPTION_NAME_SIZE = 64,
    DEFAULT_SEED = 1,
};

const char *const FORMATS_WITH_CSV[] = { "table", "json", "markdown", "csv", NULL };
const char *const FORMATS_WITHOUT_CSV[] = { "table", "json", "markdown", NULL };

const Option SHARED_OPTIONS[] = {
    { "rules", OPTION_TEXT, "NAME",
      .help = "lay a set of rules, such as tournament, over the data" },
    { "data", OPTION_FOLDER, "DIR", .help = "lay a folder of your own files over that" },
    { "set", OPTION_TEXT, "PATH=VALUE", .repeats = true,
      .help = "then change one value, as in timing.hit_frames=14" },
    { "seed", OPTION_TEXT, "N", .help = "seed for CPU players and enemies" },
    { "help", OPTION_FLAG, .help = "show this help" },
    { 0 },
};

/* The command's own options and then the shared ones, each list ending with NULL. */
typedef struct {
    const Option *options[MAX_OPTIONS + 1];
    const char *names[MAX_OPTIONS + 1];
} Known;

static Known args_known(const Command *command)
{
    Known known = { 0 };
    const Option *tables[] = { command->options, SHARED_OPTIONS };
    int count = 0;
    for (int i = 0; i < COUNT_OF(tables); i++) {
        for (const Option *each = tables[i]; each && each->name && count < MAX_OPTIONS; each++) {
            known.options[count] = each;
            known.names[count++] = each->name;
        }
    }
    return known;
}

static const GivenOption *args_find(const Args *args, const char *name, int index)
{
    for (int i = 0; i < args->given_count; i++) {
        if (strcmp(args->given[i].option->name, name) == 0 && index-- == 0)
            return &args->given[i];
    }
    return NULL;
}

int args_count(const Args *args, const char *name)
{
    int count = 0;
    for (int i = 0; i < args->given_count; i++)
        count += strcmp(args->given[i].option->name, name) == 0;
    return count;
}

int64_t args_number(const Args *args, const char *name)
{
    const GivenOption *given = args_find(args, name, 0);
    if (given)
        return given->number;
    const Known known = args_known(args->command);
    const int index = names_find(known.names, name);
    return index == NONE ? 0 : known.options[index]->fallback;
}

int args_choice(const Args *args, const char *name)
{
    return (int)args_number(args, name);
}

const char *args_text_at(const Args *args, const char *name, int index)
{
    const GivenOption *given = args_find(args, name, index);
    return given ? given->text : NULL;
}

const char *args_text(const Args *args, const char *name)
{
    return args_text_at(args, name, 0);
}

int args_usage_error(const Args *args, const char *format, ...)
{
    char message[PROBLEM_LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    output_error("%s", message);
    fprintf(stderr, "Try 'ringside %s --help'.\n", args->command->name);
    return STATUS_USAGE;
}

static int args_check_value(const Args *args, GivenOption *given)
{
    const Option *option = given->option;
    char hint[NAMES_HINT_SIZE];
    if (given->text[0] == '\0')
        return args_usage_error(args, "--%s needs a value", option->name);
    if (option->type == OPTION_NUMBER &&
        (number_parse(given->text, 1, &given->number) != NUMBER_OK || given->number < option->min ||
         given->number > option->max))
        return args_usage_error(
            args, "--%s takes a whole number from %" PRId64 " to %" PRId64 ", not \"%s\"",
            option->name, option->min, option->max, given->text);
    if (option->type != OPTION_CHOICE)
        return STATUS_OK;
    given->number = names_find(option->names, given->text);
    if (given->number == NONE)
        return args_usage_error(args, "--%s cannot be \"%s\"; %s", option->name, given->text,
                                names_hint(option->names, given->text, hint));
    return STATUS_OK;
}

static int args_refuse_option(const Args *args, const Known *known, const char *word,
                              const char *name)
{
    const int nearest = names_nearest(known->names, name);
    if (nearest == NONE)
        return args_usage_error(args, "unknown option %s", word);
    return args_usage_error(args, "unknown option %s; did you mean --%s?", word,
                            known->names[nearest]);
}

/* Takes the option at words[*at], and its value if that is the next word. */
static int args_take_option(Args *args, int count, char *words[], int *at)
{
    const char *word = strcmp(words[*at], "-h") == 0 ? "--help" : words[*at];
    const char *start = word + strspn(word, "-");
    const char *equals = strchr(start, '=');
    char name[OPTION_NAME_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(start, "="), start);
    const Known known = args_known(args->command);
    const int index = names_find(known.names, name);
    if (index == NONE || start != word + 2)
        return args_refuse_option(args, &known, word, name);

    GivenOption given = { known.options[index], equals ? equals + 1 : "", 1 };
    const Option *option = given.option;
    if (!option->repeats && option->type != OPTION_FLAG && args_count(args, option->name) > 0)
        return args_usage_error(args, "--%s is given twice", option->name);
    if (option->type == OPTION_FLAG && equals)
        return args_usage_error(args, "--%s takes no value", option->name);
    if (option->type != OPTION_FLAG) {
        if (!equals && *at + 1 < count && !text_starts_with(words[*at + 1], "--"))
            given.text = words[++*at];
        if (args_check_value(args, &given) != STATUS_OK)
            return STATUS_USAGE;
    }
    args->given[args->given_count++] = given;
    return STATUS_OK;
}

static int args_take_shared(Args *args)
{
    args->data.rules = args_text(args, "rules");
    args->data.folder = args_text(args, "data");
    if (args_count(args, "set") > MAX_SETS)
        return args_usage_error(args, "--set is given more than %d times", MAX_SETS);
    for (const char *set = NULL; (set = args_text_at(args, "set", args->data.set_count));) {
        if (!strchr(set, '='))
            return args_usage_error(
                args, "--set takes PATH=VALUE, as in timing.hit_frames=14, not \"%s\"", set);
        args->data.sets[args->data.set_count++] = set;
    }
    const char *seed = args_text(args, "seed");
    args->has_seed = seed != NULL;
    if (seed && !number_parse_unsigned(seed, &args->seed))
        return args_usage_error(args,
                                "--seed takes a whole number from 0 to %" PRIu64 ", not \"%s\"",
                                UINT64_MAX, seed);
    return STATUS_OK;
}

static int args_check_operands(const Args *args)
{
    const Command *command = args->command;
    if (args->operand_count < command->min_operands)
        return args_usage_error(args, "%s needs %s", command->name, command->operands);
    if (args->operand_count > command->max_operands)
        return args_usage_error(
            args, "unexpected argument \"%s\"%s", args->operands[command->max_operands],
            strcmp(command->name, DEFAULT_COMMAND) == 0 ? "; options go after the command" : "");
    return STATUS_OK;
}

int args_parse(Args *args, const Command *command, int count, char *words[])
{
    *args = (Args){ .command = command, .seed = DEFAULT_SEED };
    args->operands = (const char **)memory_new((size_t)count + 1, sizeof(char *));
    args->given = memory_new((size_t)count, sizeof *args->given);
    bool options_ended = false;
    for (int at = 0; at < count; at++) {
        if (options_ended || words[at][0] != '-' || words[at][1] == '\0')
            args->operands[args->operand_count++] = words[at];
        else if (strcmp(words[at], "--") == 0)
            options_ended = true;
        else if (args_take_option(args, count, words, &at) != STATUS_OK)
            return STATUS_USAGE;
        else if (args_count(args, "help") > 0)
            return STATUS_OK;
    }
    return args_take_shared(args) == STATUS_OK ? args_check_operands(args) : STATUS_USAGE;
}

void args_free(Args *args)
{
    free((void *)args->operands);
    free(args->given);
}
