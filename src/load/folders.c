#include "load/folders.h"

#include "base/encoding.h"
#include "base/names.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_FOLDER_DEPTH = 4,
    MAX_FOLDER_ENTRIES = 100000, /* links can make a small tree endless */
};

static const char *const TOP_FILES[] = { "timing.json", "match.json", "effects.json", NULL };
static const char *const TOP_FOLDERS[] = { "fighters", "art", "levels", NULL };

typedef struct {
    Layer layer;
    FileVisitor visit;
    void *context;
    Problems *problems;
    int entries;
    int files;
    bool stopped;
} Walk;

static void folders_enter(Walk *walk, const char *folder, const char *prefix, int depth);

/* Editors' backups, locks and swap files. */
static int folders_is_wanted(const struct dirent *entry)
{
    return !strchr(".#~", entry->d_name[0]) && !text_ends_with(entry->d_name, "~");
}

static int folders_compare(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

/* A file that is silently ignored looks like an edit that did nothing. */
static void folders_warn_of_near_miss(const Walk *walk, const char *name, const char *path,
                                      bool is_folder)
{
    const char *const *known = is_folder ? TOP_FOLDERS : TOP_FILES;
    const int nearest = names_nearest(known, name);
    const bool misnamed = text_ends_with(name, ".json.txt") || text_ends_with(name, ".jsonc") ||
                          text_ends_with(name, ".json5");
    if (misnamed)
        problems_warning(walk->problems, IN_FILE(path), NULL, "ignored: it must end in .json");
    else if (nearest != NONE && name[0] == known[nearest][0] &&
             (is_folder || !text_starts_with(name, known[nearest])) &&
             abs((int)strlen(name) - (int)strlen(known[nearest])) <= 1)
        problems_warning(walk->problems, IN_FILE(path), NULL, "ignored; did you mean \"%s\"?",
                         known[nearest]);
}

static void folders_consider(Walk *walk, const char *path, const char *name, int depth)
{
    struct stat status;
    const int error = stat(path, &status) == 0 ? 0 : errno;
    const bool is_folder = error == 0 && S_ISDIR(status.st_mode);
    char prefix[PATH_SIZE];
    if (!sources_is_data_name(name)) {
        if (!is_folder || (depth == 0 && names_find(TOP_FOLDERS, name) == NONE))
            folders_warn_of_near_miss(walk, name, path, is_folder);
        else if (depth < MAX_FOLDER_DEPTH && file_join(prefix, name, ""))
            folders_enter(walk, path, prefix, depth + 1);
    } else if (error != 0 || !S_ISREG(status.st_mode)) {
        problems_error(walk->problems, IN_FILE(path), NULL, "cannot read: %s",
                       error ? strerror(error) : "not a regular file");
    } else {
        walk->files++;
        walk->stopped =
            !walk->visit(&(DataFile){ walk->layer, name, path, &status }, walk->context);
    }
}

static void folders_take_entry(Walk *walk, const char *folder, const char *prefix,
                               const char *entry, int depth)
{
    char path[PATH_SIZE];
    Text name = { 0 };
    text_add(&name, prefix);
    encoding_decode(entry, strlen(entry), &name);
    text_clean(name.bytes, name.length + 1, name.bytes);
    names_lower(name.bytes);
    if (++walk->entries > MAX_FOLDER_ENTRIES || !file_join(path, folder, entry)) {
        problems_error(walk->problems, IN_FILE(folder), NULL,
                       "over the limit of %d entries, or of %d bytes in a path", MAX_FOLDER_ENTRIES,
                       PATH_SIZE - 1);
        walk->stopped = true;
    } else {
        folders_consider(walk, path, name.bytes, depth);
    }
    text_free(&name);
}

static void folders_enter(Walk *walk, const char *folder, const char *prefix, int depth)
{
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, folders_is_wanted, folders_compare);
    if (count < 0)
        problems_error(walk->problems, IN_FILE(folder), NULL, "cannot read this data folder: %s",
                       strerror(errno));
    for (int i = 0; i < count; i++) {
        if (!walk->stopped)
            folders_take_entry(walk, folder, prefix, entries[i]->d_name, depth);
        free(entries[i]);
    }
    free((void *)entries);
}

bool folders_walk_one(const char *folder, Layer layer, FileVisitor visit, void *context,
                      Problems *problems)
{
    const int errors = problems->errors;
    Walk walk = { .layer = layer, .visit = visit, .context = context, .problems = problems };
    folders_enter(&walk, folder, "", 0);
    if (walk.files == 0 && problems->errors == errors && walk.entries > 0)
        problems_warning(problems, IN_FILE(folder), NULL,
                         "no data here: expected timing.json, match.json, effects.json, or files "
                         "under fighters/, art/ or levels/");
    return !walk.stopped && problems->errors == errors;
}

static bool folders_refuse_rules(const DataOptions *options, Problems *problems)
{
    char sets[MAX_RULE_SETS][ID_SIZE];
    const char *names[MAX_RULE_SETS + 1] = { 0 };
    const int count = data_options_rule_sets(options, sets);
    for (int i = 0; i < count; i++)
        names[i] = sets[i];
    char hint[NAMES_HINT_SIZE];
    return problems_error(problems, IN_FILE("--rules"), NULL, "no rules are called \"%s\"; %s",
                          options->rules, names_hint(names, options->rules, hint));
}

bool folders_walk(const DataOptions *options, FileVisitor visit, void *context, Problems *problems)
{
    char folder[PATH_SIZE];
    data_options_shipped(options, folder);
    bool ok = folders_walk_one(folder, LAYER_SHIPPED, visit, context, problems);
    if (data_options_rules_folder(options, folder))
        ok &= folders_walk_one(folder, LAYER_RULES, visit, context, problems);
    else if (data_options_has_rules(options))
        ok = folders_refuse_rules(options, problems);
    if (options->folder)
        ok &= folders_walk_one(options->folder, LAYER_DATA, visit, context, problems);
    return ok;
}

typedef struct {
    Sources *sources;
    Problems *problems;
} Reading;

static bool folders_read_file(const DataFile *file, void *context)
{
    const Reading *reading = context;
    Text text = { 0 };
    /* One unreadable file does not hide the next, but a full list ends the walk. */
    const bool go_on = !file_read_text(file->path, MAX_SOURCE_BYTES, &text, reading->problems) ||
                       sources_add(reading->sources, file->layer, file->name, file->path,
                                   text_string(&text), reading->problems);
    text_free(&text);
    return go_on;
}

bool folders_read(const DataOptions *options, Sources *sources, Problems *problems)
{
    const int errors = problems->errors;
    folders_walk(options, folders_read_file, &(Reading){ sources, problems }, problems);
    for (int i = 0; i < options->set_count; i++)
        sources_add_set(sources, options->sets[i], problems);
    return problems->errors == errors;
}
