/* A state's action_progress, and the pose that it picks. */
#ifndef VIEW_POSE_H
#define VIEW_POSE_H

#include "base/art.h"
#include "base/snapshot.h"
#include "sim/world.h"

/* frame / length for a move, a hit reaction or a KO, clamped to [0, 1], and 0 for loops. */
Progress action_progress(const Fighter *fighter);

Activity action_activity(const Rules *rules, const Fighter *fighter);

typedef struct {
    const char *clip; /* one of CLIP_NAMES, or a stage's clip */
    ArtVariant variant;
    Ticks tick;          /* the world's */
    Ticks frame;         /* at or past the length, the last pose stays */
    Ticks length;        /* 0 makes the clip loop by the tick */
    Ticks hit_frame;     /* where the strike pose first shows; NONE spreads all poses evenly */
    uint64_t later_hits; /* bit n is set if another hit comes n ticks after that */
} PoseCue;

uint64_t pose_later_hits(const Rules *rules, int32_t stage);

/* The clip that a stage names, or a stock one for its stance and guard if the figure has none. */
const char *pose_stage_clip(const Rules *rules, const ArtSheet *figure, ArtVariant variant,
                            int32_t move, int32_t stage);

/* There is always a pose: see art_find_clip. */
ArtShot pose_choose(const ArtSheet *figure, const PoseCue *cue);

#endif
