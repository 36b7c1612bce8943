#include "match/reload.h"

#include "sim/command.h"
#include "sim/meters.h"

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
    /* Rules that are not general would never clear a stance or a combo, nor end a throw. */
    return a->general == b->general && level_same_layouts(a, b);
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

/* It keeps its share of each, and an edit knocks no one out. */
static void reload_carry_fighter(const FighterKind *before, const FighterKind *after,
                                 Fighter *fighter)
{
    if (fighter_stands(fighter))
        fighter->hp = int_clamp(int_scale(fighter->hp, after->hp, before->hp), 1, MAX_HP);
    const int64_t stamina = (int64_t)fighter->stamina * after->stamina / before->stamina;
    fighter->stamina =
        stamina < MAX_STAMINA * HUNDRED ? (Hundredths)stamina : MAX_STAMINA * HUNDRED;
    fighter->meter = int_min(fighter->meter, int_max(1, after->meter.bars) * METER_FULL);
}

/* A waiting press names its commands by their places in a list, which an edit can reorder. */
static void reload_carry_buffer(const Rules *before, const Rules *after, Fighter *fighter)
{
    const FighterKind *old = fighter_kind(before, fighter);
    const FighterKind *new = fighter_kind(after, fighter);
    const Press press = fighter_buffered(fighter);
    memset(fighter->buffered_commands, 0, sizeof fighter->buffered_commands);
    for (int i = 0; i < old->command_count; i++) {
        for (int j = 0; set_has(press.commands, i) && j < new->command_count; j++) {
            if (memcmp(&before->commands[old->first_command + i],
                       &after->commands[new->first_command + j], sizeof(MoveCommand)) == 0)
                set_add(fighter->buffered_commands, j);
        }
    }
}

/* The time that has been fought counts against the new length. */
static void reload_carry_clock(const RoundRules *before, const RoundRules *after, World *world)
{
    if (after->round_seconds == before->round_seconds || world->mode == MODE_TRAINING ||
        world->phase > PHASE_FIGHT)
        return;
    const Ticks fought =
        world->clock == NONE ? 0 : before->round_seconds * TICKS_PER_SECOND - world->clock;
    world->clock = after->round_seconds > 0
                       ? int_max(1, after->round_seconds * TICKS_PER_SECOND - fought)
                       : NONE;
}

/* Left outside, a projectile would start its next flight in a wall. */
static void reload_carry_walls(const RoundRules *before, const RoundRules *after, World *world)
{
    if (after->arena_limit == before->arena_limit)
        return;
    world->left = -after->arena_limit;
    world->right = after->arena_limit;
    for (int i = 0; i < world->fighter_count; i++) {
        Fighter *fighter = &world->fighters[i];
        fighter->at.x = int_clamp(fighter->at.x, world->left, world->right);
        for (int j = 0; j < fighter->projectile_count; j++)
            world->pools[i][j].at.x = int_clamp(world->pools[i][j].at.x, world->left, world->right);
    }
}

void reload_carry_world(const Rules *before, const Rules *after, World *world)
{
    for (int i = 0; i < world->fighter_count; i++) {
        Fighter *fighter = &world->fighters[i];
        reload_carry_fighter(fighter_kind(before, fighter), fighter_kind(after, fighter), fighter);
        reload_carry_buffer(before, after, fighter);
        fighter->crouched &= after->general; /* or nothing would ever stand it up */
    }
    if (world->level != NONE)
        return;
    reload_carry_clock(&before->round, &after->round, world);
    reload_carry_walls(&before->round, &after->round, world);
}
