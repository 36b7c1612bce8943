#include "lab/lab.h"

#include "match/setup.h"

#include <stdlib.h>
#include <string.h>

enum {
    TRAINING_GAP = 2 * FIXED_ONE /* the distance at which `frames` measures */
};

static Lab *lab_around(Match *match, LabOrigin origin, const GameData *data)
{
    Lab *lab = memory_new(1, sizeof *lab);
    lab->origin = origin;
    lab->now.match = match;
    lab->marks.from = lab->marks.to = NONE;
    lab->seat = NONE;
    lab->recording = NONE;
    lab->refills = REFILL_HEALTH | REFILL_STAMINA;
    lab->dummy = (Dummy){ .reversal = NONE, .cpu = CPU_DEFAULT_SPEC };
    edits_rebase(&lab->edits, data);
    return lab;
}

/* Side by side, and never overlapping. In a corner the first dummy is nearest the wall. */
static void lab_place(const Lab *lab, const Rules *rules, Setup *setup, LabPlace place)
{
    Fixed width = 0;
    for (int seat = 1; seat < setup->seat_count; seat++) {
        width += int_max(TRAINING_GAP, rules->fighters[setup->seats[seat - 1].kind].radius +
                                           rules->fighters[setup->seats[seat].kind].radius);
        setup->seats[seat].x = width;
    }
    const bool dummy_is_left = lab->seat > 0;
    const bool mirrored = place != PLACE_MIDDLE && dummy_is_left != (place == PLACE_LEFT);
    const Fixed limit = rules->round.arena_limit;
    const Fixed lefts[] = { -limit, -width / 2, limit - width };
    for (int seat = 0; seat < setup->seat_count; seat++) {
        Entrant *entrant = &setup->seats[seat];
        entrant->x = lefts[place] + (mirrored ? width - entrant->x : entrant->x);
    }
}

static bool lab_thinks(const Lab *lab, int seat)
{
    return seat != lab->seat && lab->dummy.action == DUMMY_CPU && lab->recording == NONE;
}

static Setup lab_training_setup(const Lab *lab, const Setup *last, const int32_t kinds[])
{
    Setup setup = { .mode = MODE_TRAINING, .seed = last->seed };
    setup.seat_count = int_max(last->seat_count, 2);
    for (int seat = 0; seat < setup.seat_count; seat++) {
        const Entrant *entrant = &last->seats[int_min(seat, last->seat_count - 1)];
        setup.seats[seat] = (Entrant){ .kind = kinds ? kinds[seat] : entrant->kind,
                                       .team = last->seat_count > 2 ? entrant->team : 0,
                                       .has_x = true,
                                       .thinks = lab_thinks(lab, seat),
                                       .refills = lab->refills };
    }
    return setup;
}

Lab *lab_new(const GameData *data, int32_t first, int32_t second, uint64_t seed)
{
    Lab *lab = lab_around(NULL, LAB_EMPTY, data);
    const Setup pair = { .seed = seed, .seat_count = 2 };
    Setup setup = lab_training_setup(lab, &pair, (const int32_t[MAX_SEATS]){ first, second });
    lab_place(lab, &data->rules, &setup, PLACE_MIDDLE);
    lab->now.match = match_new(data, &setup);
    lab_drive(lab, 0);
    return lab;
}

Lab *lab_open(Match *match, LabOrigin origin)
{
    const Timeline *timeline = match_timeline(match);
    Lab *lab = lab_around(match, origin, timeline->entries[timeline->entry_count - 1].data);
    lab->refills = match_setup(match)->seats[0].refills;
    lab->dummy.action = DUMMY_FOLLOWS_FILE;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        timeline_track(timeline, seat, &lab->dummy.file[seat]);
    lab_drive(lab, NONE);
    frame_meter_build(&lab->now.meter, match, 0, match_length(match));
    return lab;
}

void lab_end_comparison(Lab *lab)
{
    lab_free_run(&lab->old);
}

void lab_free(Lab *lab)
{
    if (!lab)
        return;
    lab_end_comparison(lab);
    lab_free_run(&lab->now);
    for (int slot = 0; slot < LAB_STATES; slot++)
        match_free(lab->states[slot].match);
    edits_free(&lab->edits);
    dummy_free(&lab->dummy);
    free(lab);
}

void lab_drive(Lab *lab, int seat)
{
    Match *match = lab->now.match;
    const uint64_t seed = match_setup(match)->seed + (uint64_t)match_position(match);
    lab->seat = seat;
    for (int other = 0; other < MAX_SEATS; other++) {
        const bool given = other == seat || lab->recording != NONE;
        match_set_source(match, other,
                         given ? (InputSource){ 0 } : dummy_source(&lab->dummy, seed, other));
    }
}

