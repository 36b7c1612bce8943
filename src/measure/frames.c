#include "measure/frames.h"

#include "base/memo.h"
#include "base/memory.h"
#include "measure/probe.h"
#include "sim/query.h"

#include <stdlib.h>

enum {
    SCAN_STEP = FIXED_ONE / 5, /* no body is narrower */
    REACH_STEP = FIXED_ONE / HUNDRED,
    LONGEST_JUMP_LEAD = TICKS_PER_SECOND,
};

/* The work on one fighter. */
typedef struct {
    const Rules *rules;
    FrameData *data;
    Rig rig;
    Rig fork;
    Probe probes[MAX_FRAME_ROWS]; /* that measured each row */
} Bench;

static Rig *frames_rig(Bench *bench, Probe probe, ProbeTarget target)
{
    probe.target = target;
    probe_start(&bench->rig, bench->rules, &probe);
    return &bench->rig;
}

/* The frame of the first contact, or NONE. */
static Ticks frames_touch(Bench *bench, Probe probe, Fixed distance)
{
    probe.distance = distance;
    return probe_touch(frames_rig(bench, probe, TARGET_STANDS)).first_contact;
}

/* An air move is done at the point of a jump where it hits soonest and is not cut short. */
static Ticks frames_jump_lead(Bench *bench, Probe probe)
{
    const Rules *rules = bench->rules;
    const Move *move = &rules->moves[probe.move];
    if (move->where != WHERE_AIR || rules->fighters[probe.fighter].hover[int_max(0, move->form)])
        return 0;
    Ticks best = 1;
    int64_t best_score = 0;
    for (probe.jump_lead = 1; probe.jump_lead <= LONGEST_JUMP_LEAD; probe.jump_lead++) {
        const ProbeResult whiff = probe_finish(frames_rig(bench, probe, TARGET_ABSENT));
        if (whiff.start == NONE)
            continue;
        const Ticks touch = frames_touch(bench, probe, probe.distance);
        const int64_t score =
            ((int64_t)(touch != NONE) << 48) + ((int64_t)whiff.length << 24) - touch;
        if (score > best_score) {
            best = probe.jump_lead;
            best_score = score;
        }
        /* No later point can do better than to hit on the first active frame. */
        if (touch != NONE && touch == whiff.startup)
            break;
    }
    return best;
}

/* Runs the move with room ahead, and returns a distance beyond which it cannot connect. */
static Fixed frames_sweep(Bench *bench, Probe probe, FrameRow *row)
{
    const Rules *rules = bench->rules;
    probe.distance = 2 * rules->round.arena_limit;
    const ProbeResult open = probe_finish(frames_rig(bench, probe, TARGET_ABSENT));
    row->sweep = open.sweep;
    row->travel = open.travel;
    row->seeks = open.seeks;
    if (open.shoots || open.seeks || probe.stage > 0)
        return probe.distance;
    return int_min(probe.distance, open.sweep.right + rules->fighters[probe.defender].radius);
}

/* Finds where it connects, and a distance at which to measure the rest. */
static void frames_scan(Bench *bench, const Probe *probe, FrameRow *row)
{
    const Rules *rules = bench->rules;
    const Fixed bodies =
        rules->fighters[probe->fighter].radius + rules->fighters[probe->defender].radius;
    const Fixed nearest = (bodies + SCAN_STEP - 1) / SCAN_STEP * SCAN_STEP;
    const Fixed bound = frames_sweep(bench, *probe, row);
    Fixed far = bound / SCAN_STEP * SCAN_STEP;
    while (far >= nearest && (row->far_frame = frames_touch(bench, *probe, far)) == NONE)
        far -= SCAN_STEP;
    if (far < nearest)
        return;

    row->least = nearest;
    while (frames_touch(bench, *probe, row->least) == NONE)
        row->least += SCAN_STEP;
    /* Outward from the usual distance, the nearer side first. */
    for (int step = 0; row->distance == FRAMES_UNKNOWN; step = step < 0 ? -step : -step - 1) {
        const Fixed distance = FRAMES_DISTANCE + step * SCAN_STEP;
        if (distance >= row->least && distance <= far &&
            frames_touch(bench, *probe, distance) != NONE)
            row->distance = distance;
    }
    for (row->reach = far; row->reach + REACH_STEP <= bound; row->reach += REACH_STEP) {
        const Ticks touch = frames_touch(bench, *probe, row->reach + REACH_STEP);
        if (touch == NONE)
            break;
        row->far_frame = touch;
    }
}

/* Returns how many stages have run by the end, without further presses. */
static int32_t frames_add_row(Bench *bench, Probe probe)
{
    probe.jump_lead = frames_jump_lead(bench, probe);
    const ProbeResult whiff = probe_finish(frames_rig(bench, probe, TARGET_ABSENT));
    const bool started = whiff.start != NONE;
    if (!started && (probe.stage > 0 || probe.charged))
        return MAX_STAGES_PER_MOVE;
    const Ticks startup = whiff.startup != NONE ? whiff.startup : FRAMES_UNKNOWN;
    bench->probes[bench->data->count] = probe;
    FrameRow *row = &bench->data->rows[bench->data->count++];
    *row = (FrameRow){ .move = probe.move,
                       .stage = probe.stage,
                       .charged = probe.charged,
                       .shoots = whiff.shoots,
                       .armoured = whiff.armoured,
                       .commit = started ? whiff.length : FRAMES_UNKNOWN,
                       .startup = startup,
                       .active = whiff.active,
                       .last_active = whiff.last_active,
                       .sweep = whiff.sweep,
                       .least = FRAMES_UNKNOWN,
                       .distance = FRAMES_UNKNOWN,
                       .reach = FRAMES_UNKNOWN,
                       .hit_frame = startup,
                       .on_hit = FRAMES_UNKNOWN,
                       .on_block = FRAMES_UNKNOWN };
    if (!started)
        return MAX_STAGES_PER_MOVE;
    if (whiff.startup != NONE)
        frames_scan(bench, &probe, row);
    return whiff.stages;
}

