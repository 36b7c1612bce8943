#include "ai/defence.h"

enum {
    BEGINNER_LOWS = 35,      /* the chance that it guards low */
    GUESS_TICKS = 32,        /* how long it keeps to one guess at high or low */
    WAKING_GAMBLE = 12,      /* the chance of a reversal with no reason to expect an attack */
    POINT_BLANK = FIXED_ONE, /* it guards a wind-up as if the foe were this much nearer */
};

bool defence_notices(const Decision *decision, Ticks age)
{
    return decision_settled_chance(decision, decision->world->tick - age,
                                   decision->cpu->skill.defends);
}

/* The row of a foe that it sees in a move which has yet to finish hitting, or NULL. */
static const FrameRow *defence_coming(const Decision *decision, Ticks *frame)
{
    const Fighter *foe = decision->foe;
    if (foe->state != STATE_ATTACK)
        return NULL;
    const FrameRow *row = frames_row_in_use(decision->rules, foe, frame);
    return *frame < row->whiff.striking.last && (foe->struck == 0 || row->hits > 1) ? row : NULL;
}

BlowGuard defence_height(const Decision *decision)
{
    const Cpu *cpu = decision->cpu;
    if (!decision->rules->general || !decision->kind->crouches)
        return BLOW_MID;
    Ticks frame = 0;
    const FrameRow *row = defence_coming(decision, &frame);
    if (row && (row->guard == BLOW_LOW || row->guard == BLOW_OVERHEAD) &&
        defence_notices(decision, frame))
        return (BlowGuard)row->guard;
    if (decision->foe->airborne &&
        decision_settled_chance(decision, -cpu->glance.takeoff, cpu->skill.defends))
        return BLOW_OVERHEAD;
    if (!decision->foe_kit->has_lows)
        return decision->kit->stored ? BLOW_LOW : BLOW_MID;
    /* A beginner forgets to crouch, whatever it has been hit by. */
    const int32_t chance =
        BEGINNER_LOWS + (cpu->habits.lows - BEGINNER_LOWS) * cpu->skill.insight / HUNDRED;
    return decision_settled_chance(decision, decision->world->tick / GUESS_TICKS, chance)
               ? BLOW_LOW
               : BLOW_MID;
}

/* Walks in behind its guard, where it can. */
static void defence_creep(Decision *decision, BlowGuard guard)
{
    if (!decision_guard(decision, guard))
        decision_walk(decision, -1);
    else if (decision->kind->guard == GUARD_HELD && guard != BLOW_LOW)
        decision_walk(decision, 1);
}

/* A charged blow comes too fast to be seen, so it walks into one only behind its guard. */
static bool defence_against_charge(Decision *decision)
{
    const Fighter *foe = decision->foe;
    const KitMove *known = &decision->foe_kit->moves[foe->move - decision->foe_kind->first_move];
    const Ticks pace = decision->cpu->skill.pace;
    const bool ready = known->charged && foe->frame + pace >= known->charge_ticks;
    const Fixed stride = decision->kind->walk_speed * (pace + known->startup);
    if (known->use != USE_STRIKE ||
        decision->foe_gap > (ready ? known->charged_reach : known->reach) + stride ||
        !defence_notices(decision, foe->frame))
        return false;
    defence_creep(decision, (BlowGuard)known->row->guard);
    return true;
}

/* It starts nothing until the shot is out and can be judged, and guards if that will be late. */
static void defence_against_wind_up(Decision *decision, const FrameRow *row, Ticks frame)
{
    const Ticks ticks = row->startup - frame;
    const Fixed distance = decision->foe_gap + decision->kind->hurt_radius - POINT_BLANK;
    const Ticks arrives =
        row->reach == FRAMES_UNKNOWN ? NEVER : frames_arrival(row, distance) - frame;
    decision_again_in(decision, ticks + 1);
    if (arrives > GUARD_LEAD || !decision_guard(decision, (BlowGuard)row->guard))
        decision_walk(decision, 1);
}

/* Whether a move, started now, would be safe from that kind of attack when it arrives, and then
 * hit back. */
