/* What one defender can do about a fighter's moves once it has blocked them. */
#ifndef ANALYSIS_MATCHUP_H
#define ANALYSIS_MATCHUP_H

#include "measure/frames.h"

/* A second move, pressed as soon as it can be after a first was blocked. */
typedef struct {
    int32_t move;
    bool cancel;
    Ticks gap; /* ticks on which the defender can act, that of the contact included; 0 for none */
} BlockString;

typedef struct {
    Route punish;         /* the best that is sure with no meter; it has no links if none is */
    Route metered_punish; /* with all its meter, if that does more */
    BlockString strings[2 * MAX_MOVES_PER_FIGHTER]; /* those that reach */
    int string_count;
} Blocked;

/* For a row that can be blocked; it is left empty for any other. */
void matchup_measure(const Rules *rules, const FrameRow *row, Blocked *blocked);

/* The start-up, counted from 1, of the quickest strike or throw that a fighter can start on the
 * ground with no meter; or FRAMES_UNKNOWN. Any shorter gap is a frame trap. */
Ticks matchup_quickest(const Rules *rules, int32_t fighter);

#endif
