/* How far a fighter is through what it is doing. */
#ifndef VIEW_PROGRESS_H
#define VIEW_PROGRESS_H

#include "base/snapshot.h"
#include "sim/world.h"

/* frame / length for a move, a hit reaction or a KO, clamped to [0, 1], and 0 for loops. */
Progress action_progress(const Fighter *fighter);

Activity action_activity(const Rules *rules, const Fighter *fighter);

#endif
