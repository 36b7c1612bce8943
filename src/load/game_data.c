#include "load/game_data.h"

#include "base/memo.h"
#include "base/names.h"
#include "load/bundle.h"
#include "load/folders.h"
#include "load/levels.h"
#include "load/overridden.h"
#include "load/rules_files.h"
#include "load/rules_tables.h"
#include "load/shared_art.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

static uint64_t game_data_hash_ids(uint64_t hash, const Label labels[], int32_t count)
{
    for (int i = 0; i < count; i++)
        hash = XXH3_64bits_withSeed(labels[i].id, strlen(labels[i].id), hash);
    return hash;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): it is a RulesVisit */
static void game_data_hash_words(int32_t *words, size_t count, void *context)
{
    uint64_t *hash = context;
    uint8_t *bytes = memory_new(count, sizeof *words);
    for (size_t i = 0; i < count * sizeof *words; i++)
        bytes[i] = (uint8_t)((uint32_t)words[i / sizeof *words] >> i % sizeof *words * 8);
    *hash = XXH3_64bits_withSeed(bytes, count * sizeof *words, *hash);
    free(bytes);
}

static uint64_t game_data_hash(const Rules *rules)
{
    uint64_t hash = 0;
    rules_visit(rules, game_data_hash_words, &hash);
    hash = game_data_hash_ids(hash, rules->names.fighters, rules->fighter_count);
    return game_data_hash_ids(hash, rules->names.moves, rules->move_count);
}

static bool game_data_build(GameData *data, const GameData *previous, Problems *problems)
{
    Tree tree;
    Rules *draft = rules_draft();
    draft->engine = sources_engine(&data->sources);
    bool ok = layers_open(&tree, &data->sources, problems) &&
              rules_files_load(&tree, (FieldReader){ .problems = problems }, draft);
    if (ok) {
        overridden_warn(&tree, previous ? &previous->sources : NULL);
        rules_finish(draft);
        data->shared_art = shared_art_load(&data->sources, &tree, draft,
                                           previous ? previous->shared_art : NULL, problems);
        data->art = data->shared_art ? data->shared_art->art : NULL;
        ok = levels_load(&data->sources, sources_are_stored(&data->sources) ? NULL : data->art,
                         draft, problems);
        rules_keep(&data->rules, draft, previous ? &previous->rules : NULL);
        data->rules.memo = memo_new(MEMO_SLOTS);
        data->rules_hash = game_data_hash(&data->rules);
    }
    layers_close(&tree);
    rules_draft_free(draft);
    return ok && data->art != NULL;
}

/* Takes the sources over, whatever the result. */
static const GameData *game_data_new(Sources *sources, bool complete, const GameData *previous,
                                     Problems *problems)
{
    GameData *data = memory_new(1, sizeof *data);
    data->sources = *sources;
    *sources = (Sources){ 0 };
    data->references = 1;
    if (previous)
        sources_share(&data->sources, &previous->sources);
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
    return game_data_new(&sources, complete, previous, problems);
}

const GameData *game_data_from_sources(Sources *sources, Problems *problems)
{
    return game_data_new(sources, true, NULL, problems);
}

const GameData *game_data_derive(const GameData *previous, Sources *sources, Problems *problems)
{
    return game_data_new(sources, true, previous, problems);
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
    memo_free(owned->rules.memo);
    rules_release(&owned->rules);
    shared_art_release(owned->shared_art);
    sources_free(&owned->sources);
    free(owned);
}

void game_data_renew_art(const GameData *data, int references, const GameData *later)
{
    /* Tables with the same contents are shared, so their addresses tell. */
    const Names *own = &data->rules.names;
    const Names *other = &later->rules.names;
    if (data->art == later->art || data->references != references ||
        own->fighters != other->fighters || own->stage_clips != other->stage_clips ||
        own->charge_clips != other->charge_clips || own->sprites != other->sprites)
        return;
    GameData *owned = (GameData *)data;
    shared_art_release(owned->shared_art);
    owned->shared_art = shared_art_retain(later->shared_art);
    owned->art = later->art;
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