void lab_catch_up(Lab *lab)
{
    if (!lab->now.partial)
        return;
    lab_complete(&lab->now);
    lab_drive(lab, lab->seat);
}

static void lab_reach(Lab *lab, Ticks position)
{
    const LabRun *run = &lab->now;
    if (position < run->from || (position >= run->to && run->to < match_length(run->match)))
        lab_catch_up(lab);
}

void lab_seek(Lab *lab, Ticks position)
{
    lab_reach(lab, int_max(position, 0));
    lab->branches = false;
    match_seek(lab->now.match, position);
}

static void lab_remove_bookmark(LabMarks *marks, int index)
{
    memmove(&marks->bookmarks[index], &marks->bookmarks[index + 1],
            (size_t)(--marks->bookmark_count - index) * sizeof(Ticks));
}

static void lab_drop_marks_after(Lab *lab, Ticks position)
{
    LabMarks *marks = &lab->marks;
    for (int i = marks->bookmark_count - 1; i >= 0; i--)
        if (marks->bookmarks[i] > position)
            lab_remove_bookmark(marks, i);
    marks->from = marks->from > position ? NONE : marks->from;
    marks->to = marks->to > position ? NONE : marks->to;
}

/* The old run is brought to the present only when it has to change. */
void lab_cut(Lab *lab)
{
    lab_catch_up(lab);
    lab->difference_from = NONE;
    const Ticks position = match_position(lab->now.match);
    match_cut(lab->now.match);
    frame_meter_cut(&lab->now.meter, position);
    lab_drop_marks_after(lab, position);
    lab->branches = false;
    if (!lab->old.match)
        return;
    match_seek(lab->old.match, position);
    match_cut(lab->old.match);
    frame_meter_cut(&lab->old.meter, position);
}

static void lab_step_all(Lab *lab, const Input inputs[MAX_SEATS])
{
    lab_cut(lab);
    match_step(lab->now.match, inputs);
    frame_meter_follow(&lab->now.meter, lab->now.match);
    if (!lab->old.match)
        return;
    match_step(lab->old.match, match_bout(lab->now.match)->inputs);
    frame_meter_follow(&lab->old.meter, lab->old.match);
}

static void lab_step(Lab *lab, Input input)
{
    Input inputs[MAX_SEATS] = { 0 };
    inputs[lab->seat] = input;
    lab_step_all(lab, inputs);
}

void lab_branch(Lab *lab, const Track tracks[MAX_SEATS])
{
    const Ticks position = match_position(lab->now.match);
    lab_cut(lab);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        match_set_source(lab->now.match, seat, (InputSource){ 0 });
    for (Ticks tick = 0; tick < tracks[0].length; tick++) {
        Input inputs[MAX_SEATS];
        for (int seat = 0; seat < MAX_SEATS; seat++)
            inputs[seat] = track_input(&tracks[seat], tick);
        lab_step_all(lab, inputs);
    }
    lab_drive(lab, lab->seat);
    lab_seek(lab, position);
}

bool lab_advance(Lab *lab, Input input)
{
    const bool driven = lab->seat != NONE;
    lab_reach(lab, match_position(lab->now.match) + 1);
    if (!(driven && (input.pressed || lab->branches)) && match_forward(lab->now.match))
        return true;
    if (driven)
        lab_step(lab, input);
    return driven;
}

Ticks lab_attempt_start(const Lab *lab)
{
    return match_attempt_start(lab->now.match);
}

Ticks lab_attempt_end(const Lab *lab)
{
    return timeline_attempt_end(match_timeline(lab->now.match), match_position(lab->now.match));
}

static void lab_restart_old(Lab *lab, Setup setup)
{
    Problems *ignored = memory_new(1, sizeof *ignored);
    if (setup_remap(&setup, &match_data(lab->now.match)->rules, &match_data(lab->old.match)->rules,
                    ignored))
        match_restart(lab->old.match, &setup);
    else
        lab_end_comparison(lab);
    free(ignored);
}

void lab_reset(Lab *lab, LabPlace place, const int32_t kinds[])
{
    lab_catch_up(lab);
    Match *match = lab->now.match;
    const World *world = match_world(match);
    if (lab->dummy.action == DUMMY_FOLLOWS_FILE)
        lab->dummy.action = DUMMY_STANDS;
    lab->seat = int_max(lab->seat, 0);

    Setup setup = lab_training_setup(lab, match_setup(match), kinds);
    if (place == PLACE_HERE && world->level == NONE && world->seat_count == setup.seat_count) {
        for (int seat = 0; seat < setup.seat_count; seat++)
            setup.seats[seat].x = world->fighters[seat].at.x;
    } else {
        lab_place(lab, &match_data(match)->rules, &setup,
                  place == PLACE_HERE ? PLACE_MIDDLE : place);
    }
    lab_cut(lab);
    lab_drive(lab, lab->seat);
    match_restart(match, &setup);
    if (lab->old.match)
        lab_restart_old(lab, setup);
    lab->recording_from = match_position(match);
    lab->recording_facing = world->fighters[lab->seat].facing;
}

