#include "ai/kit.h"

#include "base/memory.h"
#include "sim/behaviour.h"
#include "sim/command.h"

enum {
    TRAP_TICKS = TICKS_PER_SECOND, /* a shot that takes longer to hit a foe close by is a trap */
    TRAP_RANGE = 4 * FIXED_ONE,    /* if it gets no further than this */
    LEAST_WORTH = 100,             /* of a blow that does no damage */
    KNOCKDOWN_WORTH = 300,
    FOLLOW_DEPTH = 3,
    FOLLOW_SHARE = 70,  /* of each later move of a combo, for its scaling and its risk */
    ZONING_TICKS = 100, /* a shot that can be fired this often is a way to fight */
    MANY_SHOTS = 3,
};

Fixed kit_reach_left(const FrameRow *row, Ticks frame)
{
    const Whiff *whiff = &row->whiff;
    if (whiff->seeks && frame <= row->startup)
        return MAX_DISTANCE;
    const Ticks last = int_max(1, whiff->striking.last);
    return whiff->sweep.right - int_scale(whiff->travel, int_min(frame, last), last);
}

static MoveUse kit_use(const FrameRow *row)
{
    if (row->whiff.sweep.left <= row->whiff.sweep.right)
        return USE_STRIKE;
    if (row->whiff.answer != NONE)
        return USE_COUNTER;
    if (row->reach == FRAMES_UNKNOWN)
        return row->commit != FRAMES_UNKNOWN && int_abs(row->whiff.travel) >= FIXED_ONE / 2
                   ? USE_TRAVEL
                   : USE_NOTHING;
    return row->hit_frame - row->startup > TRAP_TICKS && row->reach < TRAP_RANGE ? USE_TRAP
                                                                                 : USE_SHOT;
}

/* A strike that passes over a standing target has only its sweep to go by. */
static Fixed kit_reach(const FighterKind *fighter, const FrameRow *row)
{
    return row->reach != FRAMES_UNKNOWN ? row->reach - fighter->hurt_radius
                                        : row->whiff.sweep.right;
}

static int32_t kit_worth(const FighterKind *fighter, int32_t damage)
{
    return int_min(damage, fighter->hp) * WHOLE_BAR / fighter->hp;
}

/* The ATTACK_ bits that pass through it from about its start until it is out. */
static int32_t kit_invincibility(const FrameRow *row)
{
    const Invincibility *run = &row->whiff.invincible[0];
    if (row->startup == FRAMES_UNKNOWN)
        return 0;
    return run->frames.first <= 1 && run->frames.last >= row->startup - 1 ? run->to : 0;
}

static int32_t kit_flags(const Rules *rules, const FrameRow *row, const MoveCommand *command)
{
    const Move *move = &rules->moves[row->move];
    const Stage *stage = &rules->stages[move->first_stage];
    const Whiff *whiff = &row->whiff;
    const int32_t invincible = kit_invincibility(row);
    const bool clashes = stage->shot_count > 0 &&
                         rules->projectiles[rules->shots[stage->first_shot].projectile].clash > 0;
    const bool high = whiff->sweep.top >= rules->fighters[move->kind].height * 7 / 8;
    return (BEHAVIOURS[move->behaviour]->aims ? KIT_AIMS : 0) |
           (whiff->armoured ? KIT_ARMOURED : 0) | (whiff->seeks ? KIT_WARPS : 0) |
           (row->guard == BLOW_THROW ? KIT_THROWS : 0) |
           (invincible & ATTACK_STRIKE ? KIT_REVERSES : 0) |
           (high || invincible & (ATTACK_STRIKE | ATTACK_AIR) ? KIT_ANTI_AIR : 0) |
           (whiff->invincible[0].to & ATTACK_PROJECTILE ? KIT_PASSES_SHOTS : 0) |
           (clashes ? KIT_CLASHES : 0) |
           (command && (command->charge || command->release) ? KIT_STORED : 0);
}

static void kit_study_damage(KitMove *known, const Rules *rules, const FrameData *frames)
{
    const FighterKind *fighter = &rules->fighters[frames->fighter];
    const FrameRow *row = known->row;
    if (known->use == USE_COUNTER)
        row = frames_row(frames, row->whiff.answer - fighter->first_move);
    const int32_t move = row->move;
    const bool knocks_down = row->close.knockdown > 0;
    for (; row < frames->rows + frames->count && row->move == move; row++) {
        if (!row->charged) {
            known->damage += int_scale(row->damage, fighter->defence, HUNDRED);
            /* A chain that hits goes straight on. */
            known->hit_spare = row->stage > 0 ? 0 : known->hit_spare;
        } else if (row->stage == 0 && known->lead == 0 && !(known->flags & KIT_STORED)) {
            known->charged = row;
            known->charge_ticks = rules->moves[move].charge_threshold;
            known->charged_reach = int_max(known->reach, kit_reach(fighter, row));
        }
    }
    known->worth = int_max(LEAST_WORTH, kit_worth(fighter, known->damage)) +
                   (knocks_down ? KNOCKDOWN_WORTH : 0);
    known->chip = kit_worth(fighter, known->row->chip);
}

