#include "load/find.h"

#include "base/names.h"

static int32_t labels_find(const Label labels[], int32_t first, int32_t count, const char *id)
{
    for (int32_t i = first; i < first + count; i++) {
        if (names_equal(labels[i].id, id))
            return i;
    }
    return NONE;
}

int32_t rules_find_fighter(const Rules *rules, const char *id)
{
    return labels_find(rules->names.fighters, 0, rules->fighter_count, id);
}

int32_t rules_find_move(const Rules *rules, int32_t fighter, const char *id)
{
    const FighterKind *kind = &rules->fighters[fighter];
    return labels_find(rules->names.moves, kind->first_move, kind->move_count, id);
}

int32_t rules_find_level(const Rules *rules, const char *id)
{
    for (int i = 0; i < rules->level_count; i++) {
        if (names_equal(rules->names.levels[i].id, id))
            return i;
    }
    return NONE;
}
