#include "load/folders.h"

#include "base/encoding.h"
#include "base/names.h"
#include "load/strays.h"
#include "json/field.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_FOLDER_DEPTH = 4,
    MAX_FOLDER_ENTRIES = 100000, /* links can make a small tree endless */
};

typedef struct {
    Layer layer;
    FileVisitor visit;
    void *context;
    Problems *problems;
    const char *shipped;
    bool audits;  /* it visits nothing, and warns of all that is not read */
    Text names;   /* of the files visited, each between newlines */
    size_t given; /* how much of that is from an earlier folder, whose files replace this one's */
    int entries;
    bool found, stopped;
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

static void folders_visit(Walk *walk, const DataFile *file)
{
    Text line = { 0 };
    text_printf(&line, "\n%s\n", file->name);
    const char *earlier = walk->given ? strstr(walk->names.bytes, line.bytes) : NULL;
    const bool replaced = earlier && earlier < walk->names.bytes + walk->given;
    text_add(&walk->names, line.bytes);
    text_free(&line);
    walk->found = true;
    walk->stopped = !replaced && !walk->audits && !walk->visit(file, walk->context);
}

static void folders_consider(Walk *walk, const char *path, const char *name, int depth)
{
    struct stat status;
    const int error = stat(path, &status) == 0 ? 0 : errno;
    const bool is_folder = error == 0 && S_ISDIR(status.st_mode);
    const Stray stray = { name, path, walk->shipped, walk->audits, walk->problems };
    char prefix[PATH_SIZE];
    if (is_folder && depth == 0 && strcmp(name, DOJO_FOLDER) == 0) {
        walk->found = true;
    } else if (is_folder && !sources_is_data_name(name)) {
        const FolderKind kind = strays_judge_folder(&stray);
        walk->found |= kind == FOLDER_RULE_SET;
        if ((kind == FOLDER_DATA || (walk->audits && kind != FOLDER_MISNAMED)) &&
            depth < MAX_FOLDER_DEPTH && file_join(prefix, name, ""))
            folders_enter(walk, path, kind == FOLDER_RULE_SET ? "" : prefix, depth + 1);
    } else if (!strays_judge_file(&stray)) {
        walk->found |= strcmp(name, COPY_FILE) == 0;
    } else if (error != 0 || !S_ISREG(status.st_mode)) {
        problems_error(walk->problems, IN_FILE(path), NULL, "cannot read: %s",
                       error ? strerror(error) : "not a regular file");
    } else {
        folders_visit(walk, &(DataFile){ walk->layer, name, path, &status });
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

/* Files that the folder `under` has, and `folder` lacks, are visited too. */
static bool folders_walk_layer(Walk walk, Layer layer, const char *folder, const char *under)
{
    const int errors = walk.problems->errors;
    walk.layer = layer;
    folders_enter(&walk, folder, "", 0);
    walk.given = walk.names.length;
    if (under)
        folders_enter(&walk, under, "", 0);
    if (!walk.found && walk.problems->errors == errors && walk.entries > 0)
        problems_warning(walk.problems, IN_FILE(folder), NULL,
                         "no data here: expected timing.json, match.json, effects.json, or files "
                         "under fighters/, art/ or levels/");
    text_free(&walk.names);
    return !walk.stopped && walk.problems->errors == errors;
}

bool folders_walk_one(const char *folder, Layer layer, FileVisitor visit, void *context,
                      Problems *problems)
{
    const Walk walk = { .visit = visit, .context = context, .problems = problems };
    return folders_walk_layer(walk, layer, folder, NULL);
}

void folders_audit(const DataOptions *options, Problems *problems)
{
    char shipped[PATH_SIZE];
    data_options_shipped(options, shipped);
    Problems *found = memory_new(1, sizeof *found);
    Walk walk = { .problems = found, .shipped = shipped, .audits = true };
    folders_enter(&walk, options->folder ? options->folder : shipped, "", 0);
    /* Its errors are the load's too, or are in folders that no load enters. */
    for (int i = 0; i < found->count; i++) {
        const Problem *each = &found->items[i];
        if (each->severity == PROBLEM_WARNING)
            problems_warning(problems, IN_FILE(each->file), NULL, "%s", each->message);
    }
    problems->unlisted += found->unlisted;
    text_free(&walk.names);
    free(found);
}

bool folders_is_whole(const char *folder, Problems *problems)
{
    static const Field FIELDS[] = {
        { "whole", FIELD_BOOL, ITEM(bool), .fallback = REQUIRED, .help = "true or false" },
        { 0 },
    };
    char path[PATH_SIZE];
    if (!folder || !file_join(path, folder, COPY_FILE) || !file_has_target(path))
        return false;
    bool whole = false;
    Json *root = json_read_file(path, MAX_SOURCE_BYTES, problems);
    if (root && json_format(root, COPY_FORMAT, problems))
        fields_read(FIELDS, root, &whole, problems);
    json_free(root);
    return whole;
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
    char shipped[PATH_SIZE];
    char rules[PATH_SIZE];
    char shipped_rules[PATH_SIZE];
    data_options_shipped(options, shipped);
    const Walk walk = {
        .visit = visit, .context = context, .problems = problems, .shipped = shipped
    };
    const int errors = problems->errors;
    const bool whole = folders_is_whole(options->folder, problems);
    bool ok = problems->errors == errors;
    ok &= folders_walk_layer(walk, LAYER_SHIPPED, shipped, NULL);
    if (data_options_rules_folder(options, rules)) {
        /* A file that is deleted from a whole copy is the shipped one again, under rules/ too. */
        const DataOptions without = { .shipped = shipped, .rules = options->rules };
        const bool both = whole && data_options_rules_folder(&without, shipped_rules) &&
                          strcmp(rules, shipped_rules) != 0;
        ok &= folders_walk_layer(walk, LAYER_RULES, rules, both ? shipped_rules : NULL);
    } else if (data_options_has_rules(options)) {
        ok = folders_refuse_rules(options, problems);
    }
    if (options->folder)
        ok &= folders_walk_layer(walk, whole ? LAYER_COPY : LAYER_DATA, options->folder, NULL);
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