static void kit_study_move(KitMove *known, const Rules *rules, const FrameData *frames,
                           int32_t slot)
{
    const FighterKind *fighter = &rules->fighters[frames->fighter];
    const FrameRow *row = frames_row(frames, slot);
    const Move *move = &rules->moves[row->move];
    const MoveCommand *command = move_command(rules, row->move, move->where == WHERE_AIR);
    *known = (KitMove){
        .row = row, .use = (int32_t)kit_use(row), .stamina = move->stamina, .cost = move->cost
    };
    if (known->use == USE_NOTHING)
        return;
    known->lead = command
                      ? command_ticks(rules, command) - 1 -
                            (command->charge || command->release ? rules->input.charge_ticks : 0)
                      : 0;
    known->startup =
        row->startup != FRAMES_UNKNOWN ? row->startup : int_max(0, row->whiff.counters.first);
    known->flags = row->startup != FRAMES_UNKNOWN || command ? kit_flags(rules, row, command) : 0;
    known->recovery = row->commit - known->startup;
    known->hit_spare = row->on_hit != FRAMES_UNKNOWN ? -row->on_hit : 0;
    known->block_spare = row->on_block != FRAMES_UNKNOWN ? -row->on_block : known->recovery;
    known->reach = known->use == USE_COUNTER ? 0 : kit_reach(fighter, row);
    known->lunge = known->flags & KIT_PASSES_SHOTS ? 0 : row->whiff.travel;
    if (row->least != FRAMES_UNKNOWN && row->least > 2 * fighter->radius + FIXED_ONE / 5)
        known->least = row->least - fighter->hurt_radius;
    kit_study_damage(known, rules, frames);
}

/* Each pass looks one move further down the measured links and cancels. */
static void kit_study_combos(Kit *kit)
{
    for (int pass = 0; pass < FOLLOW_DEPTH; pass++) {
        int32_t follows[MAX_MOVES_PER_FIGHTER] = { 0 };
        for (int32_t slot = 0; slot < kit->move_count; slot++) {
            const FrameRow *row = kit->moves[slot].row;
            EACH_SLOT (next, (row->links | row->cancels) & ~kit->costly)
                follows[slot] =
                    int_max(follows[slot], kit->moves[next].worth + kit->moves[next].follow);
        }
        for (int32_t slot = 0; slot < kit->move_count; slot++)
            kit->moves[slot].follow = follows[slot] * FOLLOW_SHARE / HUNDRED;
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
            sequence->worth = int_scale(last->worth, sequence->bonus, HUNDRED) + follow;
        }
    }
}

static void kit_add_reply(Kit *kit, int32_t slot)
{
    int32_t place = kit->reply_count++;
    for (; place > 0 &&
           kit->moves[kit->replies[place - 1]].threat.worth < kit->moves[slot].threat.worth;
         place--)
        kit->replies[place] = kit->replies[place - 1];
    kit->replies[place] = (int8_t)slot;
}

static void kit_study_threat(Kit *kit)
{
    Threat *threat = &kit->threat;
    int32_t quick_count = 0;
    int32_t total = 0;
    *threat = (Threat){ .startup = MAX_ACTION_TICKS };
    kit->quickest = MAX_ACTION_TICKS;
    EACH_SLOT (slot, kit->strikes) {
        KitMove *known = &kit->moves[slot];
        if (known->use != USE_STRIKE)
            continue;
        known->threat = (Threat){ known->startup, known->block_spare, known->stamina, known->reach,
                                  known->worth + known->follow / 2 };
        kit_add_reply(kit, slot);
        kit->quickest = int_min(kit->quickest, known->startup);
        if (known->cost > 0 || known->flags & KIT_THROWS)
            continue;
        const Fixed reach = threat->reach;
        if (known->startup < threat->startup)
            *threat = known->threat;
        threat->reach = known->startup <= QUICK_TICKS ? int_max(reach, known->reach) : reach;
        total += known->startup <= QUICK_TICKS ? known->threat.worth : 0;
        quick_count += known->startup <= QUICK_TICKS;
    }
    if (quick_count > 0)
        threat->worth = total / quick_count;
}

static void kit_note_command(Kit *kit, const KitMove *known, const MoveCommand *command)
{
    kit->lead = int_max(kit->lead, known->lead);
    if (known->flags & KIT_STORED && command) {
        kit->stored = kit->stored ? kit->stored : command->charge;
        kit->releases |= command->release ? command->buttons : 0;
    }
}

