#include "load/extends.h"

#include "base/names.h"
#include "load/sets.h"
#include "json/tree.h"
#include "json/value.h"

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

void extends_resolve(Tree *tree)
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
