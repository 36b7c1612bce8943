#include "match/match.h"

#include "base/memory.h"
#include "match/checkpoint.h"
#include "match/reload.h"
#include "match/setup.h"
#include "sim/fields.h"
#include "sim/level.h"
#include "sim/start.h"
#include "view/snapshot.h"

#include <stdlib.h>
#include <string.h>

/* A seek steps through at most this many ticks, and an hour keeps 1,800 checkpoints. */
enum {
    CHECKPOINT_TICKS = 2 * TICKS_PER_SECOND
};

struct Match {
    Present now;
    Timeline timeline;
    TimelineMark unchanged;
    Checkpoint **checkpoints; /* one for each multiple of CHECKPOINT_TICKS, before its entries;
                               * NULL where a rerun skipped the ticks */
    int checkpoint_count;
    int checkpoint_capacity;
    Checkpoint *pin;
};

static const TimelineEntry *match_entry(const Match *match)
{
    return &match->timeline.entries[match->now.entries_applied - 1];
}

static void match_keep(Match *match, Checkpoint *checkpoint)
{
    match->checkpoints = memory_grow(match->checkpoints, match->checkpoint_count,
                                     &match->checkpoint_capacity, sizeof(Checkpoint *));
    match->checkpoints[match->checkpoint_count++] = checkpoint;
}

/* Effects and sources hold indexes and ticks of the old world, so they start again with it. */
static void match_start_world(Match *match, const Setup *setup)
{
    Present *now = &match->now;
    world_start(now->bout.rules, &now->bout.world, setup);
    events_clear(&now->bout.events);
    memset(&now->recent, 0, sizeof(now->recent));
    for (int seat = 0; seat < MAX_SEATS; seat++)
        now->bout.sources[seat] = now->seats[seat].source;
}

/* The score stands, unless the match was already decided. */
static void match_restart_round(Match *match, const Setup *setup)
{
    World *world = &match->now.bout.world;
    const World old = *world;
    Setup resumed = *setup;
    if (old.mode == MODE_LEVEL)
        level_resume(&old, &resumed);
    match_start_world(match, &resumed);
    if (old.mode != MODE_MATCH || old.phase == PHASE_MATCH_OVER)
        return;
    for (int team = 0; team < MAX_SEATS; team++) {
        if (old.wins[team] >= match->now.bout.rules->round.rounds_to_win)
            return;
    }
    world->round = old.round + (old.phase == PHASE_ROUND_OVER);
    memcpy(world->wins, old.wins, sizeof(old.wins));
}

static void match_apply_entries(Match *match)
{
    Present *now = &match->now;
    while (now->entries_applied < match->timeline.entry_count) {
        const TimelineEntry *entry = &match->timeline.entries[now->entries_applied];
        if (entry->position != now->bout.position)
            return;
        const Rules *before = now->bout.rules;
        now->bout.rules = &entry->data->rules;
        now->entries_applied++;
        if (entry->kind == ENTRY_START)
            match_start_world(match, &entry->setup);
        else if (!rules_same_ids(before, now->bout.rules))
            match_restart_round(match, &entry->setup);
        else
            reload_carry_world(before, now->bout.rules, &now->bout.world);
    }
}

static void match_add_entry(Match *match, TimelineEntry entry)
{
    match_cut(match);
    entry.position = match_position(match);
    timeline_add_entry(&match->timeline, &entry);
    match_apply_entries(match);
}

Match *match_new(const GameData *data, const Setup *setup)
{
    Match *match = memory_new(1, sizeof(*match));
    match_add_entry(match, (TimelineEntry){ ENTRY_START, 0, data, *setup });
    match_keep(match, checkpoint_new(&match->now));
    return match;
}

void match_free(Match *match)
{
    if (!match)
        return;
    for (int i = 0; i < match->checkpoint_count; i++)
        free(match->checkpoints[i]);
    free((void *)match->checkpoints);
    free(match->pin);
    timeline_free(&match->timeline);
    free(match);
}

Match *match_copy(const Match *match)
{
    Match *copy = memory_new(1, sizeof(*copy));
    copy->now = match->now;
    copy->timeline = timeline_copy(&match->timeline);
    for (int i = 0; i < match->checkpoint_count; i++)
        match_keep(copy, checkpoint_copy(match->checkpoints[i]));
    return copy;
}

