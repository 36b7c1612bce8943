#include "measure/frames.h"

#include "base/memo.h"
#include "base/memory.h"
#include "sim/command.h"

#include <stdlib.h>

enum {
    SCAN_STEP = FIXED_ONE / 5, /* no body is narrower */
    REACH_STEP = FIXED_ONE / HUNDRED,
    LONGEST_JUMP_LEAD = TICKS_PER_SECOND,
    MOTION_LEAD = 3, /* most commands begin no sooner than this before their press */
};

/* The work on one fighter. */
typedef struct {
    const Rules *rules;
    FrameData *data;
    Ticks wait; /* long enough for either fighter to charge any move */
    Rig rig;
    Rig fork;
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
    return probe_touch(frames_rig(bench, probe, TARGET_STANDS))->first_contact;
}

/* A move that is not for this range is placed. */
static ProbeResult frames_whiff(Bench *bench, Probe probe)
{
    const ProbeResult *result = probe_finish(frames_rig(bench, probe, TARGET_ABSENT));
    if (result->stages == 0 && bench->rules->general) {
        probe.placed = true;
        result = probe_finish(frames_rig(bench, probe, TARGET_ABSENT));
    }
    return *result;
}

static bool frames_needs_jump(const Rules *rules, const Probe *probe)
{
    const Move *move = &rules->moves[probe->move];
    return move->where == WHERE_AIR &&
           !rules->fighters[probe->fighter].hover[int_max(0, move->form)];
}

/* The point of a jump at which an air move hits soonest and is not cut short. */
static Ticks frames_jump_lead(Bench *bench, Probe probe)
{
    const Ticks first = bench->rules->movement.pre_jump + 1;
    Ticks best = first;
    int64_t best_score = 0;
    for (probe.jump_lead = first; probe.jump_lead < first + LONGEST_JUMP_LEAD; probe.jump_lead++) {
        const ProbeResult miss = *probe_finish(frames_rig(bench, probe, TARGET_ABSENT));
        if (miss.start == NONE)
            continue;
        const Ticks touch = frames_touch(bench, probe, probe.distance);
        const int64_t score =
            ((int64_t)(touch != NONE) << 48) + ((int64_t)miss.whiff.length << 24) - touch;
        if (score > best_score) {
            best = probe.jump_lead;
            best_score = score;
        }
        /* No later point can do better than to hit on the first active frame. */
        if (touch != NONE && touch == miss.whiff.striking.first)
            break;
    }
    return best;
}

/* The last point of a jump at which it hits, from as near as the two can stand. */
static Ticks frames_deepest_lead(Bench *bench, Probe probe, Fixed nearest)
{
    const Rules *rules = bench->rules;
    const Ticks otherwise = probe.jump_lead;
    const Ticks flight = 2 * rules->fighters[probe.fighter].jump_speed / rules->movement.gravity;
    probe.jump_lead = rules->movement.pre_jump + int_min(flight, MAX_ACTION_TICKS);
    while (probe.jump_lead > otherwise && frames_touch(bench, probe, nearest) == NONE)
        probe.jump_lead--;
    return int_max(probe.jump_lead, otherwise);
}

/* Finds where it connects, and a distance at which to measure the rest. */
static void frames_scan(Bench *bench, FrameRow *row)
{
    const Rules *rules = bench->rules;
    const FighterKind *defender = &rules->fighters[row->probe.defender];
    const Fixed bodies = rules->fighters[row->probe.fighter].radius + defender->radius;
    const Fixed nearest = (bodies + SCAN_STEP - 1) / SCAN_STEP * SCAN_STEP;
    Fixed bound = 2 * rules->round.arena_limit;
    if (!row->whiff.shoots && !row->whiff.seeks && row->stage == 0)
        bound = int_min(bound, row->whiff.sweep.right + defender->hurt_radius);
    if (row->probe.jump_lead > 0 && rules->moves[row->move].landing != NONE)
        row->probe.jump_lead = frames_deepest_lead(bench, row->probe, nearest);

    Fixed far = bound / SCAN_STEP * SCAN_STEP;
    while (far >= nearest && (row->far_frame = frames_touch(bench, row->probe, far)) == NONE)
        far -= SCAN_STEP;
    if (far < nearest) {
        /* Its range may end before the first step. */
        far = bodies;
        row->far_frame = rules->general ? frames_touch(bench, row->probe, far) : NONE;
        if (row->far_frame == NONE)
            return;
        row->distance = far;
    }
    row->least = int_min(nearest, far);
    while (frames_touch(bench, row->probe, row->least) == NONE)
        row->least += SCAN_STEP;
    /* Outward from the usual distance, the nearer side first. */
    for (int step = 0; row->distance == FRAMES_UNKNOWN; step = step < 0 ? -step : -step - 1) {
        const Fixed distance = FRAMES_DISTANCE + step * SCAN_STEP;
        if (distance >= row->least && distance <= far &&
            frames_touch(bench, row->probe, distance) != NONE)
            row->distance = distance;
    }
    for (row->reach = far; row->reach + REACH_STEP <= bound; row->reach += REACH_STEP) {
        const Ticks touch = frames_touch(bench, row->probe, row->reach + REACH_STEP);
        if (touch == NONE)
            break;
        row->far_frame = touch;
    }
}

