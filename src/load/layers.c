#include "load/layers.h"

#include "base/names.h"
#include "load/sets.h"
#include "load/tables.h"
#include "load/tree.h"
#include "json/tree.h"
#include "json/value.h"

#include <stdlib.h>
#include <string.h>

/* "extends": a fighter is laid over a copy of its parent, as a layer is. */

static const char *const NOT_INHERITED[] = { "extends", "template", "order", "name", NULL };

typedef enum {
    WAITING,
    RESOLVING,
    RESOLVED
} Progress;

typedef struct {
    Tree *tree;
    Json *fighters[MAX_FIGHTER_FILES];
    const char *ids[MAX_FIGHTER_FILES + 1];
    Progress progress[MAX_FIGHTER_FILES];
} Family;

static int extends_find_parent(const Family *family, const Json *extends)
{
    char id[ID_SIZE];
    char hint[NAMES_HINT_SIZE];
    Problems *problems = family->tree->problems;
    if (!extends || extends->type == JSON_NULL || !json_id(extends, id, problems))
        return NONE;
    const int parent = names_find(family->ids, id);
    if (parent == NONE) {
        json_error(problems, extends, "unknown fighter \"%s\"; %s", id,
                   names_hint(family->ids, id, hint));
    } else if (family->progress[parent] == RESOLVING) {
        json_error(problems, extends, "extending \"%s\" leads back here, in a circle", id);
        return NONE;
    }
    return parent;
}

static void extends_inherit(Json *fighter, const Json *parent)
{
    const Json own = *fighter;
    fighter->first = fighter->last = NULL;
    fighter->count = 0;
    JSON_EACH (member, parent) {
        if (names_find(NOT_INHERITED, member->key) == NONE)
            json_append_copy(fighter, member);
    }
    json_merge(fighter, &own);
}

static void extends_resolve_one(Family *family, int index)
{
    if (family->progress[index] != WAITING)
        return;
    family->progress[index] = RESOLVING;
    Json *fighter = family->fighters[index];
    const int parent = extends_find_parent(family, json_get(fighter, "extends"));
    if (parent != NONE) {
        extends_resolve_one(family, parent);
        if (tree_afford(family->tree, family->fighters[parent]))
            extends_inherit(fighter, family->fighters[parent]);
    }
    sets_apply(family->tree, fighter->key);
    family->progress[index] = RESOLVED;
}

/* Gives each fighter what it inherits, and then its own sets. */
static void extends_resolve(Tree *tree)
{
    Family family = { .tree = tree };
    Json *fighters = json_member(tree->root, "fighters", NOWHERE);
    int count = 0;
    if (!json_expect(fighters, JSON_OBJECT, tree->problems))
        return;
    for (Json *fighter = fighters->first; fighter; fighter = fighter->next) {
        if (fighter->type == JSON_NULL || !json_expect(fighter, JSON_OBJECT, tree->problems))
            continue;
        if (count == MAX_FIGHTER_FILES) {
            json_error(tree->problems, fighter, "over the limit of %d fighters and templates",
                       MAX_FIGHTER_FILES);
            return;
        }
        family.ids[count] = fighter->key;
        family.fighters[count++] = fighter;
    }
    for (int i = 0; i < count; i++)
        extends_resolve_one(&family, i);
}

/* The value that a document merges into, or NULL after an error. */
static Json *layers_target(Tree *tree, const char *mount, const Json *document)
{
    Json *root = tree->root;
    const char *dot = strchr(mount, '.');
    const char *name = dot ? dot + 1 : mount;
    if (mount[0] == '\0')
        return fields_read(EFFECTS_FILE_FIELDS, document, NULL, tree->problems) ? root : NULL;
    if (!names_is_id(name)) {
        problems_error(tree->problems, IN_FILE(document->place.file), NULL,
                       "a fighter's file is named by its id: 1 to %d letters, digits, '_' or '-'",
                       ID_SIZE - 1);
        return NULL;
    }
    Json *parent = dot ? json_member(root, "fighters", NOWHERE) : root;
    Json *target =
        json_member(parent, arena_string(root->arena, name, strlen(name)), document->place);
    target->type = JSON_OBJECT;
    return target;
}

static Json *layers_add_file(Tree *tree, const Source *source, const char *mount)
{
    Json *document = json_parse(source->path, source->text, tree->problems);
    Json *target = NULL;
    if (document && json_format(document, DATA_FORMAT, tree->problems) &&
        tree_afford(tree, document))
        target = layers_target(tree, mount, document);
    if (!target) {
        json_free(document);
        return NULL;
    }
    JSON_EACH (member, document) {
        if (strcmp(member->key, "format") != 0 && strcmp(member->key, "$schema") != 0)
            json_merge(json_member(target, member->key, member->key_place), member);
    }
    return document;
}

bool layers_open(Tree *tree, const Sources *sources, Problems *problems)
{
    const int errors = problems->errors;
    *tree = (Tree){ .sources = sources, .root = json_new_root(), .problems = problems };
    tree->documents = (Json **)memory_new((size_t)sources->count, sizeof(Json *));
    json_member(tree->root, "fighters", NOWHERE)->type = JSON_OBJECT;
    for (int i = 0; i < sources->count && tree->values <= MAX_DATA_VALUES; i++) {
        char mount[SOURCE_NAME_SIZE];
        const Source *source = &sources->items[i];
        if (tree_mount(source, mount))
            tree->documents[i] = layers_add_file(tree, source, mount);
        else if (source->layer == LAYER_SET && (tree->documents[i] = sets_parse(source, problems)))
            tree_afford(tree, tree->documents[i]);
    }
    if (problems->errors == errors)
        sets_apply(tree, NULL);
    if (problems->errors == errors)
        extends_resolve(tree);
    return problems->errors == errors;
}

void layers_close(Tree *tree)
{
    for (int i = 0; i < tree->sources->count; i++)
        json_free(tree->documents[i]);
    free((void *)tree->documents);
    json_free(tree->root);
}
