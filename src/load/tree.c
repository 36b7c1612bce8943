#include "load/tree.h"

#include "json/tree.h"

#include <stdio.h>
#include <string.h>

bool tree_mount(const Source *source, char path[SOURCE_NAME_SIZE])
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

bool tree_afford(Tree *tree, const Json *value)
{
    if (tree->values > MAX_DATA_VALUES)
        return false;
    tree->values += json_size(value);
    return tree->values <= MAX_DATA_VALUES ||
           problems_error(tree->problems, value->place, NULL,
                          "the data is over the limit of %d values in all", MAX_DATA_VALUES);
}

const Source *tree_source(const Tree *tree, const Json *value)
{
    /* Each document has its own copy of its file's name, which merged values still point to. */
    for (int i = 0; i < tree->sources->count; i++) {
        if (tree->documents[i] && tree->documents[i]->place.file == value->place.file)
            return &tree->sources->items[i];
    }
    return NULL;
}
