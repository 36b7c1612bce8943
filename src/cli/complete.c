#include "cli/complete.h"

#include "base/memory.h"
#include "base/names.h"
#include "cli/args.h"
#include "load/tunables.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const Command *command;
    DataOptions data; /* as far as the line gives them */
    const char *word; /* the one being typed */
    int value_start;  /* within it: past the '=' of --name=value */
} Completion;

/* A shell may paste these into its line unquoted, so a candidate that would need quotes is left
 * out. */
static void complete_offer(const Completion *completion, const char *start, const char *candidate)
{
    static const char PLAIN[] = "abcdefghijklmnopqrstuvwxyz0123456789_-.=";
    Text text = { 0 };
    text_printf(&text, "%.*s%s%s", completion->value_start, completion->word, start, candidate);
    if (text_starts_with(text.bytes, completion->word) && !candidate[strspn(candidate, PLAIN)])
        puts(text.bytes);
    text_free(&text);
}

static const Option *complete_find(const Command *command, const char *word)
{
    const Option *tables[] = { command->options, SHARED_OPTIONS };
    const size_t length = strcspn(word, "=");
    for (int i = 0; i < COUNT_OF(tables) && text_starts_with(word, "--"); i++)
        for (const Option *each = tables[i]; each && each->name; each++)
            if (strlen(each->name) + 2 == length && text_starts_with(word + 2, each->name))
                return each;
    return NULL;
}

static void complete_options(const Completion *completion)
{
    const Option *tables[] = { completion->command->options, SHARED_OPTIONS };
    for (int i = 0; i < COUNT_OF(tables); i++)
        for (const Option *each = tables[i]; each && each->name; each++)
            complete_offer(completion, "--", each->name);
}

/* One part of a path at a time, as with folders. */
static void complete_paths(const Completion *completion, const GameData *data)
{
    const size_t typed = strlen(completion->word + completion->value_start);
    char last[PROBLEM_KEY_SIZE + 1] = "";
    Tunables tunables;
    tunables_list(data, &tunables);
    for (int i = 0; i < tunables.count; i++) {
        const char *path = tunables.items[i].path;
        if (strlen(path) < typed)
            continue;
        char part[sizeof last];
        const size_t end = typed + strcspn(path + typed, ".");
        snprintf(part, sizeof part, "%.*s%c", (int)end, path, path[end] ? '.' : '=');
        if (strcmp(part, last) != 0)
            complete_offer(completion, "", part);
        memcpy(last, part, sizeof last);
    }
    tunables_free(&tunables);
}

static void complete_from_data(const Completion *completion, bool paths)
{
    Problems *ignored = memory_new(1, sizeof *ignored);
    const GameData *data = game_data_load(&completion->data, ignored);
    if (data && paths)
        complete_paths(completion, data);
    for (int i = 0; data && !paths && i < data->rules.fighter_count; i++)
        complete_offer(completion, "", data->rules.names.fighters[i].id);
    game_data_release(data);
    free(ignored);
}

static void complete_value(const Completion *completion, const Option *option)
{
    puts(option->type == OPTION_FILE     ? "files"
         : option->type == OPTION_FOLDER ? "folders"
                                         : "words");
    for (int i = 0; option->names && option->names[i]; i++)
        complete_offer(completion, "", option->names[i]);
    if (option->type == OPTION_FIGHTER || strcmp(option->name, "set") == 0)
        complete_from_data(completion, option->type != OPTION_FIGHTER);
    if (strcmp(option->name, "rules") == 0) {
        char names[MAX_RULE_SETS][ID_SIZE];
        const int count = data_options_rule_sets(&completion->data, names);
        for (int i = 0; i < count; i++)
            complete_offer(completion, "", names[i]);
    }
}

/* An operand's name in the usage line says what it is. The rest, such as A and B, are folders. */
static OptionType complete_operand_type(const char *operands)
{
    if (strstr(operands, "HOST"))
        return OPTION_TEXT;
    if (strstr(operands, "FILE"))
        return OPTION_FILE;
    return strstr(operands, "ID") ? OPTION_FIGHTER : OPTION_FOLDER;
}

static void complete_word(Completion *completion, const char *before)
{
    const Command *command = completion->command;
    const char *equals = strchr(completion->word, '=');
    const Option *joined = equals ? complete_find(command, completion->word) : NULL;
    const Option *open = strchr(before, '=') ? NULL : complete_find(command, before);
    if (joined) {
        completion->value_start = (int)(equals + 1 - completion->word);
        complete_value(completion, joined);
    } else if (open && open->type != OPTION_FLAG) {
        complete_value(completion, open);
    } else if (completion->word[0] != '-' && command->operands) {
        complete_value(completion,
                       &(Option){ .name = "", .type = complete_operand_type(command->operands) });
    } else {
        puts("words");
        complete_options(completion);
    }
}

static const char *complete_given(const char *name, int count, char *words[])
{
    for (int i = 0; i < count - 1; i++) {
        if (!text_starts_with(words[i], name))
            continue;
        if (words[i][strlen(name)] == '=')
            return words[i] + strlen(name) + 1;
        if (words[i][strlen(name)] == '\0' && i + 2 < count)
            return words[i + 1];
    }
    return NULL;
}

void complete_line(const Command *const commands[], int command_count, int count, char *words[])
{
    Completion completion = { .word = count > 0 ? words[count - 1] : "" };
    const char *first = count > 0 ? words[0] : "";
    if ((count <= 1 && first[0] != '-') || (count == 2 && strcmp(first, "help") == 0)) {
        puts("words");
        for (int i = 0; i < command_count; i++)
            complete_offer(&completion, "", commands[i]->name);
        return;
    }
    for (int i = 0; i < command_count; i++)
        if (names_equal(commands[i]->name, first[0] == '-' ? DEFAULT_COMMAND : first))
            completion.command = commands[i];
    if (!completion.command)
        return;
    completion.data.rules = complete_given("--rules", count, words);
    completion.data.folder = complete_given("--data", count, words);
    complete_word(&completion, count > 1 ? words[count - 2] : "");
    if (count == 1)
        complete_offer(&completion, "--", "version");
}