static bool defence_goes_through(const Decision *decision, const KitMove *known, int32_t attack,
                                 Ticks ticks)
{
    const Whiff *whiff = &known->row->whiff;
    const Ticks frame = ticks - 1 - known->lead;
    if (known->use == USE_COUNTER)
        return attack & whiff->counters_to && frame >= whiff->counters.first &&
               frame < whiff->counters.last;
    if (known->flags & KIT_CLASHES)
        return attack & CLASHES && frame > known->startup + 1 && known->cost == 0;
    const Invincibility *run = &whiff->invincible[0];
    return (run->to & attack) && frame >= run->frames.first && frame <= run->frames.last &&
           decision->gap <= known->reach && known->lead + known->startup < decision->foe_wait;
}

bool defence_answer(Decision *decision, int32_t attack, Ticks ticks, Ticks occasion)
{
    if (!decision->kit->answers ||
        !decision_settled_chance(decision, -occasion, decision->cpu->skill.punishes * 2 / 3))
        return false;
    EACH_SLOT (slot, decision->kit->answers) {
        if (defence_goes_through(decision, &decision->kit->moves[slot], attack, ticks) &&
            decision_can_use(decision, slot) && decision_use(decision, slot))
            return true;
    }
    return false;
}

/* Outside a blow's reach it waits at the edge, ready for the recovery. If that will be too short
 * and a block would leave the foe wide open, it walks into the blow. */
static void defence_at_the_edge(Decision *decision, const FrameRow *row, Ticks frame, Fixed outside)
{
    const FighterKind *kind = decision->kind;
    const Ticks quickest = decision->kit->threat.startup;
    const Ticks left = row->whiff.striking.last - frame;
    if (kind->guard == GUARD_HELD && row->on_block != FRAMES_UNKNOWN && row->guard != BLOW_LOW &&
        -row->on_block > row->recovery + 2 * quickest &&
        outside + CAUTION < kind->block_walk_speed * (left - quickest))
        defence_creep(decision, BLOW_MID);
    else
        decision_walk(decision, outside > kind->walk_speed * decision->cpu->skill.pace);
}

bool defence_against_strike(Decision *decision)
{
    if (decision->foe->state == STATE_CHARGE)
        return defence_against_charge(decision);
    Ticks frame = 0;
    const FrameRow *row = defence_coming(decision, &frame);
    if (!row || !defence_notices(decision, frame))
        return false;
    if (row->whiff.sweep.left > row->whiff.sweep.right) {
        defence_against_wind_up(decision, row, frame);
        return true;
    }

    const Fixed inside = kit_reach_left(row, frame) + CAUTION - decision->foe_gap;
    const Ticks ticks = row->startup - frame;
    const bool blockable = row->guard < BLOW_THROW;
    decision_again_in(decision, row->whiff.striking.last - frame);
    if (inside <= 0) {
        defence_at_the_edge(decision, row, frame, -inside);
        return true;
    }
    if (defence_answer(decision, row->guard == BLOW_THROW ? ATTACK_THROW : ATTACK_STRIKE,
                       int_max(1, ticks), decision->world->tick - frame))
        return true;
    const bool walks_clear =
        inside <= int_min(decision->kind->back_speed * ticks, decision_room(decision));
    if (!walks_clear && !blockable)
        decision_tap(decision, decision_can_dash(decision) && row->guard != BLOW_THROW ? BUTTON_DASH
                                                                                       : BUTTON_UP);
    if (walks_clear || !blockable || ticks > GUARD_LEAD ||
        !decision_guard(decision, defence_height(decision)))
        decision_walk(decision, -1);
    return true;
}

bool defence_reverse(Decision *decision)
{
    const Cpu *cpu = decision->cpu;
    const Moment moment = decision->moment;
    if (moment != MOMENT_WAKING && moment != MOMENT_BLOCKED && moment != MOMENT_HURT)
        return false;
    const Habit *habit = &cpu->habits.in[moment];
    Ticks frame = 0;
    const int32_t attacks =
        defence_coming(decision, &frame) ? HUNDRED : habit->strikes + habit->throws;
    const int32_t chance =
        (moment == MOMENT_WAKING ? WAKING_GAMBLE : 1) +
        int_max(0, attacks - 50) * cpu->skill.insight / (moment == MOMENT_WAKING ? 70 : 200);
    if (!decision_settled_chance(decision, decision->world->tick + decision->wait, chance))
        return false;
    EACH_SLOT (slot, decision->kit->answers) {
        const KitMove *known = &decision->kit->moves[slot];
        if (known->use == USE_STRIKE && known->flags & KIT_REVERSES &&
            known->lead <= decision->wait && decision->gap <= known->reach &&
            decision_can_use(decision, slot) && decision_use(decision, slot))
            return true;
    }
    return false;
}
