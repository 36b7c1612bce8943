#include "ai/kit.h"

#include "base/memory.h"
#include "sim/behaviour.h"

enum {
    TRAP_TICKS = TICKS_PER_SECOND, /* a shot that takes longer to hit a foe close by is a trap */
    TRAP_RANGE = 4 * FIXED_ONE,    /* if it gets no further than this */
};

Fixed kit_reach_left(const FrameRow *row, Ticks frame)
{
    if (row->whiff.seeks && frame <= row->startup)
        return MAX_DISTANCE;
    return row->whiff.sweep.right - int_scale(row->whiff.travel,
                                              int_min(frame, row->whiff.striking.last),
                                              int_max(1, row->whiff.striking.last));
}

static MoveUse kit_use(const FrameRow *row)
{
    if (row->whiff.sweep.left <= row->whiff.sweep.right)
        return USE_STRIKE;
    if (row->reach == FRAMES_UNKNOWN)
        return USE_NOTHING;
    return row->hit_frame - row->startup > TRAP_TICKS && row->reach < TRAP_RANGE ? USE_TRAP
                                                                                 : USE_SHOT;
}

/* A strike that passes over a standing target has only its sweep to go by. */
static Fixed kit_reach(const FighterKind *fighter, const FrameRow *row)
{
    return row->reach != FRAMES_UNKNOWN ? row->reach - fighter->radius : row->whiff.sweep.right;
}

static void kit_study_move(KitMove *known, const Rules *rules, const FrameData *frames,
                           int32_t slot)
{
    const FighterKind *fighter = &rules->fighters[frames->fighter];
    const FrameRow *row = frames_row(frames, slot);
    const Move *move = &rules->moves[row->move];
    *known = (KitMove){ .row = row, .use = kit_use(row), .stamina = move->stamina };
    if (known->use == USE_NOTHING)
        return;
    known->flags = (BEHAVIOURS[move->behaviour]->aims ? KIT_AIMS : 0) |
                   (row->whiff.armoured ? KIT_ARMOURED : 0) | (row->whiff.seeks ? KIT_WARPS : 0);
    known->startup = row->startup;
    known->recovery = row->commit - row->startup;
    known->hit_spare = row->on_hit != FRAMES_UNKNOWN ? -row->on_hit : 0;
    known->block_spare = row->on_block != FRAMES_UNKNOWN ? -row->on_block : known->recovery;
    known->reach = kit_reach(fighter, row);
    if (row->least != FRAMES_UNKNOWN && row->least > 2 * fighter->radius + FIXED_ONE / 5)
        known->least = row->least - fighter->radius;

    for (; row < frames->rows + frames->count && row->move == known->row->move; row++) {
        if (!row->charged) {
            known->damage += int_scale(row->damage, fighter->defence, HUNDRED);
            /* A chain that hits goes straight on. */
            known->hit_spare = row->stage > 0 ? 0 : known->hit_spare;
        } else if (row->stage == 0) {
            known->charged = row;
            known->charge_ticks = move->charge_threshold;
            known->charged_reach = int_max(known->reach, kit_reach(fighter, row));
        }
    }
}

static void kit_study_sequences(Kit *kit, const Rules *rules, const FighterKind *fighter)
{
    kit->sequence_count = fighter->combo_count;
    for (int32_t i = 0; i < fighter->combo_count; i++) {
        const Combo *combo = &rules->combos[fighter->first_combo + i];
        Sequence *sequence = &kit->sequences[i];
        *sequence = (Sequence){ .length = combo->length, .bonus = combo->bonus };
        for (int32_t k = 0; k < combo->length; k++)
            sequence->slots =
                sequence->slots << SLOT_BITS | (uint64_t)(combo->moves[k] - fighter->first_move);
        KitMove *opener = &kit->moves[combo->moves[0] - fighter->first_move];
        opener->opens = int_max(opener->opens, combo->bonus);
    }
}

/* Longest first, since a sequence is also worth the one that it leads into. */
static void kit_value_sequences(Kit *kit, const Rules *rules)
{
    for (int32_t length = MAX_COMBO_LENGTH; length > 1; length--) {
        for (int32_t i = 0; i < kit->sequence_count; i++) {
            Sequence *sequence = &kit->sequences[i];
            if (sequence->length != length)
                continue;
            const KitMove *last = &kit->moves[sequence->slots & SLOT_MASK];
            int32_t follow = 0;
            for (int32_t k = 0; k < kit->sequence_count; k++) {
                const Sequence *longer = &kit->sequences[k];
                if (longer->length == length + 1 && longer->slots >> SLOT_BITS == sequence->slots &&
                    last->recovery + kit->moves[longer->slots & SLOT_MASK].startup <
                        rules->timing.stun_frames)
                    follow = int_max(follow, longer->worth);
            }
            sequence->worth = last->damage * sequence->bonus + follow;
        }
    }
}

static void kit_study_threat(Kit *kit, const Rules *rules)
{
    Threat *threat = &kit->threat;
    int32_t quick_count = 0;
    threat->startup = MAX_ACTION_TICKS;
    for (int32_t slot = 0; slot < kit->move_count; slot++) {
        const KitMove *known = &kit->moves[slot];
        if (known->use != USE_STRIKE || rules->moves[known->row->move].where == WHERE_AIR)
            continue;
        threat->replies[threat->reply_count++] = slot;
        if (known->startup < threat->startup) {
            threat->startup = known->startup;
            threat->block_spare = known->block_spare;
            threat->stamina = known->stamina;
        }
        if (known->startup <= QUICK_TICKS) {
            threat->reach = int_max(threat->reach, known->reach);
            threat->damage += known->damage;
            quick_count++;
        }
    }
    threat->damage /= int_max(1, quick_count);
}

const Kit *kit_study(const Rules *rules, int32_t kind)
{
    const FighterKind *fighter = &rules->fighters[kind];
    const FrameData *frames = frames_of(rules, kind);
    Kit *kit = memory_new(1, sizeof *kit + (size_t)fighter->move_count * sizeof(KitMove));
    kit->move_count = fighter->move_count;
    for (int32_t slot = 0; slot < fighter->move_count; slot++) {
        KitMove *known = &kit->moves[slot];
        kit_study_move(known, rules, frames, slot);
        kit->flies |=
            known->use == USE_STRIKE && rules->moves[known->row->move].where != WHERE_GROUND;
        kit->shoots |= known->use == USE_SHOT;
    }
    kit_study_sequences(kit, rules, fighter);
    kit_value_sequences(kit, rules);
    kit_study_threat(kit, rules);
    return memo_keep(rules->memo, MEMO_KITS + kind, kit);
}
