#include "load/overridden.h"

#include "base/text.h"
#include "load/layers.h"
#include "json/tree.h"

#include <string.h>

enum {
    LISTED_KEYS_BYTES = 200
};

typedef struct {
    const Tree *tree;
    const Source *source;
    bool any_layer; /* or only --data */
    const Source *hider;
    Place first;
    Text keys;
} Search;

static const Json *overridden_counterpart(const Json *container, const Json *child, int index)
{
    return child->key ? json_get(container, child->key) : json_at(container, index);
}

static void overridden_note(Search *search, const Json *written, const Json *in_force)
{
    const Source *hider = tree_source(search->tree, in_force);
    if (!hider || hider->layer <= search->source->layer ||
        (!search->any_layer && hider->layer != LAYER_DATA))
        return;
    char path[PROBLEM_KEY_SIZE];
    if (!search->hider) {
        search->hider = hider;
        search->first = written->place;
    }
    if (search->keys.length < LISTED_KEYS_BYTES)
        text_printf(&search->keys, "%s%s", search->keys.length ? ", " : "",
                    json_path(written, path));
    else if (!text_ends_with(search->keys.bytes, "..."))
        text_add(&search->keys, ", ...");
}

/* A number shows through a shift, and through an object of shifts that keeps it as its default. */
static bool overridden_shows(const Json *written, const Json *in_force)
{
    if (in_force->shifted || json_same_scalar(written, in_force))
        return true;
    bool shows = json_get(in_force, JSON_DEFAULT_KEY) != NULL;
    JSON_EACH (member, in_force)
        shows &= overridden_shows(written, member);
    return shows;
}

/* `in_force` is the tree's value at the same path, or with `exact` false what cut the path off. */
static void overridden_search(Search *search, const Json *written, const Json *before,
                              const Json *in_force, bool exact)
{
    const Json *amount = json_shift_amount(written);
    if (amount || (written->type != JSON_OBJECT && written->type != JSON_ARRAY)) {
        const Json *old = amount ? json_shift_amount(before) : before;
        const bool changed = !old || !json_same_scalar(amount ? amount : written, old);
        if (changed && !overridden_shows(written, in_force))
            overridden_note(search, written, in_force);
        return;
    }
    int index = 0;
    for (const Json *child = written->first; child && index < JSON_MAX_KEYS; child = child->next) {
        const Json *match = exact ? overridden_counterpart(in_force, child, index) : NULL;
        /* The root's "format" and "$schema" are not in the tree. */
        if (match || written->parent)
            overridden_search(search, child, overridden_counterpart(before, child, index),
                              match ? match : in_force, match != NULL);
        index++;
    }
}

static void overridden_check(const Tree *tree, int index, const Json *before, bool is_edit)
{
    Search search = { tree, &tree->sources->items[index], .any_layer = is_edit };
    char mount[SOURCE_NAME_SIZE];
    const Json *in_force = NULL;
    if (tree_mount(search.source, mount))
        in_force = json_find(tree->root, mount);
    if (in_force)
        overridden_search(&search, tree->documents[index], before, in_force, true);
    if (search.hider)
        problems_warning(tree->problems, search.first, NULL, "%s hides %s %s", search.hider->path,
                         is_edit ? "this edit to" : "what these rules set for", search.keys.bytes);
    text_free(&search.keys);
}

static void overridden_check_edit(const Tree *tree, int index, const Sources *previous)
{
    const Source *source = &tree->sources->items[index];
    const Source *old = sources_find_in(previous, source->layer, source->name);
    const Source *top = sources_find(tree->sources, source->name);
    if (old && strcmp(old->text, source->text) == 0)
        return;
    if (tree->documents[index]) {
        Json *before = old ? json_parse(old->path, old->text, tree->problems) : NULL;
        overridden_check(tree, index, before, true);
        json_free(before);
    } else if (top != source) {
        problems_warning(tree->problems, IN_FILE(source->path), NULL,
                         "%s is laid over this file, and may hide the edit", top->path);
    }
}

void overridden_warn(const Tree *tree, const Sources *previous)
{
    for (int i = 0; i < tree->sources->count; i++) {
        const Layer layer = tree->sources->items[i].layer;
        if (previous && layer != LAYER_SET)
            overridden_check_edit(tree, i, previous);
        if (layer == LAYER_RULES)
            overridden_check(tree, i, NULL, false);
    }
}

bool overridden_hides_rules(const Sources *sources)
{
    Problems problems = { 0 };
    Tree tree;
    const bool opened = layers_open(&tree, sources, &problems);
    problems_clear(&problems);
    if (opened)
        overridden_warn(&tree, NULL);
    layers_close(&tree);
    return problems.warnings > 0;
}
