#include "net/rollback.h"

#include <string.h>

/* While the guesses hold, the pin still moves up, or the next correction would start far back. */
enum {
    PIN_TICKS = 2 * ROLLBACK_WINDOW
};

Ticks rollback_position(const Rollback *rollback)
{
    return match_position(rollback->match) - rollback->base;
}

Ticks rollback_known(const Rollback *rollback)
{
    Ticks known = rollback->inputs[0].length;
    for (int seat = 1; seat < rollback->seat_count; seat++)
        known = int_min(known, rollback->inputs[seat].length);
    return known;
}

static void rollback_note_score(Rollback *rollback)
{
    const World *world = match_world(rollback->match);
    RollbackScore *score =
        &rollback->scores[rollback_position(rollback) % COUNT_OF(rollback->scores)];
    *score = (RollbackScore){ world->phase, world->phase_start, world->round, { 0 } };
    memcpy(score->wins, world->wins, sizeof score->wins);
}

static void rollback_pin(Rollback *rollback)
{
    match_pin(rollback->match);
    rollback->pinned = rollback_position(rollback);
}

void rollback_start(Rollback *rollback, Match *match, int seat, int delay)
{
    *rollback = (Rollback){ .match = match,
                            .base = match_position(match),
                            .seat_count = match_world(match)->seat_count,
                            .seat = seat,
                            .delay = delay };
    if (seat != NONE && delay > 0)
        track_reach(&rollback->inputs[seat], delay - 1);
    rollback_note_score(rollback);
    rollback_pin(rollback);
}

void rollback_free(Rollback *rollback)
{
    for (int seat = 0; seat < MAX_SEATS; seat++)
        track_free(&rollback->inputs[seat]);
}

void rollback_add(Rollback *rollback, int seat, Ticks tick, Input input)
{
    Track *track = &rollback->inputs[seat];
    if (tick == track->length && tick < rollback_position(rollback) + ROLLBACK_MAX_AHEAD)
        *track_reach(track, tick) = input;
}

/* The guess is that held buttons and aim carry on, and that nothing new is pressed. */
static void rollback_inputs(const Rollback *rollback, Ticks tick, Input inputs[MAX_SEATS])
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Track *track = &rollback->inputs[seat];
        inputs[seat] = track_input(track, int_min(tick, track->length - 1));
        if (tick >= track->length)
            inputs[seat].pressed = 0;
    }
}

static const TimelineStep *rollback_record(const Rollback *rollback, Ticks tick)
{
    return &match_timeline(rollback->match)->steps[rollback->base + tick];
}

static Ticks rollback_first_wrong(const Rollback *rollback)
{
    Ticks tick = rollback->confirmed;
    for (; tick < rollback_position(rollback); tick++) {
        Input inputs[MAX_SEATS];
        rollback_inputs(rollback, tick, inputs);
        if (memcmp(inputs, rollback_record(rollback, tick)->inputs, sizeof inputs) != 0)
            break;
    }
    return tick;
}

static bool rollback_at_end(const Rollback *rollback)
{
    return match_world(rollback->match)->phase == PHASE_MATCH_OVER;
}

void rollback_step(Rollback *rollback)
{
    Input inputs[MAX_SEATS];
    rollback_inputs(rollback, rollback_position(rollback), inputs);
    match_step(rollback->match, inputs);
    rollback_note_score(rollback);
    rollback->confirmed = int_min(rollback_known(rollback), rollback_position(rollback));
}

static void rollback_run_to(Rollback *rollback, Ticks position)
{
    while (rollback_position(rollback) < position && !rollback_at_end(rollback))
        rollback_step(rollback);
}

int rollback_settle(Rollback *rollback)
{
    const Ticks present = rollback_position(rollback);
    const Ticks wrong = rollback_first_wrong(rollback);
    const Ticks sure = int_min(rollback_known(rollback), present);
    if (wrong < present || sure - rollback->pinned >= PIN_TICKS) {
        match_seek(rollback->match, rollback->base + int_min(wrong, sure));
        rollback_run_to(rollback, sure);
        rollback_pin(rollback);
        rollback_run_to(rollback, present);
    }
    rollback->confirmed = int_min(sure, rollback_position(rollback));
    return present - wrong;
}

bool rollback_can_step(const Rollback *rollback)
{
    const int window = rollback->seat == NONE ? 0 : ROLLBACK_WINDOW;
    return !rollback_at_end(rollback) &&
           rollback_position(rollback) < rollback_known(rollback) + window;
}

bool rollback_wants_input(const Rollback *rollback)
{
    return rollback->seat != NONE &&
           rollback->inputs[rollback->seat].length <= rollback_position(rollback) + rollback->delay;
}

void rollback_drain(Rollback *rollback)
{
    rollback_settle(rollback);
    rollback_run_to(rollback, rollback_known(rollback));
    match_seek(rollback->match, rollback->base + rollback->confirmed);
    match_cut(rollback->match);
}

bool rollback_is_over(const Rollback *rollback)
{
    return rollback_at_end(rollback) && rollback->confirmed == rollback_position(rollback);
}

uint64_t rollback_hash(const Rollback *rollback, Ticks tick)
{
    return rollback_record(rollback, tick)->hash;
}

void rollback_world(const Rollback *rollback, Ticks tick, World *world)
{
    const Ticks present = match_position(rollback->match);
    match_seek(rollback->match, rollback->base + tick + 1);
    *world = *match_world(rollback->match);
    match_seek(rollback->match, present);
}

void rollback_snapshot(const Rollback *rollback, Snapshot *snapshot)
{
    match_snapshot(rollback->match, snapshot);
    int kept = 0;
    for (int i = 0; i < snapshot->cue_count; i++) {
        const Cue *cue = &snapshot->cues[i];
        if (cue->kind != CUE_KO || snapshot->tick - cue->age < rollback->confirmed)
            snapshot->cues[kept++] = *cue;
    }
    snapshot->cue_count = kept;

    const RollbackScore *sure = &rollback->scores[rollback->confirmed % COUNT_OF(rollback->scores)];
    if (sure->phase > PHASE_FIGHT ||
        (snapshot->phase <= PHASE_FIGHT && snapshot->round == sure->round))
        return;
    snapshot->phase = (RoundPhase)sure->phase;
    snapshot->phase_age = rollback_position(rollback) - sure->phase_start;
    snapshot->round = sure->round;
    snapshot->winner = NONE;
    memcpy(snapshot->wins, sure->wins, sizeof sure->wins);
}

int rollback_take_sounds(Rollback *rollback, const Snapshot *snapshot)
{
    int sounds = 0;
    for (int i = 0; i < snapshot->cue_count; i++) {
        const Cue *cue = &snapshot->cues[i];
        const Ticks tick = snapshot->tick - cue->age;
        sounds += cue->sound && tick >= rollback->sounded && tick < rollback->confirmed;
    }
    rollback->sounded = rollback->confirmed;
    return sounds;
}
