#include "support/frozen.h"

#include "base/memory.h"
#include "support/problems.h"

#include <stdlib.h>
#include <string.h>

static const GameData **loaded;
static int loaded_count, loaded_capacity;

static void frozen_release_all(void)
{
    for (int i = 0; i < loaded_count; i++)
        game_data_release(loaded[i]);
    free((void *)loaded);
}

const GameData *frozen_load(DataOptions options)
{
    Problems problems = { 0 };
    if (!options.shipped)
        options.shipped = FROZEN_FOLDER;
    const GameData *data = game_data_load(&options, &problems);
    assert_no_errors(&problems);
    if (loaded_count == 0)
        atexit(frozen_release_all);
    loaded = (const GameData **)memory_grow((void *)loaded, loaded_count, &loaded_capacity,
                                            sizeof(GameData *));
    loaded[loaded_count++] = data;
    return data;
}

const GameData *frozen_data(void)
{
    static const GameData *plain;
    if (!plain)
        plain = frozen_load((DataOptions){ 0 });
    return plain;
}

const GameData *shipped_data(const char *rules)
{
    return frozen_load((DataOptions){ .shipped = SOURCE_DIR "/data", .rules = rules });
}

static const GameData *frozen_load_sets(DataOptions options, const char *const sets[])
{
    while (*sets && options.set_count < MAX_SETS)
        options.sets[options.set_count++] = *sets++;
    return frozen_load(options);
}

const GameData *frozen_data_sets(const char *const sets[])
{
    return frozen_load_sets((DataOptions){ 0 }, sets);
}

const GameData *mechanics_data_sets(const char *const sets[])
{
    return frozen_load_sets((DataOptions){ .folder = MECHANICS_FOLDER }, sets);
}

const GameData *mechanics_data(void)
{
    static const GameData *plain;
    if (!plain)
        plain = mechanics_data_with(NULL);
    return plain;
}

int frozen_fighter(const GameData *data, const char *id)
{
    Problems problems = { 0 };
    const int index = game_data_fighter(data, id, NOWHERE, NULL, &problems);
    assert_no_errors(&problems);
    return index;
}

const GameData *frozen_try_set(const GameData *data, const char *set, Problems *problems)
{
    char *path = memory_string(set);
    path[strcspn(path, "=")] = '\0';
    Sources sources = { 0 };
    sources_copy_files(&sources, &data->sources, problems);
    sources_copy_sets(&sources, &data->sources, path, problems);
    sources_add_set(&sources, set, problems);
    free(path);
    return game_data_from_sources(&sources, problems);
}
