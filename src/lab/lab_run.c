#include "lab/lab_run.h"

#include <stdlib.h>

void lab_unseat(Match *match)
{
    for (int seat = 0; seat < MAX_SEATS; seat++)
        match_set_source(match, seat, (InputSource){ 0 });
}

bool lab_rerun_between(LabRun *run, Match *history, const GameData *data, Ticks from, Ticks to,
                       Problems *problems)
{
    lab_unseat(history);
    *run = (LabRun){ .match = match_rerun_between(history, data, from, to, problems),
                     .partial = from > 0 || to < match_length(history),
                     .from = from,
                     .to = to };
    if (run->match)
        frame_meter_build(&run->meter, run->match, from, to);
    return run->match != NULL;
}

bool lab_rerun(LabRun *run, Match *history, const GameData *data, Problems *problems)
{
    return lab_rerun_between(run, history, data, 0, match_length(history), problems);
}

/* It cannot fail, since the rules are those that the run already has. */
void lab_complete(LabRun *run)
{
    if (!run->partial)
        return;
    Problems *none = memory_new(1, sizeof *none);
    LabRun whole;
    lab_rerun(&whole, run->match, match_data(run->match), none);
    lab_free_run(run);
    *run = whole;
    free(none);
}

void lab_free_run(LabRun *run)
{
    match_free(run->match);
    frame_meter_free(&run->meter);
    *run = (LabRun){ 0 };
}