static MoveSet frames_cancellable(const Rules *rules, const FighterKind *kind, int32_t stage)
{
    MoveSet moves = 0;
    for (int32_t slot = 0; rules->stages[stage].window_count > 0 && slot < kind->move_count;
         slot++) {
        if (stage_cancels_into(rules, kind, stage, kind->first_move + slot) & ~CONTACT_MISS)
            moves |= MOVE_BIT(slot);
    }
    return moves;
}

/* A blast is taken to be able to hit anything, which only costs a search some time. */
static void frames_note_blows(const Rules *rules, const Stage *stage, FrameRow *row)
{
    for (int i = 0; i < stage->hitbox_count + stage->shot_count; i++) {
        const ProjectileKind *shot =
            i < stage->hitbox_count
                ? NULL
                : &rules->projectiles[rules->shots[stage->first_shot + i - stage->hitbox_count]
                                          .projectile];
        const Blow *blow = shot ? &shot->blow : &rules->hitboxes[stage->first_hitbox + i].blow;
        const bool blast = shot && shot->explosion != NONE;
        row->juggle = int_min(row->juggle, blast ? 0 : blow->juggle);
        row->hits_down |= blast || blow->hits_down;
    }
}

/* Returns how many stages have run by the end, without further presses. */
static int32_t frames_add_row(Bench *bench, Probe probe)
{
    const Rules *rules = bench->rules;
    probe.jump_lead = frames_needs_jump(rules, &probe) ? frames_jump_lead(bench, probe) : 0;
    const ProbeResult near = frames_whiff(bench, probe);
    const bool started = near.start != NONE;
    if (!started && (probe.stage > 0 || probe.charged))
        return MAX_STAGES_PER_MOVE;
    const Span striking = near.whiff.striking;
    const Ticks startup = striking.first != NONE ? striking.first : FRAMES_UNKNOWN;
    const Ticks busy =
        probe.jump_lead > 0 ? near.whiff.length : int_max(near.whiff.length, near.attacker_free);
    FrameRow *row = &bench->data->rows[bench->data->count++];
    *row = (FrameRow){ .move = probe.move,
                       .stage = probe.stage,
                       .charged = probe.charged,
                       .probe = probe,
                       .whiff = near.whiff,
                       .commit = started ? near.whiff.length : FRAMES_UNKNOWN,
                       .startup = startup,
                       .active = near.whiff.active,
                       .recovery = started ? busy - striking.last - 1 : FRAMES_UNKNOWN,
                       .juggle = MAX_HP,
                       .least = FRAMES_UNKNOWN,
                       .distance = FRAMES_UNKNOWN,
                       .reach = FRAMES_UNKNOWN,
                       .close = { .on_hit = FRAMES_UNKNOWN, .on_block = FRAMES_UNKNOWN },
                       .hit_frame = startup,
                       .guard = rules->moves[probe.move].guard,
                       .on_hit = FRAMES_UNKNOWN,
                       .on_block = FRAMES_UNKNOWN };
    if (!started)
        return MAX_STAGES_PER_MOVE;
    const Move *move = &rules->moves[probe.move];
    const int32_t first = probe.charged ? move->first_charged_stage : move->first_stage;
    for (int32_t stage = first + probe.stage; stage < first + near.stages; stage++) {
        frames_note_blows(rules, &rules->stages[stage], row);
        row->cancellable |= frames_cancellable(rules, &rules->fighters[probe.fighter], stage);
    }

    /* Only with room ahead does it show how far it goes. */
    probe.distance = 2 * rules->round.arena_limit;
    const Whiff open = frames_whiff(bench, probe).whiff;
    row->whiff.sweep = open.sweep;
    row->whiff.feet = open.feet;
    row->whiff.seeks |= open.seeks;
    row->whiff.travel = open.travel > 0 ? open.travel : near.whiff.travel;
    if (startup != FRAMES_UNKNOWN)
        frames_scan(bench, row);
    return near.stages;
}

/* A command that begins early is run from the start, and any other from the bench's rig. */
static Answer frames_answer(Bench *bench, int seat, RouteLink link, Ticks by)
{
    if (link.press_at - route_link_lead(bench->rules, &link) < bench->rig.world.tick)
        probe_start(&bench->fork, bench->rules, &bench->rig.probe);
    else
        probe_copy(&bench->fork, &bench->rig);
    return probe_answer(&bench->fork, seat, link, by);
}

/* The moves that one side can start as soon as it is free, and land before the other is. Only
 * those that are fast enough are tried. */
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
        if (row->startup == FRAMES_UNKNOWN || at + row->startup >= by || row->probe.placed)
            continue;
        if (!ready)
            probe_run_to(frames_rig(bench, *probe, probe->target),
                         at - int_min(bench->wait, MOTION_LEAD));
        ready = true;
        const Answer answer =
            frames_answer(bench, seat, (RouteLink){ .move = row->move, .press_at = at }, by);
        if (answer.move != NONE && !answer.blocked)
            moves |= MOVE_BIT(answer.move - rules->fighters[kind].first_move);
    }
    return moves;
}

