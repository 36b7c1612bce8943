#include "load/layers.h"

#include "base/names.h"
#include "load/extends.h"
#include "load/sets.h"
#include "load/tables.h"
#include "json/tree.h"

#include <stdlib.h>
#include <string.h>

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