bool lab_needs_reset(const Lab *lab)
{
    const World *world = match_world(lab->now.match);
    const Rules *rules = &match_data(lab->now.match)->rules;
    for (int seat = 0; seat < world->seat_count; seat++) {
        const Fighter *fighter = &world->fighters[seat];
        const bool follows = lab->dummy.action == DUMMY_FOLLOWS_FILE && seat != lab->seat;
        if (fighter->gone)
            continue;
        if (fighter->refills != lab->refills && lab->dummy.action != DUMMY_FOLLOWS_FILE &&
            world->mode == MODE_TRAINING)
            return true;
        if (fighter_kind(rules, fighter)->brain.choice_count > 0 && !follows &&
            (fighter->mind.active != 0) != lab_thinks(lab, seat))
            return true;
    }
    return false;
}

void lab_retry(Lab *lab)
{
    if (lab->seat == NONE)
        return;
    const Ticks position = match_position(lab->now.match);
    const Ticks end = lab_attempt_end(lab);
    const LabMarks marks = lab->marks;
    Track own = { 0 };
    timeline_track(match_timeline(lab->now.match), lab->seat, &own);
    lab_seek(lab, lab_attempt_start(lab));
    lab_drive(lab, lab->seat);
    while (match_position(lab->now.match) < end)
        lab_step(lab, track_input(&own, match_position(lab->now.match)));
    track_free(&own);
    lab->marks = marks;
    lab_drop_marks_after(lab, match_length(lab->now.match));
    lab_seek(lab, position);
}

int lab_dummy_seat(const Lab *lab)
{
    if (lab->recording != NONE)
        return lab->seat;
    return lab->seat <= 0 && match_world(lab->now.match)->seat_count > 1 ? 1 : 0;
}

void lab_start_recording(Lab *lab, int slot)
{
    const int seat = lab_dummy_seat(lab);
    lab->own_seat = int_max(lab->seat, 0);
    lab->recording = slot;
    lab_cut(lab);
    lab_drive(lab, seat);
    if (lab_needs_reset(lab))
        lab_reset(lab, PLACE_HERE, NULL);
    lab->recording_from = match_position(lab->now.match);
    lab->recording_facing = match_world(lab->now.match)->fighters[seat].facing;
}

Ticks lab_stop_recording(Lab *lab)
{
    const int slot = lab->recording;
    dummy_record(&lab->dummy, slot, match_timeline(lab->now.match), lab->seat, lab->recording_from,
                 match_position(lab->now.match), lab->recording_facing);
    lab->recording = NONE;
    if (lab->dummy.slots[slot].length > 0 && lab->dummy.action != DUMMY_PLAYS_AT_RANDOM)
        lab->dummy.action = DUMMY_PLAYS_IN_ORDER;
    lab_cut(lab);
    lab_drive(lab, lab->own_seat);
    if (lab_needs_reset(lab))
        lab_reset(lab, PLACE_HERE, NULL);
    return lab->dummy.slots[slot].length;
}

/* Bookmarks and the marked stretch. */

bool lab_toggle_bookmark(Lab *lab)
{
    LabMarks *marks = &lab->marks;
    const Ticks position = match_position(lab->now.match);
    for (int i = 0; i < marks->bookmark_count; i++) {
        if (marks->bookmarks[i] == position) {
            lab_remove_bookmark(marks, i);
            return false;
        }
    }
    if (marks->bookmark_count == LAB_BOOKMARKS)
        lab_remove_bookmark(marks, 0);
    marks->bookmarks[marks->bookmark_count++] = position;
    return true;
}

Ticks lab_next_bookmark(const Lab *lab, int direction)
{
    Ticks nearest = NONE;
    for (int i = 0; i < lab->marks.bookmark_count; i++) {
        const Ticks mark = lab->marks.bookmarks[i];
        if ((mark - match_position(lab->now.match)) * direction > 0 &&
            (nearest == NONE || (nearest - mark) * direction > 0))
            nearest = mark;
    }
    return nearest;
}

void lab_stretch(const Lab *lab, Ticks *from, Ticks *to)
{
    *from = lab->marks.from == NONE ? match_attempt_start(lab->now.match) : lab->marks.from;
    *to = lab->marks.to == NONE ? match_position(lab->now.match) : lab->marks.to;
}
