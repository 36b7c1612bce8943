#include "load/tunables.h"

#include "base/names.h"
#include "base/number.h"
#include "load/folders.h"
#include "load/layers.h"
#include "load/rules_files.h"
#include "load/rules_tables.h"
#include "load/tree.h"
#include "json/edit.h"
#include "json/tree.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const Tree *tree;
    Tunables *tunables;
} Listing;

static void tunables_see(FieldReader *reader, const Field *field, const Json *parent,
                         const Json *value, int32_t number)
{
    const Listing *listing = reader->context;
    Tunables *list = listing->tunables;
    list->items = memory_grow(list->items, list->count, &list->capacity, sizeof(Tunable));
    Tunable *tunable = &list->items[list->count++];
    *tunable = (Tunable){ .field = *field, .value = number };
    if (value) {
        json_path(value, tunable->path);
        tunable->source = tree_source(listing->tree, value);
        tunable->line = value->place.line;
    } else {
        const size_t length = strlen(json_path(parent, tunable->path));
        snprintf(tunable->path + length, sizeof tunable->path - length, ".%s", field->key);
    }
}

void tunables_list(const GameData *data, Tunables *tunables)
{
    Problems problems = { 0 };
    Tree tree;
    Listing listing = { &tree, tunables };
    Rules *rules = rules_draft();
    rules->engine = data->rules.engine;
    *tunables = (Tunables){ 0 };
    if (layers_open(&tree, &data->sources, &problems))
        rules_files_load(&tree, (FieldReader){ &problems, &listing, tunables_see }, rules);
    layers_close(&tree);
    rules_draft_free(rules);
}

const Tunable *tunables_find(const Tunables *list, const char *path)
{
    for (int i = 0; i < list->count; i++) {
        if (strcmp(list->items[i].path, path) == 0)
            return &list->items[i];
    }
    return NULL;
}

void tunables_free(Tunables *tunables)
{
    free(tunables->items);
    *tunables = (Tunables){ 0 };
}

/* Writing one value back into a data file. */

/* The file that a save goes to. */
typedef struct {
    Layer layer;
    char name[SOURCE_NAME_SIZE];
    char *file;
    char path[PROBLEM_KEY_SIZE];
    size_t mount; /* how much of the path leads to the file's root */
    Text text;
} Save;

static bool tunables_name_file(Save *save, Problems *problems)
{
    const char *path = save->path;
    const bool is_fighter = text_starts_with(path, "fighters.");
    const size_t start = is_fighter ? strlen("fighters.") : 0;
    const size_t end = start + strcspn(path + start, ".");
    snprintf(save->name, sizeof save->name, "%s%.*s.json", is_fighter ? "fighters/" : "",
             (int)(end - start), path + start);
    save->mount = strcmp(save->name, "effects.json") == 0 ? 0 : end + 1;
    return (path[end] == '.' && !strchr(path, '/') && sources_is_data_name(save->name)) ||
           problems_error(problems, NOWHERE, path, "not the path of a value in a data file");
}

static bool tunables_is_inside(const char *path, const char *folder)
{
    char prefix[PATH_SIZE];
    return file_join(prefix, folder, "") && text_starts_with(path, prefix);
}

Layer tunables_folder(const DataOptions *options, char folder[PATH_SIZE])
{
    if (options->folder) {
        const bool whole = folders_is_whole(options->folder, &(Problems){ 0 });
        if (whole && data_options_has_rules(options)) {
            /* Its own rule set, even if that has been deleted: never the shipped one. */
            if (!data_options_rules_folder(options, folder) ||
                !tunables_is_inside(folder, options->folder))
                snprintf(folder, PATH_SIZE, "%s/rules/%s", options->folder, options->rules);
            return LAYER_RULES;
        }
        snprintf(folder, PATH_SIZE, "%s", options->folder);
        return whole ? LAYER_COPY : LAYER_DATA;
    }
    if (data_options_rules_folder(options, folder))
        return LAYER_RULES;
    data_options_shipped(options, folder);
    return LAYER_SHIPPED;
}

static bool tunables_open_file(Save *save, const DataOptions *options, const Sources *sources,
                               Problems *problems)
{
    char folder[PATH_SIZE];
    save->layer = tunables_folder(options, folder);
    const Source *source = sources_find_in(sources, save->layer, save->name);
    text_add(&save->text, source ? source->text : "{\n  \"format\": 1\n}\n");
    return (source && tunables_is_inside(source->path, folder)
                ? file_join(save->file, "", source->path)
                : file_join(save->file, folder, save->name)) ||
           problems_error(problems, IN_FILE(folder), NULL, "the path is too long");
}

