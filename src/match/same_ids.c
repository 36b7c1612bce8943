#include "match/same_ids.h"

#include "sim/move_rules.h"

#include <string.h>

static bool level_same_layout(const Level *a, const Level *b)
{
    if (a->arena_count != b->arena_count || a->spawn_count != b->spawn_count ||
        a->checkpoint_count != b->checkpoint_count)
        return false;
    for (int i = 0; i < a->spawn_count; i++) {
        if (a->spawns[i].arena != b->spawns[i].arena)
            return false;
    }
    return true;
}

static bool level_same_layouts(const Rules *before, const Rules *after)
{
    for (int i = 0; i < int_min(before->level_count, after->level_count); i++) {
        if (strcmp(before->names.levels[i].id, after->names.levels[i].id) != 0 ||
            !level_same_layout(&before->levels[i], &after->levels[i]))
            return false;
    }
    return before->level_count == after->level_count;
}

static bool labels_same(const Label a[], int32_t a_count, const Label b[], int32_t b_count)
{
    for (int i = 0; i < int_min(a_count, b_count); i++) {
        if (strcmp(a[i].id, b[i].id) != 0)
            return false;
    }
    return a_count == b_count;
}

static bool layouts_same(const Rules *a, const Rules *b)
{
    for (int i = 0; i < a->fighter_count; i++) {
        const FighterKind *x = &a->fighters[i];
        const FighterKind *y = &b->fighters[i];
        if (x->move_count != y->move_count || x->form_count != y->form_count ||
            x->guard != y->guard || x->brain.choice_count != y->brain.choice_count)
            return false;
    }
    for (int i = 0; i < a->move_count; i++) {
        const Move *x = &a->moves[i];
        const Move *y = &b->moves[i];
        if (x->behaviour != y->behaviour || x->stage_count != y->stage_count ||
            x->charged_stage_count != y->charged_stage_count)
            return false;
    }
    return level_same_layouts(a, b);
}

bool rules_same_ids(const Rules *before, const Rules *after)
{
    const Names *a = &before->names;
    const Names *b = &after->names;
    return labels_same(a->fighters, before->fighter_count, b->fighters, after->fighter_count) &&
           labels_same(a->moves, before->move_count, b->moves, after->move_count) &&
           labels_same(a->combos, before->combo_count, b->combos, after->combo_count) &&
           labels_same(a->effects, before->effect_count, b->effects, after->effect_count) &&
           labels_same(a->projectiles, before->projectile_count, b->projectiles,
                       after->projectile_count) &&
           labels_same(a->explosions, before->explosion_count, b->explosions,
                       after->explosion_count) &&
           layouts_same(before, after);
}
