#include "load/options.h"

#include "base/names.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DEFAULT_RULES "default"
#define INSTALLED_DATA PKGDATADIR "/data"

static bool options_try(char folder[PATH_SIZE], const char *start, const char *end)
{
    return file_join(folder, start, end + (end[0] == '/')) && file_is_folder(folder);
}

/* An installed tree that was staged with DESTDIR, or moved, still finds the data beside it. */
static bool options_find_relocated(char *program, char folder[PATH_SIZE])
{
    int climbed = 0;
    for (char *slash = NULL; (slash = strrchr(program, '/')) && slash != program;) {
        *slash = '\0';
        if (options_try(folder, program, INSTALLED_DATA) ||
            (++climbed == 2 && options_try(folder, program, "share/ringside/data")))
            return true;
    }
    return false;
}

static const char *program_name = "";

void data_options_name_program(const char *name)
{
    program_name = name;
}

static void options_find_own(char folder[PATH_SIZE])
{
    char *program = realpath("/proc/self/exe", NULL);
    if (!program && strchr(program_name, '/'))
        program = realpath(program_name, NULL);
    char *build = realpath(BUILD_DIR, NULL);
    const bool built =
        program && build && text_starts_with(program, build) && program[strlen(build)] == '/';
    /* Deeper in the build tree, it may be a staged install. */
    const bool at_top = built && !strchr(program + strlen(build) + 1, '/');
    if (at_top || !program || !options_find_relocated(program, folder))
        snprintf(folder, PATH_SIZE, "%s", built ? SOURCE_DIR "/data" : INSTALLED_DATA);
    free(program);
    free(build);
}

void data_options_shipped(const DataOptions *options, char folder[PATH_SIZE])
{
    const char *given = options->shipped ? options->shipped : getenv("RINGSIDE_DATA");
    if (given && given[0])
        snprintf(folder, PATH_SIZE, "%s", given);
    else
        options_find_own(folder);
}

bool data_options_has_rules(const DataOptions *options)
{
    return options->rules && !names_equal(options->rules, DEFAULT_RULES);
}

typedef struct {
    char names[MAX_RULE_SETS][ID_SIZE];
    int count;
    const char *wanted;
    char found[PATH_SIZE];
} RuleSets;

static void options_note_rule_set(RuleSets *sets, const char *name, const char *path)
{
    if (sets->wanted && names_equal(name, sets->wanted))
        snprintf(sets->found, PATH_SIZE, "%s", path);
    for (int i = 0; i < sets->count; i++) {
        if (names_equal(sets->names[i], name))
            return;
    }
    if (sets->count < MAX_RULE_SETS) {
        text_clean(sets->names[sets->count], ID_SIZE, name);
        names_lower(sets->names[sets->count++]);
    }
}

static void options_scan_rules(RuleSets *sets, const char *layer)
{
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    struct dirent **entries = NULL;
    const int count =
        file_join(folder, layer, "rules") ? scandir(folder, &entries, NULL, alphasort) : 0;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (names_is_id(name) && file_join(path, folder, name) && file_is_folder(path))
            options_note_rule_set(sets, name, path);
        free(entries[i]);
    }
    free((void *)entries);
}

static RuleSets options_rule_sets(const DataOptions *options)
{
    RuleSets sets = { .names = { DEFAULT_RULES }, .count = 1, .wanted = options->rules };
    char shipped[PATH_SIZE];
    data_options_shipped(options, shipped);
    options_scan_rules(&sets, shipped);
    if (options->folder)
        options_scan_rules(&sets, options->folder);
    return sets;
}

int data_options_rule_sets(const DataOptions *options, char names[MAX_RULE_SETS][ID_SIZE])
{
    const RuleSets sets = options_rule_sets(options);
    memcpy(names, sets.names, sizeof sets.names);
    return sets.count;
}

bool data_options_rules_folder(const DataOptions *options, char folder[PATH_SIZE])
{
    if (!data_options_has_rules(options))
        return false;
    const RuleSets sets = options_rule_sets(options);
    memcpy(folder, sets.found, PATH_SIZE);
    return folder[0] != '\0';
}

void data_options_about_rules(const DataOptions *options, char *about, size_t size)
{
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    Text text = { 0 };
    if (!data_options_rules_folder(options, folder))
        data_options_shipped(options, folder);
    if (file_join(path, folder, ABOUT_FILE))
        file_read_text(path, MIB, &text, &(Problems){ 0 });
    if (text.bytes)
        text.bytes[strcspn(text.bytes, "\n")] = '\0';
    text_clean(about, size,
               text.bytes && text.bytes[0] ? text.bytes : "No about.txt describes these rules.");
    text_free(&text);
}