void match_set_source(Match *match, int seat, InputSource source)
{
    SeatState *state = &match->now.seats[seat];
    *state = (SeatState){ source, state->generation + 1, match_position(match) };
    match->now.bout.sources[seat] = source;
}

const GameData *match_data(const Match *match)
{
    return match_entry(match)->data;
}

const Setup *match_setup(const Match *match)
{
    return &match_entry(match)->setup;
}

const Bout *match_bout(const Match *match)
{
    return &match->now.bout;
}

const World *match_world(const Match *match)
{
    return &match->now.bout.world;
}

const Events *match_events(const Match *match)
{
    return &match->now.bout.events;
}

void match_snapshot(const Match *match, Snapshot *snapshot)
{
    snapshot_build(match_data(match), match_world(match), &match->now.recent, snapshot);
}

Ticks match_position(const Match *match)
{
    return match->now.bout.position;
}

Ticks match_length(const Match *match)
{
    return match->timeline.length;
}

Ticks match_attempt_start(const Match *match)
{
    return timeline_attempt_start(&match->timeline, match_position(match));
}

const Timeline *match_timeline(const Match *match)
{
    return &match->timeline;
}

void match_cut(Match *match)
{
    const TimelineMark keep = { match_position(match), match->now.entries_applied };
    timeline_cut(&match->timeline, keep);
    match->unchanged.length = int_min(match->unchanged.length, keep.length);
    match->unchanged.entry_count = int_min(match->unchanged.entry_count, keep.entry_count);
    while (match->checkpoint_count > keep.length / CHECKPOINT_TICKS + 1)
        free(match->checkpoints[--match->checkpoint_count]);
    if (match->pin && match->pin->position > keep.length) {
        free(match->pin);
        match->pin = NULL;
    }
    for (int seat = 0; seat < MAX_SEATS; seat++)
        match->now.seats[seat].since = int_min(match->now.seats[seat].since, keep.length);
}

static void match_advance(Match *match)
{
    Bout *bout = &match->now.bout;
    bout_apply(bout);
    recent_record(&match->now.recent, bout->rules, &bout->world, &bout->events);
}

/* Takes a step with the bout's inputs, as the new end of the history. */
static void match_extend(Match *match)
{
    const Bout *bout = &match->now.bout;
    TimelineStep step = { 0 };
    memcpy(step.inputs, bout->inputs, (size_t)bout->world.seat_count * sizeof(Input));
    match_advance(match);
    step.hash = world_hash(&bout->world);

    bool contact = false;
    for (int i = 0; i < bout->events.count; i++)
        contact |= event_is_contact(&bout->events.list[i]);
    timeline_add_step(&match->timeline, &step, contact);
    if (bout->position % CHECKPOINT_TICKS == 0)
        match_keep(match, checkpoint_new(&match->now));
}

void match_step(Match *match, const Input given[])
{
    Bout *bout = &match->now.bout;
    match_cut(match);
    for (int seat = 0; seat < bout->world.seat_count; seat++)
        bout->inputs[seat] = given ? given[seat] : (Input){ 0 };
    bout_ask(bout);
    match_extend(match);
}

bool match_reload(Match *match, const GameData *data, Problems *problems)
{
    Setup setup = *match_setup(match);
    if (!setup_remap(&setup, &match_data(match)->rules, &data->rules, problems))
        return false;
    match_add_entry(match, (TimelineEntry){ ENTRY_RELOAD, 0, data, setup });
    timeline_renew_art(&match->timeline);
    return true;
}

void match_restart(Match *match, const Setup *setup)
{
    match_add_entry(match, (TimelineEntry){ ENTRY_START, 0, match_data(match), *setup });
}

/* Sources with a memory watch a recorded step go by, so that they can take over after it. */
static void match_load_inputs(Match *match, const TimelineStep *step)
{
    Bout *bout = &match->now.bout;
    for (int seat = 0; seat < bout->world.seat_count; seat++) {
        InputSource *source = &bout->sources[seat];
        if (source->size > 0 && bout->position >= match->now.seats[seat].since)
            source->next(source, bout, seat);
    }
    memcpy(bout->inputs, step->inputs, sizeof(step->inputs));
}

