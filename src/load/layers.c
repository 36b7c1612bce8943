#include "load/layers.h"

#include "base/names.h"
#include "load/tables.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool layers_mount(const Source *source, char path[SOURCE_NAME_SIZE])
{
    const bool is_fighter = text_starts_with(source->name, "fighters/");
    if (source->layer == LAYER_SET || (!is_fighter && strchr(source->name, '/')))
        return false;
    const size_t stem = strlen(source->name) - strlen(".json");
    snprintf(path, SOURCE_NAME_SIZE, "%.*s", (int)stem, source->name);
    if (is_fighter)
        path[strlen("fighters")] = '.';
    if (strcmp(path, "effects") == 0)
        path[0] = '\0';
    return true;
}

bool layers_afford(Layers *layers, const Json *value)
{
    if (layers->values > MAX_DATA_VALUES)
        return false;
    layers->values += json_size(value);
    return layers->values <= MAX_DATA_VALUES ||
           problems_error(layers->problems, value->place, NULL,
                          "the data is over the limit of %d values in all", MAX_DATA_VALUES);
}

/* The value that a document merges into, or NULL after an error. */
static Json *layers_target(Layers *layers, const char *mount, const Json *document)
{
    Json *root = layers->root;
    const char *dot = strchr(mount, '.');
    const char *name = dot ? dot + 1 : mount;
    if (mount[0] == '\0')
        return fields_read(EFFECTS_FILE_FIELDS, document, NULL, layers->problems) ? root : NULL;
    if (!names_is_id(name)) {
        problems_error(layers->problems, IN_FILE(document->place.file), NULL,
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

static Json *layers_add_file(Layers *layers, const Source *source, const char *mount)
{
    Json *document = json_parse(source->path, source->text, layers->problems);
    Json *target = NULL;
    if (document && json_format(document, DATA_FORMAT, layers->problems) &&
        layers_afford(layers, document))
        target = layers_target(layers, mount, document);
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

bool layers_open(Layers *layers, const Sources *sources, Problems *problems)
{
    const int errors = problems->errors;
    *layers = (Layers){ .sources = sources, .root = json_new_root(), .problems = problems };
    layers->documents = (Json **)memory_new((size_t)sources->count, sizeof(Json *));
    json_member(layers->root, "fighters", NOWHERE)->type = JSON_OBJECT;
    for (int i = 0; i < sources->count && layers->values <= MAX_DATA_VALUES; i++) {
        char mount[SOURCE_NAME_SIZE];
        const Source *source = &sources->items[i];
        if (layers_mount(source, mount))
            layers->documents[i] = layers_add_file(layers, source, mount);
        else if (source->layer == LAYER_SET &&
                 (layers->documents[i] = sets_parse(source, problems)))
            layers_afford(layers, layers->documents[i]);
    }
    if (problems->errors == errors)
        sets_apply(layers, NULL);
    if (problems->errors == errors)
        extends_resolve(layers);
    return problems->errors == errors;
}

void layers_close(Layers *layers)
{
    for (int i = 0; i < layers->sources->count; i++)
        json_free(layers->documents[i]);
    free((void *)layers->documents);
    json_free(layers->root);
}

const Source *layers_source(const Layers *layers, const Json *value)
{
    /* Each document has its own copy of its file's name, which merged values still point to. */
    for (int i = 0; i < layers->sources->count; i++) {
        if (layers->documents[i] && layers->documents[i]->place.file == value->place.file)
            return &layers->sources->items[i];
    }
    return NULL;
}
