#include "load/game_data.h"

#include "base/names.h"
#include "load/art.h"
#include "load/bundle.h"
#include "load/folders.h"
#include "load/levels.h"
#include "load/overridden.h"
#include "load/rules_files.h"

#include <endian.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

static uint64_t game_data_hash_ids(uint64_t hash, const Label labels[], int32_t count)
{
    for (int i = 0; i < count; i++)
        hash = XXH3_64bits_withSeed(labels[i].id, strlen(labels[i].id), hash);
    return hash;
}

static uint64_t game_data_hash(const Rules *rules)
{
    const size_t size = offsetof(Rules, names);
    uint32_t *words = memcpy(memory_new(1, size), rules, size);
    for (size_t i = 0; i < size / sizeof *words; i++)
        words[i] = htole32(words[i]);
    uint64_t hash = XXH3_64bits(words, size);
    free(words);
    hash = game_data_hash_ids(hash, rules->names.fighters, rules->fighter_count);
    return game_data_hash_ids(hash, rules->names.moves, rules->move_count);
}

static Art *game_data_load_art(const GameData *data, const Tree *tree)
{
    Descent descents[MAX_FIGHTER_FILES] = { 0 };
    int count = 0;
    JSON_EACH (fighter, json_get(tree->root, "fighters")) {
        const Json *extends = json_given(fighter, "extends");
        if (fighter->type == JSON_NULL)
            continue;
        text_clean(descents[count].id, ID_SIZE, fighter->key);
        if (extends)
            json_id(extends, descents[count].extends, tree->problems);
        count++;
    }
    return art_load(&data->sources, &data->rules, descents, count, tree->problems);
}

static bool game_data_build(GameData *data, const Sources *previous, Problems *problems)
{
    Tree tree;
    bool ok = layers_open(&tree, &data->sources, problems) &&
              rules_files_load(&tree, (FieldReader){ .problems = problems }, &data->rules);
    if (ok) {
        overridden_warn(&tree, previous);
        rules_finish(&data->rules);
        data->art = game_data_load_art(data, &tree);
        ok = levels_load(&data->sources, data->art, &data->rules, problems);
        data->rules_hash = game_data_hash(&data->rules);
    }
    layers_close(&tree);
    return ok && data->art != NULL;
}

/* Takes the sources over, whatever the result. */
static const GameData *game_data_new(Sources *sources, bool complete, const Sources *previous,
                                     Problems *problems)
{
    GameData *data = memory_new(1, sizeof *data);
    data->sources = *sources;
    *sources = (Sources){ 0 };
    data->references = 1;
    if (complete && game_data_build(data, previous, problems))
        return data;
    game_data_release(data);
    return NULL;
}

const GameData *game_data_load(const DataOptions *options, Problems *problems)
{
    return game_data_reload(NULL, options, problems);
}

const GameData *game_data_reload(const GameData *previous, const DataOptions *options,
                                 Problems *problems)
{
    Sources sources = { 0 };
    const bool complete = folders_read(options, &sources, problems);
    return game_data_new(&sources, complete, previous ? &previous->sources : NULL, problems);
}

const GameData *game_data_from_sources(Sources *sources, Problems *problems)
{
    return game_data_new(sources, true, NULL, problems);
}

void game_data_pack(const GameData *data, Text *bundle)
{
    bundle_write(&data->sources, bundle);
}

const GameData *game_data_unpack(const char *origin, const char *bundle, size_t length,
                                 Problems *problems)
{
    Sources sources = { 0 };
    const bool complete = bundle_read(origin, bundle, length, &sources, problems);
    return game_data_new(&sources, complete, NULL, problems);
}

const GameData *game_data_retain(const GameData *data)
{
    ((GameData *)data)->references++;
    return data;
}

void game_data_release(const GameData *data)
{
    GameData *owned = (GameData *)data;
    if (!owned || --owned->references > 0)
        return;
    art_free(owned->art);
    sources_free(&owned->sources);
    free(owned);
}

int game_data_fighter(const GameData *data, const char *id, Place place, const char *key,
                      Problems *problems)
{
    const char *ids[MAX_KINDS + 1] = { 0 };
    for (int i = 0; i < data->rules.fighter_count; i++)
        ids[i] = data->rules.names.fighters[i].id;
    char hint[NAMES_HINT_SIZE];
    const int index = names_find(ids, id);
    if (index == NONE)
        problems_error(problems, place, key, "unknown fighter \"%s\"; %s", id,
                       names_hint(ids, id, hint));
    return index;
}
