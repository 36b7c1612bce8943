#include "load/sets.h"

#include "base/names.h"
#include "base/number.h"
#include "base/text.h"
#include "json/tree.h"

#include <string.h>

static const char *const SECTIONS[] = { "timing", "match", "effects", "fighters", NULL };

static char *sets_trimmed(Arena *arena, const char *start, size_t length)
{
    for (; length > 0 && *start == ' '; length--)
        start++;
    while (length > 0 && start[length - 1] == ' ')
        length--;
    return arena_string(arena, start, length);
}

/* A command line has no lines or columns. */
static void sets_place(Json *value, Place place)
{
    value->place = value->key_place = place;
    for (Json *child = value->first; child; child = child->next)
        sets_place(child, place);
}

/* A bare word is a string, which every reader of numbers and flags takes too. */
static void sets_write_document(const char *path, const char *value, Text *text)
{
    text_add(text, "{");
    text_add_json(text, path);
    text_add(text, ":");
    if ((value[0] && strchr("{[\"", value[0])) || strcmp(value, "null") == 0)
        text_add(text, value);
    else
        text_add_json(text, value);
    text_add(text, "}");
}

static bool sets_is_path(const char *path)
{
    int depth = 1;
    for (const char *at = path; *at; at++)
        depth += *at == '.';
    return path[0] && path[0] != '.' && !text_ends_with(path, ".") && !strstr(path, "..") &&
           depth <= JSON_MAX_DEPTH;
}

Json *sets_parse(const Source *source, Problems *problems)
{
    Arena arena = { 0 };
    const size_t length = strcspn(source->text, "=");
    const char *path = sets_trimmed(&arena, source->text, length);
    Json *document = NULL;
    if (source->text[length] != '=' || !sets_is_path(path)) {
        problems_error(problems, IN_FILE(source->path), NULL,
                       "expected PATH=VALUE, as in timing.hit_frames=14, not \"%s\"", source->text);
    } else {
        const char *value = source->text + length + 1;
        Problems syntax = { 0 };
        Text text = { 0 };
        sets_write_document(path, sets_trimmed(&arena, value, strlen(value)), &text);
        document = json_parse(source->path, text.bytes, &syntax);
        if (document && document->count != 1)
            problems_error(problems, IN_FILE(source->path), path, "expected one value");
        else if (document)
            sets_place(document, IN_FILE(document->place.file));
        else
            problems_error(problems, IN_FILE(source->path), path, "%s", syntax.items[0].message);
        text_free(&text);
    }
    arena_free(&arena);
    return document;
}

static Json *sets_refuse(Tree *tree, const Json *set, const char *what, const char *const names[],
                         const char *name)
{
    char hint[NAMES_HINT_SIZE];
    json_error(tree->problems, set, "unknown %s \"%s\"; %s", what, name,
               names_hint(names, name, hint));
    return NULL;
}

static Json *sets_item(Tree *tree, const Json *set, Json *list, const char *key)
{
    int64_t index = 0;
    if (number_parse(key, 1, &index) != NUMBER_OK || index < 0 || index >= list->count) {
        json_error(tree->problems, set, "no item \"%s\" in a list of %d, counted from 0", key,
                   list->count);
        return NULL;
    }
    Json *item = list->first;
    while (index-- > 0)
        item = item->next;
    return item;
}

static Json *sets_step(Tree *tree, const Json *set, Json *value, const char *key)
{
    if (value->type == JSON_ARRAY)
        return sets_item(tree, set, value, key);
    if (!value->parent && names_find(SECTIONS, key) == NONE)
        return sets_refuse(tree, set, "start of a path", SECTIONS, key);
    json_merge(value, &(Json){ .type = JSON_OBJECT, .text = "", .place = set->place });
    return json_member(value, key, set->place);
}

static void sets_apply_one(Tree *tree, const Json *set)
{
    char *path = arena_string(tree->root->arena, set->key, strlen(set->key));
    Json *value = tree->root;
    while (value && path &&
           (strcmp(path, JSON_SHIFT_KEY) != 0 || set->type != JSON_STRING || !value->parent))
        value = sets_step(tree, set, value, strsep(&path, "."));
    /* PATH.add=10 is PATH={"add": 10}. */
    Json amount = *set;
    amount.key = JSON_SHIFT_KEY;
    const Json shift = { JSON_OBJECT, 1, .text = "", .place = set->place, .first = &amount };
    if (value)
        json_merge(value, path ? &shift : set);
}

/* Whether a path leads inside a fighter, and so waits for its inheritance; and whose it is. */
static bool sets_is_inside_fighter(const char *path, char id[PROBLEM_KEY_SIZE])
{
    if (!text_starts_with(path, "fighters."))
        return false;
    path += strlen("fighters.");
    text_clean(id, PROBLEM_KEY_SIZE, path);
    id[strcspn(id, ".")] = '\0';
    const char *rest = strchr(path, '.');
    return rest && strcmp(rest, ".extends") != 0 && !text_starts_with(rest, ".extends.");
}

static void sets_check_fighter(Tree *tree, const Json *set, const char *id)
{
    const char *ids[MAX_FIGHTER_FILES + 1] = { 0 };
    int count = 0;
    JSON_EACH (fighter, json_get(tree->root, "fighters")) {
        if (fighter->key && fighter->type != JSON_NULL && count < MAX_FIGHTER_FILES)
            ids[count++] = fighter->key;
    }
    if (names_find(ids, id) == NONE)
        sets_refuse(tree, set, "fighter", ids, id);
}

void sets_apply(Tree *tree, const char *fighter)
{
    for (int i = 0; i < tree->sources->count; i++) {
        if (tree->sources->items[i].layer != LAYER_SET)
            continue;
        const Json *set = tree->documents[i]->first;
        char id[PROBLEM_KEY_SIZE];
        const bool inside = sets_is_inside_fighter(set->key, id);
        if (fighter ? inside && strcmp(id, fighter) == 0 : !inside)
            sets_apply_one(tree, set);
        else if (!fighter)
            sets_check_fighter(tree, set, id);
    }
}
