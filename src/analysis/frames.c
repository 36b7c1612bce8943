#include "analysis/frames.h"

#include "analysis/probe.h"
#include "base/memory.h"

#include <stdlib.h>

enum {
    SCAN_STEP = FIXED_ONE / 5, /* no body is narrower */
    REACH_STEP = FIXED_ONE / HUNDRED,
    LONGEST_JUMP_LEAD = TICKS_PER_SECOND,
};

typedef struct {
    const Rules *rules;
    Bout bout;
} Rig;

static ProbeResult frames_try(Rig *rig, Probe probe, ProbeTarget target)
{
    probe.target = target;
    return probe_run(&rig->bout, rig->rules, &probe);
}

static bool frames_connects(Rig *rig, Probe probe, Fixed distance)
{
    probe.distance = distance;
    return frames_try(rig, probe, TARGET_STANDS).contacts > 0;
}

/* An air move is done at the point of a jump where it hits soonest and is not cut short. */
static Ticks frames_jump_lead(Rig *rig, Probe probe)
{
    const Rules *rules = rig->rules;
    const Move *move = &rules->moves[probe.move];
    if (move->where != WHERE_AIR || rules->fighters[probe.fighter].hover[int_max(0, move->form)])
        return 0;
    Ticks best = 1;
    int64_t best_score = 0;
    for (probe.jump_lead = 1; probe.jump_lead <= LONGEST_JUMP_LEAD; probe.jump_lead++) {
        const ProbeResult whiff = frames_try(rig, probe, TARGET_ABSENT);
        const ProbeResult hit = frames_try(rig, probe, TARGET_STANDS);
        const int64_t score =
            ((int64_t)(hit.contacts > 0) << 48) + ((int64_t)whiff.length << 24) - hit.first_contact;
        if (whiff.start != NONE && score > best_score) {
            best = probe.jump_lead;
            best_score = score;
        }
    }
    return best;
}

/* Finds the reach, and a distance at which to measure the rest. */
static void frames_scan(Rig *rig, const Probe *probe, FrameRow *row)
{
    const Fixed widest = 2 * rig->rules->round.arena_limit;
    const Fixed closest = 2 * rig->rules->fighters[probe->fighter].radius;
    for (Fixed distance = SCAN_STEP; distance <= widest; distance += SCAN_STEP) {
        if (distance < closest || !frames_connects(rig, *probe, distance))
            continue;
        row->reach = distance;
        if (row->distance == FRAMES_UNKNOWN ||
            int_abs(distance - FRAMES_DISTANCE) < int_abs(row->distance - FRAMES_DISTANCE))
            row->distance = distance;
    }
    while (row->reach != FRAMES_UNKNOWN && row->reach + REACH_STEP <= widest &&
           frames_connects(rig, *probe, row->reach + REACH_STEP))
        row->reach += REACH_STEP;
}

/* The moves that one side can start as soon as it is free, and land before the other is. */
static MoveSet frames_answers(Rig *rig, Probe probe, const ProbeResult *result, int seat)
{
    const Ticks frees[] = { result->attacker_free, result->target_free };
    probe.answer_seat = seat;
    probe.answer_at = int_max(frees[seat], result->last_contact + 1);
    probe.answer_by = frees[1 - seat];
    MoveSet moves = 0;
    for (int button = BUTTON_A1; button < BUTTON_COUNT && probe.answer_at < probe.answer_by;
         button++) {
        probe.answer = BUTTON_BIT(button);
        const int32_t move = probe_run(&rig->bout, rig->rules, &probe).answer;
        if (move != NONE)
            moves |= 1U << (move - rig->rules->fighters[probe.fighter].first_move);
    }
    return moves;
}

static bool frames_both_recover(const ProbeResult *result)
{
    return result->attacker_free != NONE && result->target_free != NONE;
}

static void frames_measure_contact(Rig *rig, Probe probe, FrameRow *row)
{
    probe.distance = row->distance;
    probe.target = TARGET_STANDS;
    const ProbeResult hit = probe_run(&rig->bout, rig->rules, &probe);
    row->hit_frame = hit.first_contact;
    row->damage = hit.damage;
    row->hits = hit.contacts;
    if (frames_both_recover(&hit)) {
        row->on_hit = hit.target_free - hit.attacker_free;
        row->punished_on_hit = frames_answers(rig, probe, &hit, 1);
        row->links = frames_answers(rig, probe, &hit, 0);
    }

    /* A timed guard meets the move on the first tick after its parry. */
    probe.target = TARGET_BLOCKS;
    probe.guard_tick = hit.start + hit.first_contact - rig->rules->guard.parry_ticks;
    const ProbeResult block = probe_run(&rig->bout, rig->rules, &probe);
    if (block.blocked && frames_both_recover(&block)) {
        row->on_block = block.target_free - block.attacker_free;
        row->punished_on_block = frames_answers(rig, probe, &block, 1);
    }
}

/* Returns how many stages have run by the end, without further presses. */
static int32_t frames_add_row(Rig *rig, Probe probe, FrameData *data)
{
    probe.jump_lead = frames_jump_lead(rig, probe);
    const ProbeResult whiff = frames_try(rig, probe, TARGET_ABSENT);
    const bool started = whiff.start != NONE;
    if (!started && (probe.stage > 0 || probe.charged))
        return MAX_STAGES_PER_MOVE;
    const Ticks startup = whiff.startup != NONE ? whiff.startup : FRAMES_UNKNOWN;
    FrameRow *row = &data->rows[data->count++];
    *row = (FrameRow){ .move = probe.move,
                       .stage = probe.stage,
                       .charged = probe.charged,
                       .commit = started ? whiff.length : FRAMES_UNKNOWN,
                       .startup = startup,
                       .active = whiff.active,
                       .hit_frame = startup,
                       .on_hit = FRAMES_UNKNOWN,
                       .on_block = FRAMES_UNKNOWN,
                       .distance = FRAMES_UNKNOWN,
                       .reach = FRAMES_UNKNOWN };
    if (!started)
        return MAX_STAGES_PER_MOVE;
    frames_scan(rig, &probe, row);
    if (row->distance != FRAMES_UNKNOWN)
        frames_measure_contact(rig, probe, row);
    return whiff.stages;
}

void frames_measure(const Rules *rules, int32_t fighter, FrameData *data)
{
    const FighterKind *kind = &rules->fighters[fighter];
    Rig *rig = memory_new(1, sizeof(*rig));
    rig->rules = rules;
    data->fighter = fighter;
    data->count = 0;
    for (int32_t move = kind->first_move; move < kind->first_move + kind->move_count; move++) {
        Probe probe = { .fighter = fighter, .move = move, .distance = FRAMES_DISTANCE };
        while (probe.stage < rules->moves[move].stage_count)
            probe.stage = frames_add_row(rig, probe, data);
        probe.charged = true;
        probe.stage = 0;
        while (probe.stage < rules->moves[move].charged_stage_count)
            probe.stage = frames_add_row(rig, probe, data);
    }
    free(rig);
}
