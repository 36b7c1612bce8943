/* One fighter's part of a snapshot. */
#ifndef VIEW_FIGHTER_VIEW_H
#define VIEW_FIGHTER_VIEW_H

#include "base/snapshot.h"
#include "load/game_data.h"
#include "sim/world.h"

void fighter_view_build(const GameData *data, const World *world, int32_t index, FighterView *view);

/* What a fighter can be invincible to: each set of ATTACK_ bits from 1, then NULL. */
extern const char *const ATTACK_SET_NAMES[ATTACK_ANY + 1];

/* Its list of moves and its cooldowns, which only a screen needs. */
void fighter_view_add_moves(const Rules *rules, const World *world, const Fighter *fighter,
                            FighterView *view);

#endif
