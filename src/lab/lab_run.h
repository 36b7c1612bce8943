/* One playing of the lab's history under one set of rules, with its frame meter. */
#ifndef LAB_LAB_RUN_H
#define LAB_LAB_RUN_H

#include "lab/frame_meter.h"

typedef struct {
    Match *match;
    FrameMeter meter;
    bool partial; /* it has been played only between these positions */
    Ticks from, to;
} LabRun;

/* A history that is only played back has no use for a dummy's decisions, which are slow. */
void lab_unseat(Match *match);

/* These unseat the history and play it under other rules. False if those lack a fighter in it. */
bool lab_rerun(LabRun *run, Match *history, const GameData *data, Problems *problems);
bool lab_rerun_between(LabRun *run, Match *history, const GameData *data, Ticks from, Ticks to,
                       Problems *problems);

void lab_complete(LabRun *run); /* plays the rest of a partial one */
void lab_free_run(LabRun *run);

#endif