/* The moves that one side can start as soon as it is free, and land before the other is. The probe
 * is run once as far as that, and only moves that are fast enough are tried from there. */
static MoveSet frames_answers(Bench *bench, const Probe *probe, const ProbeResult *result, int seat)
{
    const Rules *rules = bench->rules;
    const int32_t kind = seat == PROBE_ATTACKER ? probe->fighter : probe->defender;
    const FrameData *own = kind == probe->fighter ? bench->data : frames_of(rules, kind);
    const Ticks frees[] = { result->attacker_free, result->target_free };
    const Ticks at = result->start + int_max(frees[seat], result->last_contact + 1);
    const Ticks by = result->start + frees[1 - seat];
    MoveSet moves = 0;
    bool ready = false;
    for (int32_t slot = 0; slot < rules->fighters[kind].move_count; slot++) {
        const FrameRow *row = frames_row(own, slot);
        if (row->startup == FRAMES_UNKNOWN || at + row->startup >= by)
            continue;
        if (!ready)
            probe_run_to(frames_rig(bench, *probe, probe->target), at);
        ready = true;
        bench->fork = bench->rig;
        const int32_t move = probe_answer(&bench->fork, seat, row->move, at, by);
        if (move != NONE)
            moves |= MOVE_BIT(move - rules->fighters[kind].first_move);
    }
    return moves;
}

static bool frames_both_recover(const ProbeResult *result)
{
    return result->attacker_free != NONE && result->target_free != NONE;
}

static void frames_measure_contact(Bench *bench, Probe probe, FrameRow *row)
{
    probe.distance = row->distance;
    probe.target = TARGET_STANDS;
    const ProbeResult hit = probe_finish(frames_rig(bench, probe, probe.target));
    row->hit_frame = hit.first_contact;
    row->damage = hit.damage;
    row->hits = hit.contacts;
    row->push = hit.parted - row->distance;
    if (frames_both_recover(&hit)) {
        row->on_hit = hit.target_free - hit.attacker_free;
        row->punished_on_hit = frames_answers(bench, &probe, &hit, PROBE_TARGET);
        row->links = frames_answers(bench, &probe, &hit, PROBE_ATTACKER);
    }

    /* A timed guard meets the move on the first tick after its parry. */
    probe.target = TARGET_BLOCKS;
    probe.guard_tick = hit.start + hit.first_contact - bench->rules->guard.parry_ticks;
    const ProbeResult block = probe_finish(frames_rig(bench, probe, probe.target));
    if (block.blocked && frames_both_recover(&block)) {
        row->chip = block.damage;
        row->on_block = block.target_free - block.attacker_free;
        row->punished_on_block = frames_answers(bench, &probe, &block, PROBE_TARGET);
    }
}

static size_t frames_size(int rows)
{
    return sizeof(FrameData) + (size_t)rows * sizeof(FrameRow);
}

FrameData *frames_against(const Rules *rules, int32_t fighter, int32_t defender)
{
    const FighterKind *kind = &rules->fighters[fighter];
    Bench *bench = memory_new(1, sizeof(*bench));
    FrameData *data = memory_new(1, frames_size(kind->move_count * 2 * MAX_STAGES_PER_MOVE));
    bench->rules = rules;
    bench->data = data;
    data->fighter = fighter;
    data->defender = defender;
    for (int32_t slot = 0; slot < kind->move_count; slot++) {
        Probe probe = { fighter, defender, kind->first_move + slot, .distance = FRAMES_DISTANCE };
        data->first_rows[slot] = (int16_t)data->count;
        while (probe.stage < rules->moves[probe.move].stage_count)
            probe.stage = frames_add_row(bench, probe);
        probe.charged = true;
        probe.stage = 0;
        while (probe.stage < rules->moves[probe.move].charged_stage_count)
            probe.stage = frames_add_row(bench, probe);
    }
    for (int i = 0; i < data->count; i++) {
        if (data->rows[i].reach != FRAMES_UNKNOWN)
            frames_measure_contact(bench, bench->probes[i], &data->rows[i]);
    }
    free(bench);
    return memory_resize(data, 1, frames_size(data->count));
}

const FrameData *frames_of(const Rules *rules, int32_t fighter)
{
    const FrameData *data = memo_find(rules->memo, MEMO_FRAMES + fighter);
    return data ? data
                : memo_keep(rules->memo, MEMO_FRAMES + fighter,
                            frames_against(rules, fighter, fighter));
}

const FrameRow *frames_row_in_use(const Rules *rules, const Fighter *fighter, Ticks *frame)
{
    const FrameData *data = frames_of(rules, fighter->kind);
    const Move *move = &rules->moves[fighter->move];
    const bool charging = fighter->state == STATE_CHARGE;
    const bool charged = charging ? fighter_release_stage(rules, fighter) != move->first_stage
                                  : fighter_is_charged(rules, fighter);
    const int32_t stage = fighter_stage_number(rules, fighter);
    const FrameRow *found =
        frames_row(data, fighter->move - fighter_kind(rules, fighter)->first_move);
    for (const FrameRow *row = found + 1;
         row < data->rows + data->count && row->move == fighter->move; row++) {
        if (row->charged == charged && row->stage <= stage)
            found = row;
    }
    *frame = charging ? 0 : fighter->frame;
    for (int32_t i = found->stage; i < stage; i++)
        *frame += rules->stages[fighter->stage - stage + i].length;
    return found;
}