static MoveSet frames_cancels(Bench *bench, const FrameRow *row)
{
    const int32_t first = bench->rules->fighters[row->probe.fighter].first_move;
    MoveSet moves = 0;
    if (row->cancellable)
        probe_run_to(frames_rig(bench, row->probe, TARGET_STANDS),
                     row->probe.guard_tick - MOTION_LEAD);
    for (MoveSet left = row->cancellable; left != 0; left &= left - 1) {
        const int32_t move = first + __builtin_ctzll(left);
        probe_copy(&bench->fork, &bench->rig);
        if (!probe_await_cancel(&bench->fork, move))
            continue;
        const RouteLink link = { .move = move, .press_at = bench->fork.world.tick, .cancel = true };
        const Answer answer =
            frames_answer(bench, PROBE_ATTACKER, link, link.press_at + MAX_ACTION_TICKS);
        if (answer.move == move && answer.gap == 0)
            moves |= MOVE_BIT(move - first);
    }
    return moves;
}

static Ticks frames_advantage(const ProbeResult *result)
{
    const bool recover = result->attacker_free != NONE && result->target_free != NONE;
    return recover ? result->target_free - result->attacker_free : FRAMES_UNKNOWN;
}

static BlowGuard frames_guard(int32_t flags)
{
    if (flags & (HIT_LOW | HIT_OVERHEAD))
        return flags & HIT_LOW ? BLOW_LOW : BLOW_OVERHEAD;
    return flags & HIT_THROW ? BLOW_THROW : BLOW_MID;
}

/* Has the move hit and then be blocked, and leaves the probe knowing when and how to block it. */
static FrameContact frames_meet(Bench *bench, Probe *probe, ProbeResult *hit, ProbeResult *block)
{
    *hit = *probe_finish(frames_rig(bench, *probe, TARGET_STANDS));
    probe->guard = frames_guard(hit->flags);
    probe->guard_tick = hit->start + hit->first_contact;
    *block = *probe_finish(frames_rig(bench, *probe, TARGET_BLOCKS));
    return (FrameContact){ .on_hit = frames_advantage(hit),
                           .on_block = block->blocked ? frames_advantage(block) : FRAMES_UNKNOWN,
                           .damage = hit->base / FIXED_ONE,
                           .chip = block->blocked ? (block->base + FIXED_ONE - 1) / FIXED_ONE : 0,
                           .hitstop = hit->hitstop,
                           .push = int_abs(hit->pushed),
                           .block_push = block->blocked ? block->pushed : 0,
                           .knockdown = hit->floor };
}

static void frames_measure_contact(Bench *bench, FrameRow *row)
{
    ProbeResult hit;
    ProbeResult block;
    Probe *probe = &row->probe;
    probe->wait = bench->wait;
    probe->distance = row->distance;
    row->close = frames_meet(bench, probe, &hit, &block);
    const FighterKind *defender = &bench->rules->fighters[probe->defender];
    const bool unblockable = bench->rules->general &&
                             (defender->guard != GUARD_NONE || defender->back_guard) &&
                             probe->guard == BLOW_MID && block.damage > 0 && !block.blocked &&
                             !(block.flags & HIT_CROSS_UP);
    row->hit_frame = hit.first_contact;
    row->guard = unblockable ? BLOW_UNBLOCKABLE : (int32_t)probe->guard;
    row->damage = hit.damage;
    row->hits = hit.contacts;
    row->chip = block.blocked ? block.damage : 0;
    row->launches = hit.launched;
    row->push = hit.parted - row->distance;
    row->on_hit = row->close.on_hit;
    row->on_block = row->close.on_block;
    if (row->on_block != FRAMES_UNKNOWN) {
        probe->target = TARGET_BLOCKS;
        row->punished_on_block = frames_answers(bench, probe, &block, PROBE_TARGET);
    }
    probe->target = TARGET_STANDS;
    if (row->on_hit != FRAMES_UNKNOWN) {
        row->punished_on_hit = frames_answers(bench, probe, &hit, PROBE_TARGET);
        row->links = frames_answers(bench, probe, &hit, PROBE_ATTACKER);
    }
    row->cancels = frames_cancels(bench, row);
    if (row->hit_frame != row->startup && row->least != row->distance) {
        Probe close = *probe;
        close.distance = row->least;
        row->close = frames_meet(bench, &close, &hit, &block);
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
    bench->wait = int_max(route_longest_lead(rules, fighter), route_longest_lead(rules, defender));
    data->fighter = fighter;
    data->defender = defender;
    for (int32_t slot = 0; slot < kind->move_count; slot++) {
        Probe probe = { fighter, defender, kind->first_move + slot, .distance = FRAMES_DISTANCE };
        probe.placed = rules->moves[probe.move].places == 0;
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
            frames_measure_contact(bench, &data->rows[i]);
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