bool match_play(Match *match, Ticks until, MatchVisit *visit, void *context)
{
    bool going = true;
    while (going && match_position(match) < int_min(until, match_length(match))) {
        match_load_inputs(match, &match->timeline.steps[match_position(match)]);
        match_advance(match);
        going = !visit || visit(match, context);
        match_apply_entries(match);
    }
    return going;
}

void match_seek(Match *match, Ticks position)
{
    position = int_clamp(position, 0, match_length(match));
    const Checkpoint *from = match->checkpoints[position / CHECKPOINT_TICKS];
    if (!from ||
        (match->pin && match->pin->position <= position && match->pin->position > from->position))
        from = match->pin;
    if (match_position(match) > position || match_position(match) < from->position) {
        checkpoint_restore(from, &match->now);
        match->now.bout.rules = &match_data(match)->rules;
        match_apply_entries(match);
    }
    match_play(match, position, NULL, NULL);
}

bool match_forward(Match *match)
{
    const Ticks position = match_position(match);
    match_play(match, position + 1, NULL, NULL);
    return match_position(match) > position;
}

bool match_back(Match *match)
{
    const Ticks position = match_position(match);
    match_seek(match, position - 1);
    return position > 0;
}

void match_pin(Match *match)
{
    free(match->pin);
    match->pin = checkpoint_new(&match->now);
}

/* Whether the world began again at an entry. */
static bool match_entry_restarts(const TimelineEntry *entry)
{
    return entry->kind == ENTRY_START ||
           !rules_same_ids(&entry[-1].data->rules, &entry->data->rules);
}

/* Takes a step into the history as it went before, without playing it. */
static void match_skip(Match *rerun, const Timeline *timeline, int *contact)
{
    const Ticks position = ++rerun->now.bout.position;
    while (*contact < timeline->contact_count && timeline->contacts[*contact] < position)
        ++*contact;
    timeline_add_step(&rerun->timeline, &timeline->steps[position - 1],
                      *contact < timeline->contact_count &&
                          timeline->contacts[*contact] == position);
    if (position % CHECKPOINT_TICKS == 0)
        match_keep(rerun, NULL);
}

typedef struct {
    const Timeline *timeline;
    Ticks from, to; /* the positions between which it is played */
    int contact;    /* the timeline's first that has not been skipped past */
} Rerun;

static void match_rerun_until(Match *match, Rerun *rerun, Ticks until)
{
    for (Ticks tick = match_position(match); tick < until; tick++) {
        if (tick < rerun->from || tick >= rerun->to) {
            match_skip(match, rerun->timeline, &rerun->contact);
            continue;
        }
        match_load_inputs(match, &rerun->timeline->steps[tick]);
        match_extend(match);
    }
}

Match *match_rerun_between(const Match *match, const GameData *data, Ticks from, Ticks to,
                           Problems *problems)
{
    const Timeline *timeline = &match->timeline;
    Rerun rerun = { timeline, from, to, 0 };
    Match *again = NULL;
    for (int i = 0; i < timeline->entry_count; i++) {
        const TimelineEntry *entry = &timeline->entries[i];
        Setup setup = entry->setup;
        if (!setup_remap(&setup, &entry->data->rules, &data->rules, problems)) {
            match_free(again);
            return NULL;
        }
        if (!again) {
            again = match_new(data, &setup);
            for (int seat = 0; seat < MAX_SEATS; seat++)
                match_set_source(again, seat, match->now.seats[seat].source);
        } else if (match_entry_restarts(entry)) {
            match_rerun_until(again, &rerun, entry->position);
            match_restart(again, &setup);
            if (from > 0 && entry->position == from)
                match_pin(again);
        }
    }
    if (again) {
        match_rerun_until(again, &rerun, timeline->length);
        match_seek(again, match_position(match));
    }
    return again;
}

Match *match_rerun(const Match *match, const GameData *data, Problems *problems)
{
    return match_rerun_between(match, data, 0, match_length(match), problems);
}

TimelineMark match_take_unchanged(Match *match)
{
    const TimelineMark unchanged = match->unchanged;
    match->unchanged = (TimelineMark){ match->timeline.length, match->timeline.entry_count };
    return unchanged;
}
