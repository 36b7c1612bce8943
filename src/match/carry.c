#include "match/carry.h"

#include "sim/move_rules.h"
#include "sim/query.h"

/* It keeps its share of each, and an edit knocks no one out. */
static void carry_fighter(const FighterKind *before, const FighterKind *after, Fighter *fighter)
{
    if (fighter_stands(fighter))
        fighter->hp = int_clamp(int_scale(fighter->hp, after->hp, before->hp), 1, MAX_HP);
    const int64_t stamina = (int64_t)fighter->stamina * after->stamina / before->stamina;
    fighter->stamina =
        stamina < MAX_STAMINA * HUNDRED ? (Hundredths)stamina : MAX_STAMINA * HUNDRED;
}

/* The time that has been fought counts against the new length. */
static void carry_clock(const RoundRules *before, const RoundRules *after, World *world)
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
static void carry_walls(const RoundRules *before, const RoundRules *after, World *world)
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

void carry_world(const Rules *before, const Rules *after, World *world)
{
    for (int i = 0; i < world->fighter_count; i++) {
        Fighter *fighter = &world->fighters[i];
        carry_fighter(fighter_kind(before, fighter), fighter_kind(after, fighter), fighter);
    }
    if (world->level != NONE)
        return;
    carry_clock(&before->round, &after->round, world);
    carry_walls(&before->round, &after->round, world);
}
