/* One fighter's part of a snapshot. */
#ifndef VIEW_FIGHTER_VIEW_H
#define VIEW_FIGHTER_VIEW_H

#include "base/snapshot.h"
#include "load/game_data.h"
#include "sim/world.h"

void fighter_view_build(const GameData *data, const World *world, int32_t index, FighterView *view);

#endif
