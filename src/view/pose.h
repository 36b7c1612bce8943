/* The choice of pose: a pure function of a clip and the exact fraction frame / length. */
#ifndef VIEW_POSE_H
#define VIEW_POSE_H

#include "base/art.h"

typedef struct {
    const char *clip; /* one of CLIP_NAMES, or a stage's clip */
    ArtVariant variant;
    Ticks tick;      /* the world's */
    Ticks frame;     /* at or past the length, the last pose stays */
    Ticks length;    /* 0 makes the clip loop by the tick */
    Ticks hit_frame; /* where the strike pose first shows; NONE spreads all poses evenly */
} PoseCue;

/* The loader has checked that a fighter has each clip that its rules can call for. For any other
 * name the shot's pose is NULL. */
ArtShot pose_choose(const ArtSheet *figure, const PoseCue *cue);

#endif
