/* Frame data, measured by running each move against a mirror of its fighter. */
#ifndef ANALYSIS_FRAMES_H
#define ANALYSIS_FRAMES_H

#include "sim/rules.h"

enum {
    FRAMES_DISTANCE = 2 * FIXED_ONE,
    FRAMES_UNKNOWN = INT32_MIN, /* for a figure that a move does not have */
    MAX_FRAME_ROWS = MAX_MOVES_PER_FIGHTER * 2 * MAX_STAGES_PER_MOVE,
};

/* A bit for each of the fighter's moves, from its first. */
typedef uint32_t MoveSet;

/* One way of doing a move. Its frames count from the start of its stage, or from the release. */
typedef struct {
    int32_t move;
    int32_t stage; /* above 0 for one that takes further presses */
    bool charged;
    Ticks commit;
    Ticks startup;
    Ticks active;
    Ticks hit_frame; /* the first contact; for a projectile that is later than the startup */
    int32_t damage;
    int32_t hits;
    Ticks on_hit;
    Ticks on_block;
    Fixed distance; /* FRAMES_DISTANCE, or the nearest to it at which the move connects */
    Fixed reach;
    MoveSet punished_on_hit;
    MoveSet punished_on_block;
    MoveSet links;
} FrameRow;

typedef struct {
    int32_t fighter;
    FrameRow rows[MAX_FRAME_ROWS]; /* by move, each plain one before its variants */
    int count;
} FrameData;

void frames_measure(const Rules *rules, int32_t fighter, FrameData *data);

#endif
