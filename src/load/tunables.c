#include "load/tunables.h"

#include "load/rules_files.h"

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
    Rules *rules = memory_new(1, sizeof *rules);
    *tunables = (Tunables){ 0 };
    if (layers_open(&tree, &data->sources, &problems))
        rules_files_load(&tree, (FieldReader){ &problems, &listing, tunables_see }, rules);
    layers_close(&tree);
    free(rules);
}

void tunables_free(Tunables *tunables)
{
    free(tunables->items);
    *tunables = (Tunables){ 0 };
}
