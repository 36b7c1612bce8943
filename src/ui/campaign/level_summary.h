/* After a level is cleared: its time, parries and damage, and after the last one the ending. */
#ifndef UI_CAMPAIGN_LEVEL_SUMMARY_H
#define UI_CAMPAIGN_LEVEL_SUMMARY_H

#include "ui/campaign/save.h"
#include "ui/local_match.h"

typedef enum {
    SUMMARY_NEXT,
    SUMMARY_AGAIN,
    SUMMARY_REPLAY, /* dealt with here, and never returned */
    SUMMARY_LEVELS,
    SUMMARY_BACK, /* a step back into the level, in debug mode */
} SummaryChoice;

/* `rival` is the level's record before this run. */
SummaryChoice level_summary_run(App *app, LocalMatch *local, const Save *save,
                                const LevelRecord *rival);

#endif
