/* Running the lab's history again under other rules, and its saved states. */
#include "lab/lab.h"

/* A history that is only played back has no use for a dummy's decisions, which are slow. */
static void lab_unseat(Match *match)
{
    for (int seat = 0; seat < MAX_SEATS; seat++)
        match_set_source(match, seat, (InputSource){ 0 });
}

static bool lab_rerun(LabRun *run, Match *history, const GameData *data, Problems *problems)
{
    lab_unseat(history);
    *run = (LabRun){ .match = match_rerun(history, data, problems) };
    if (run->match)
        frame_meter_build(&run->meter, run->match);
    return run->match != NULL;
}

/* Whether the whole history was played under those rules. */
static bool lab_ran_under(const Match *match, const GameData *data)
{
    const Timeline *timeline = match_timeline(match);
    for (int i = 0; i < timeline->entry_count; i++)
        if (timeline->entries[i].data->rules_hash != data->rules_hash)
            return false;
    return true;
}

static bool lab_run_again(Lab *lab, bool keeps_old, Problems *problems)
{
    const GameData *data = lab->edits.data;
    LabRun run;
    const bool ran = lab_rerun(&run, lab->now.match, data, problems);
    if (ran) {
        if (lab_ran_under(lab->now.match, data) || (keeps_old && lab->old.match)) {
            lab_free_run(&lab->now);
        } else {
            lab_end_comparison(lab);
            lab->old = lab->now;
        }
        lab->now = run;
        if (lab->old.match && lab_ran_under(lab->old.match, data))
            lab_end_comparison(lab);
    }
    lab_drive(lab, lab->seat);
    return ran;
}

bool lab_apply_edits(Lab *lab, Problems *problems)
{
    return lab_run_again(lab, !lab_ran_under(lab->now.match, lab->edits.base), problems);
}

bool lab_reload(Lab *lab, const GameData *data, Problems *problems)
{
    const GameData *before = game_data_retain(lab->edits.base);
    const GameData *base = lab->origin == LAB_SCENARIO
                               ? edits_carry_sets(data, before, NULL, problems)
                               : game_data_retain(data);
    bool ran = false;
    if (base) {
        edits_rebase(&lab->edits, base);
        ran = lab_run_again(lab, false, problems);
        if (!ran)
            edits_rebase(&lab->edits, before);
        else if (lab->origin == LAB_REPLAY)
            lab->origin = LAB_EMPTY;
    }
    game_data_release(base);
    game_data_release(before);
    return ran;
}

Difference lab_difference(const Lab *lab)
{
    return difference_find(&lab->old.meter, &lab->now.meter, lab_attempt_start(lab),
                           lab_attempt_end(lab), match_world(lab->now.match)->seat_count);
}

void lab_save_state(Lab *lab, int slot)
{
    match_free(lab->states[slot].match);
    lab->states[slot] = (LabState){ match_copy(lab->now.match), lab->marks };
}

/* A replay's own changes of rules are kept for as long as nothing has been edited. */
static bool lab_restore(const Lab *lab, LabRun *run, Match *saved, Problems *problems)
{
    const Timeline *timeline = match_timeline(saved);
    if (timeline->entries[timeline->entry_count - 1].data != lab->edits.data)
        return lab_rerun(run, saved, lab->edits.data, problems);
    lab_unseat(saved);
    *run = (LabRun){ .match = match_copy(saved) };
    frame_meter_build(&run->meter, run->match);
    return true;
}

bool lab_load_state(Lab *lab, int slot, Problems *problems)
{
    const LabState *state = &lab->states[slot];
    if (!state->match)
        return problems_error(problems, NOWHERE, NULL, "state %d has not been saved", slot + 1);
    LabRun run;
    if (!lab_restore(lab, &run, state->match, problems))
        return false;
    lab_free_run(&lab->now);
    lab->now = run;
    if (lab->old.match) {
        lab_rerun(&run, state->match, match_data(lab->old.match), problems);
        lab_end_comparison(lab);
        lab->old = run;
    }
    lab->marks = state->marks;
    lab->branches = false;
    lab_drive(lab, lab->seat);
    return true;
}