/* A list replaces the one under it whole, so a file must have its own before an item can change. */
static bool tunables_adopt_list(Save *save, const Sources *sources, Problems *problems)
{
    Tree tree;
    bool ok = layers_open(&tree, sources, problems);
    Json *own = ok ? json_parse(save->file, save->text.bytes, problems) : NULL;
    const Json *list = NULL;
    char path[PROBLEM_KEY_SIZE];
    for (const char *dot = save->path; own && !list && (dot = strchr(dot + 1, '.'));) {
        snprintf(path, sizeof path, "%.*s", (int)(dot - save->path), save->path);
        const Json *value = json_find(tree.root, path);
        list = value && value->type == JSON_ARRAY ? value : NULL;
    }
    if (list && !json_find(own, path + save->mount)) {
        Text copy = { 0 };
        json_write(list, &copy);
        ok = json_edit(&save->text, save->file, path + save->mount, copy.bytes, problems);
        text_free(&copy);
    }
    json_free(own);
    layers_close(&tree);
    return ok;
}

/* A shift stays a shift. A rule layer's timing is saved as one too, so that timing.json goes on
 * having its effect. */
static bool tunables_put(Save *save, const DataOptions *files, const char *value,
                         Problems *problems)
{
    Json *own = json_parse(save->file, save->text.bytes, problems);
    const Json *written = json_find(own, save->path + save->mount);
    const Json *amount = json_shift_amount(written);
    const bool rules_timing = save->layer == LAYER_RULES && strcmp(save->name, "timing.json") == 0;
    const GameData *data = NULL;
    Tunables list = { 0 };
    if (amount || (!written && rules_timing))
        data = game_data_load(files, &(Problems){ 0 });
    if (data)
        tunables_list(data, &list);
    Text shift = { 0 };
    for (int i = 0; i < list.count && shift.length == 0; i++) {
        const int32_t scale = field_scale(&list.items[i].field);
        int64_t wanted = 0;
        int64_t before = 0;
        if (scale == 0 || strcmp(list.items[i].path, save->path) != 0 ||
            number_parse(value, scale, &wanted) != NUMBER_OK ||
            (amount && number_parse(amount->text, scale, &before) != NUMBER_OK))
            continue;
        text_add(&shift, "{ \"" JSON_SHIFT_KEY "\": ");
        text_add_scaled(&shift, before + wanted - list.items[i].value, scale);
        text_add(&shift, " }");
    }
    const bool ok = own && json_edit(&save->text, save->file, save->path + save->mount,
                                     shift.bytes ? shift.bytes : value, problems);
    text_free(&shift);
    tunables_free(&list);
    game_data_release(data);
    json_free(own);
    return ok;
}

static bool tunables_would_load(const Save *save, const Sources *sources, Problems *problems)
{
    Sources edited = { 0 };
    bool ok = sources_add(&edited, save->layer, save->name, save->file, save->text.bytes, problems);
    for (int i = 0; i < sources->count; i++) {
        const Source *each = &sources->items[i];
        if (each->layer != save->layer || strcmp(each->name, save->name) != 0)
            ok &= sources_add(&edited, each->layer, each->name, each->path, each->text, problems);
    }
    const GameData *data = game_data_from_sources(&edited, problems);
    ok &= data != NULL;
    game_data_release(data);
    return ok;
}

/* Keeps the file's CRLF line ends, so that a diff shows one line. */
static bool tunables_write(const Save *save, Problems *problems)
{
    Text old = { 0 };
    Text text = { 0 };
    bool ok =
        !file_exists(save->file) || file_read_bytes(save->file, MAX_SOURCE_BYTES, &old, problems);
    const bool returns = strstr(text_string(&old), "\r\n") != NULL;
    for (const char *at = save->text.bytes; *at; at++) {
        text_add(&text, returns && *at == '\n' ? "\r" : "");
        text_add_bytes(&text, at, 1);
    }
    ok = ok && file_make_parent(save->file, problems) &&
         file_replace(save->file, text.bytes, text.length, problems);
    text_free(&old);
    text_free(&text);
    return ok;
}

bool tunables_save(const DataOptions *options, const char *path, const char *value,
                   char saved[PATH_SIZE], Problems *problems)
{
    Save save = { .file = saved };
    Sources sources = { 0 };
    DataOptions files = *options;
    files.set_count = 0;
    saved[0] = '\0';
    text_clean(save.path, sizeof save.path, path);
    names_lower(save.path);
    char folder[PATH_SIZE];
    char inside[PATH_SIZE] = "";
    tunables_folder(options, folder);
    file_join(inside, folder, "");
    const int lock = file_lock_parent(inside);
    const bool ok =
        tunables_name_file(&save, problems) && folders_read(&files, &sources, problems) &&
        tunables_open_file(&save, options, &sources, problems) &&
        tunables_adopt_list(&save, &sources, problems) &&
        tunables_put(&save, &files, value, problems) &&
        tunables_would_load(&save, &sources, problems) && tunables_write(&save, problems);
    file_unlock(lock);
    text_free(&save.text);
    sources_free(&sources);
    return ok;
}
