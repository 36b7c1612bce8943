/* The part of a snapshot that shows a level. */
#ifndef VIEW_LEVEL_VIEW_H
#define VIEW_LEVEL_VIEW_H

#include "base/snapshot.h"
#include "sim/world.h"

void level_view_build(const Rules *rules, const World *world, Snapshot *snapshot);

#endif
