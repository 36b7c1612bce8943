/* Builds what drawing and traces see, in the same way for every mode. */
#ifndef VIEW_SNAPSHOT_H
#define VIEW_SNAPSHOT_H

#include "load/game_data.h"
#include "view/recent.h"

/* `recent` may be NULL, for a snapshot with no effects. */
void snapshot_build(const GameData *data, const World *world, const Recent *recent,
                    Snapshot *snapshot);

/* Without cues, or the fighters' lists of moves: what a trace needs. */
void snapshot_build_bare(const GameData *data, const World *world, Snapshot *snapshot);

#endif
