#include "load/shared_art.h"

#include "base/text.h"
#include "json/value.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

static int shared_art_descents(const Tree *tree, Descent descents[MAX_FIGHTER_FILES])
{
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
    return count;
}

static uint64_t shared_art_mix(uint64_t key, const char *text)
{
    return XXH3_64bits_withSeed(text, strlen(text), key);
}

static uint64_t shared_art_key(const Sources *sources, const Rules *rules, const Descent descents[],
                               int count)
{
    uint64_t key = (uint64_t)count;
    for (int i = 0; i < count; i++)
        key = shared_art_mix(shared_art_mix(key, descents[i].id), descents[i].extends);
    for (int i = 0; i < rules->fighter_count; i++)
        key = shared_art_mix(key, rules->names.fighters[i].id);
    for (const Source *source = NULL; (source = sources_next(sources, "art/", source));)
        key = shared_art_mix(shared_art_mix(key, source->path), source->text);
    return key;
}

static Art *shared_art_build(const Sources *sources, const Rules *rules, const Descent descents[],
                             int count, Problems *problems)
{
    if (!sources_are_stored(sources))
        return art_load(sources, rules, descents, count, problems);
    Problems *ignored = memory_new(1, sizeof *ignored);
    Art *art = art_load(sources, rules, descents, count, ignored);
    free(ignored);
    return art ? art : art_load(&(Sources){ 0 }, rules, descents, count, problems);
}

SharedArt *shared_art_load(const Sources *sources, const Tree *tree, const Rules *rules,
                           SharedArt *previous, Problems *problems)
{
    Descent descents[MAX_FIGHTER_FILES] = { 0 };
    const int count = shared_art_descents(tree, descents);
    const uint64_t key = shared_art_key(sources, rules, descents, count);
    if (previous && previous->key == key) {
        const int errors = problems->errors;
        if (!sources_are_stored(sources))
            art_check(previous->art, rules, problems);
        return problems->errors == errors ? shared_art_retain(previous) : NULL;
    }
    Art *art = shared_art_build(sources, rules, descents, count, problems);
    if (!art)
        return NULL;
    SharedArt *shared = memory_new(1, sizeof *shared);
    *shared = (SharedArt){ art, key, 1 };
    return shared;
}

SharedArt *shared_art_retain(SharedArt *shared)
{
    shared->references++;
    return shared;
}

void shared_art_release(SharedArt *shared)
{
    if (!shared || --shared->references > 0)
        return;
    art_free(shared->art);
    free(shared);
}
