/* Running the lab's history again under other rules, and its saved states. */
#include "lab/lab.h"

/* Whether the whole history was played under those rules. */
static bool lab_ran_under(const Match *match, const GameData *data)
{
    const Timeline *timeline = match_timeline(match);
    for (int i = 0; i < timeline->entry_count; i++)
        if (timeline->entries[i].data->rules_hash != data->rules_hash)
            return false;
    return true;
}

static bool lab_run_again(Lab *lab, bool keeps_old, bool whole, Problems *problems)
{
    const GameData *data = lab->edits.data;
    LabRun run;
    const bool ran = whole ? lab_rerun(&run, lab->now.match, data, problems)
                           : lab_rerun_between(&run, lab->now.match, data, lab_attempt_start(lab),
                                               lab_attempt_end(lab), problems);
    lab->difference_from = NONE;
    if (ran) {
        if (lab_ran_under(lab->now.match, data) || (keeps_old && lab->old.match)) {
            lab_free_run(&lab->now);
        } else {
            lab_end_comparison(lab);
            lab_complete(&lab->now);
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
    return lab_run_again(lab, !lab_ran_under(lab->now.match, lab->edits.base), true, problems);
}

bool lab_preview_edits(Lab *lab, Problems *problems)
{
    return lab_run_again(lab, !lab_ran_under(lab->now.match, lab->edits.base), false, problems);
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
        ran = lab_run_again(lab, false, true, problems);
        if (!ran)
            edits_rebase(&lab->edits, before);
        else if (lab->origin == LAB_REPLAY)
            lab->origin = LAB_EMPTY;
    }
    game_data_release(base);
    game_data_release(before);
    return ran;
}

Difference lab_difference(Lab *lab)
{
    const Ticks from = lab_attempt_start(lab);
    if (lab->difference_from != from)
        lab->difference =
            difference_find(&lab->old.meter, &lab->now.meter, from, lab_attempt_end(lab),
                            match_world(lab->now.match)->seat_count);
    lab->difference_from = from;
    return lab->difference;
}

void lab_save_state(Lab *lab, int slot)
{
    lab_catch_up(lab);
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
    frame_meter_build(&run->meter, run->match, 0, match_length(saved));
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
    lab->difference_from = NONE;
    lab_drive(lab, lab->seat);
    return true;
}
