#include "analysis/matchup.h"

#include "measure/follow_up.h"

static void matchup_punish(const Rig *last_contact, Blocked *blocked)
{
    World world = last_contact->world;
    if (world.fighters[PROBE_TARGET].meter > 0)
        follow_up_find(last_contact->rules, &world, PROBE_TARGET, &blocked->metered_punish);
    world.fighters[PROBE_TARGET].meter = 0;
    follow_up_find(last_contact->rules, &world, PROBE_TARGET, &blocked->punish);
    if (blocked->metered_punish.damage <= blocked->punish.damage)
        blocked->metered_punish = (Route){ 0 };
}

static void matchup_string(const Rig *start, BlockString string, Ticks at, Blocked *blocked)
{
    Rig rig = *start;
    const Answer answer =
        probe_answer(&rig, PROBE_ATTACKER,
                     (RouteLink){ .move = string.move, .press_at = at, .cancel = string.cancel },
                     at + MAX_ACTION_TICKS);
    string.gap = answer.gap;
    if (answer.move == string.move)
        blocked->strings[blocked->string_count++] = string;
}

void matchup_measure(const Rules *rules, const FrameRow *row, Blocked *blocked)
{
    blocked->punish = blocked->metered_punish = (Route){ 0 };
    blocked->string_count = 0;
    if (row->on_block == FRAMES_UNKNOWN)
        return;
    Probe probe = row->probe;
    probe.target = TARGET_BLOCKS;
    Rig start;
    probe_start(&start, rules, &probe);
    Rig rig = start;
    const ProbeResult result = *probe_finish(&rig);
    rig = start;
    probe_run_to(&rig, result.start + result.last_contact + 1);
    matchup_punish(&rig, blocked);

    const FighterKind *kind = &rules->fighters[probe.fighter];
    const Ticks free = result.start + int_max(result.attacker_free, result.last_contact + 1);
    for (int32_t slot = 0; slot < kind->move_count; slot++) {
        const int32_t move = kind->first_move + slot;
        matchup_string(&start, (BlockString){ .move = move }, free, blocked);
        rig = start;
        if ((row->cancellable & MOVE_BIT(slot)) && probe_await_cancel(&rig, move))
            matchup_string(&start, (BlockString){ .move = move, .cancel = true }, rig.world.tick,
                           blocked);
    }
}

Ticks matchup_quickest(const Rules *rules, int32_t fighter)
{
    const FrameData *data = frames_of(rules, fighter);
    Ticks quickest = FRAMES_UNKNOWN;
    for (int32_t slot = 0; slot < rules->fighters[fighter].move_count; slot++) {
        const FrameRow *row = frames_row(data, slot);
        const Move *move = &rules->moves[row->move];
        if (row->reach != FRAMES_UNKNOWN && (move->places & move_place(0, false)) &&
            move->cost == 0 && !row->whiff.shoots &&
            (quickest == FRAMES_UNKNOWN || row->startup < quickest - 1))
            quickest = row->startup + 1;
    }
    return quickest;
}