/* Adds a move that its fighter can start to the sets that it belongs in. */
static void kit_sort(Kit *kit, const Rules *rules, int32_t slot)
{
    const KitMove *known = &kit->moves[slot];
    const Move *move = &rules->moves[known->row->move];
    const MoveSet bit = MOVE_BIT(slot);
    const bool strikes = known->use == USE_STRIKE;
    const bool fires = known->use == USE_SHOT || known->use == USE_TRAP;
    if (move->where != WHERE_GROUND && (strikes || (fires && move->where == WHERE_AIR)))
        kit->air_moves |= bit;
    kit->bombs |= fires && move->where == WHERE_AIR;
    kit->flies |= strikes && move->where != WHERE_GROUND;
    if (move->where == WHERE_AIR)
        return;
    kit->strikes |= strikes || known->use == USE_COUNTER ? bit : 0;
    kit->shots |= fires || known->charged ? bit : 0;
    kit->travels |= known->use == USE_TRAVEL ? bit : 0;
    kit->shoots |= known->use == USE_SHOT;
    kit->has_lows |= known->row->guard == BLOW_LOW;
    kit_note_command(kit, known, move_command(rules, known->row->move, false));
    if (known->use == USE_COUNTER || known->flags & KIT_CLASHES ||
        (strikes && known->flags & (KIT_REVERSES | KIT_PASSES_SHOTS)))
        kit->answers |= bit;
    if (strikes && known->flags & KIT_THROWS)
        kit->throw_worth = int_max(kit->throw_worth, known->worth);
    else if (strikes && known->flags & KIT_ANTI_AIR)
        kit->anti_airs |= bit;
    kit->has_reversal |= strikes && known->flags & KIT_REVERSES && known->cost == 0;
}

/* A zoner keeps away and shoots, a grappler gets in, and a fighter with a charge sits and guards.
 * One with many shots, or with no block to hold, stays out of reach, and one with a parry tries it.
 */
static void kit_study_leanings(Kit *kit, const Rules *rules, const FighterKind *fighter)
{
    int32_t shots = 0;
    bool zones = false;
    for (int32_t slot = 0; slot < kit->move_count; slot++) {
        const KitMove *known = &kit->moves[slot];
        const Move *move = &rules->moves[known->row->move];
        if (move->places == 0 || known->cost > 0)
            continue;
        shots += known->use == USE_SHOT;
        zones |= known->use == USE_SHOT && known->row->commit + move->cooldown <= ZONING_TICKS;
        kit->grapples |= known->flags & KIT_THROWS && !move->breaks;
    }
    for (int32_t intent = 0; intent < INTENT_COUNT; intent++)
        kit->leanings[intent] = HUNDRED;
    if (zones) {
        kit->leanings[INTENT_SHOOT] = shots >= MANY_SHOTS ? 300 : 150;
        kit->leanings[INTENT_RETREAT] = 300;
    }
    if (shots >= MANY_SHOTS || (fighter->guard != GUARD_HELD && !fighter->back_guard))
        kit->leanings[INTENT_SPACE] = 300;
    kit->leanings[INTENT_ATTACK] = kit->grapples ? 150 : HUNDRED;
    kit->leanings[INTENT_GUARD] = fighter->guard == GUARD_TIMED ? 400 : kit->stored ? 150 : HUNDRED;
}

const Kit *kit_study(const Rules *rules, int32_t kind)
{
    const FighterKind *fighter = &rules->fighters[kind];
    const FrameData *frames = frames_of(rules, kind);
    Kit *kit = memory_new(1, sizeof *kit + (size_t)fighter->move_count * sizeof(KitMove));
    const Ticks flight =
        int_min(2 * fighter->jump_speed / rules->movement.gravity, 2 * TICKS_PER_SECOND);
    kit->move_count = fighter->move_count;
    kit->leap = fighter->jumps > 0 ? fighter->walk_speed * flight : 0;
    for (int32_t slot = 0; slot < fighter->move_count; slot++) {
        const Move *move = &rules->moves[fighter->first_move + slot];
        kit_study_move(&kit->moves[slot], rules, frames, slot);
        kit->costly |= move->cost > 0 ? MOVE_BIT(slot) : 0;
        if (move->places != 0 && kit->moves[slot].use != USE_NOTHING)
            kit_sort(kit, rules, slot);
    }
    kit_study_combos(kit);
    kit_study_sequences(kit, rules, fighter);
    kit_value_sequences(kit, rules);
    kit_study_threat(kit);
    kit_study_leanings(kit, rules, fighter);
    return memo_keep(rules->memo, MEMO_KITS + kind, kit);
}
