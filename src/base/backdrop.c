#include "base/backdrop.h"

#include "base/names.h"

const Backdrop *backdrop_find(const Backdrops *backdrops, const char *id)
{
    for (int i = 0; i < backdrops->count; i++)
        if (names_equal(backdrops->list[i].id, id))
            return &backdrops->list[i];
    return NULL;
}

/* Each match takes the next seed, so no stage comes twice running. */
const Backdrop *backdrop_choose(const Backdrops *backdrops, const char *id, uint64_t seed)
{
    const Backdrop *named = backdrop_find(backdrops, id);
    if (named || backdrops->own_sketch)
        return named;
    const Backdrop *painted[MAX_BACKDROPS];
    uint64_t count = 0;
    for (int i = 0; i < backdrops->count; i++)
        if (backdrops->list[i].layers)
            painted[count++] = &backdrops->list[i];
    return count > 0 ? painted[seed % count] : NULL;
}
