#include "ai/offence.h"

#include "sim/meters.h"
#include "sim/windows.h"

enum {
    STUN_WORTH = 500, /* of the stun that a finished sequence brings */
    GUARD_BREAK_WORTH = 1200,
    KO_WORTH = 4000,
    EXCHANGE_TICKS = 25,    /* from its own press to the foe's reply, roughly */
    WORST_TRADE = 200,      /* it passes up an opening that would cost more than this */
    WHIM = 500,             /* the most that whim adds to a move's worth, at the top level */
    SHORT_RANGE_COST = 600, /* of each unit that must be walked inside the foe's reach */
    CHARGE_WAIT = 30,       /* the most ticks that it expects a foe to lose on the way in */
    STORED_WORTH = 400,     /* of using a charge, which a step forward would lose */
    PRESSURE_WORTH = 25,    /* of a tick of advantage on block */
    RESULT_SHARE = 150,     /* over its insight: how much a move's own results count */
    METER_COST = 8,         /* of a point of meter, on a guess */
    MOST_CONSIDERED = 10,   /* of its strikes, for one guess */
    SAFE_SHOT_TICKS = 14,
    REPLY_SHARE = 80, /* of the foe's reply to a hit, since that may be answered in its turn */
};

/* What each move adds by finishing or furthering a named sequence. */
typedef struct {
    int32_t finishes[MAX_MOVES_PER_FIGHTER];    /* the sequence's worth, or 0 */
    Hundredths furthers[MAX_MOVES_PER_FIGHTER]; /* its bonus, or 0 */
} Prospects;

static void offence_find_prospects(const Decision *decision, Prospects *prospects)
{
    const Kit *kit = decision->kit;
    for (int32_t slot = 0; slot < kit->move_count; slot++) {
        prospects->finishes[slot] = 0;
        prospects->furthers[slot] = kit->moves[slot].opens / 2;
    }
    const Chain *chain = &decision->me->chain;
    const Ticks gap = decision->world->tick + decision->kit->threat.startup - chain->last_tick;
    if (chain->hits == 0 || gap > decision->rules->damage.chain_gap)
        return;
    for (int32_t i = 0; i < kit->sequence_count; i++) {
        const Sequence *sequence = &kit->sequences[i];
        for (int32_t done = int_min(chain->hits, sequence->length - 1); done > 0; done--) {
            const int32_t left = sequence->length - done;
            const uint64_t landed = decision->cpu->thrown & ((UINT64_C(1) << SLOT_BITS * done) - 1);
            if (landed != sequence->slots >> SLOT_BITS * left)
                continue;
            const uint64_t slot = (sequence->slots >> SLOT_BITS * (left - 1)) & SLOT_MASK;
            if (left == 1)
                prospects->finishes[slot] = int_max(prospects->finishes[slot], sequence->worth);
            else
                prospects->furthers[slot] = int_max(prospects->furthers[slot], sequence->bonus);
        }
    }
}

static bool offence_foe_has(const Decision *decision, int32_t slot)
{
    const Fighter *foe = decision->foe;
    const int32_t index = decision->foe_kind->first_move + slot;
    const Move *move = &decision->rules->moves[index];
    if (move->stamina > foe->stamina || move->cost * SIXTY > foe->meter)
        return false;
    if (move->cooldown < EXCHANGE_TICKS)
        return true;
    return foe->move != index && foe->move_ready[slot] < decision->world->tick + EXCHANGE_TICKS;
}

/* The most that the foe can do with `ticks` to spare, from `gap` as the CPU measures it. */
static int32_t offence_reply_worth(const Decision *decision, Ticks ticks, Fixed gap)
{
    const Kit *kit = decision->foe_kit;
    gap += decision->foe_gap - decision->gap;
    for (int32_t i = 0; ticks > kit->quickest && i < kit->reply_count; i++) {
        const KitMove *reply = &kit->moves[kit->replies[i]];
        const Ticks spare = ticks - reply->startup - 1;
        if (spare >= 0 && gap <= reply->reach + decision->foe_kind->walk_speed * spare &&
            offence_foe_has(decision, kit->replies[i]))
            return reply->threat.worth;
    }
    return 0;
}

/* Of a clean hit from that gap. `follows` is the percentage of its combo that it can count on. */
static int32_t offence_hit_worth(const Decision *decision, const Prospects *prospects, int32_t slot,
                                 Fixed gap, int32_t follows)
{
    const KitMove *known = &decision->kit->moves[slot];
    if (known->damage * HUNDRED >= decision->foe->hp * decision->foe_kind->defence)
        return int_max(KO_WORTH, known->worth) - known->startup * HUNDRED;
    if (prospects->finishes[slot] > 0)
        return prospects->finishes[slot] + STUN_WORTH + prospects->furthers[slot] * 2;
    if (known->flags & KIT_THROWS)
        return (known->worth + known->follow) *
               (decision_move(decision, slot)->breaks ? 60 : HUNDRED) / HUNDRED;
    if (fighter_is_armoured(decision->rules, decision->foe))
        return known->worth -
               offence_reply_worth(decision, known->startup + known->recovery - decision->foe_wait,
                                   gap) *
                   REPLY_SHARE / HUNDRED;
    /* A plain hit that leaves the foe time to hit back is only a trade, and ends a chain. */
    const Fixed push = int_min(known->row->push, decision_foe_room(decision));
    const int32_t reply =
        known->follow > 0 ? 0 : offence_reply_worth(decision, known->hit_spare, gap + push);
    return known->worth + known->follow * follows / HUNDRED +
           (reply > 0 ? -reply * REPLY_SHARE / HUNDRED : prospects->furthers[slot] * 2);
}

/* Stamina is dearer the less there is, and a meter that is full is being wasted. */
static int32_t offence_cost(const Decision *decision, const KitMove *known)
{
    const Hundredths left = decision->me->stamina - known->stamina;
    const int32_t stamina =
        left * 3 < decision->kind->stamina ? known->stamina / 3 : known->stamina / 8;
    if (known->cost == 0)
        return stamina;
    return stamina +
           known->cost *
               (decision->me->meter >= decision->kind->meter.bars * METER_FULL ? 1 : METER_COST);
}

static int32_t offence_whim(Decision *decision)
{
    return rng_below(&decision->cpu->rng, WHIM + (HUNDRED - decision->cpu->skill.insight) * 8);
}

bool offence_is_level(const Decision *decision, const KitMove *known)
{
    const Fighter *foe = decision->foe;
    if (known->flags & KIT_WARPS)
        return true;
    Fixed feet = foe->at.y;
    if (foe->airborne) {
        const Ticks ticks = int_min(known->startup, TICKS_PER_SECOND);
        feet += foe->velocity.y * ticks - decision->rules->movement.gravity * ticks * ticks / 2;
        feet = int_max(feet, 0);
    }
    const Fixed height =
        fighter_is_crouching(foe) ? decision->foe_kind->crouch_height : decision->foe_kind->height;
    feet -= decision->me->at.y;
    return feet <= known->row->whiff.sweep.top && feet + height >= known->row->whiff.sweep.bottom;
}

/* How much nearer than its body the foe's limb will be when a move arrives. */
static Fixed offence_limb(const Decision *decision, const KitMove *known)
{
    const Fighter *foe = decision->foe;
    if (foe->state != STATE_ATTACK || decision->rules->stages[foe->stage].window_count == 0 ||
        known->flags & KIT_THROWS)
        return 0;
    Ticks frame = 0;
    const FrameRow *row = frames_row_in_use(decision->rules, foe, &frame);
    if (frame + 1 + decision_delay(decision, known) + known->startup > row->whiff.limb_last)
        return 0;
    Box boxes[MAX_HURTBOXES];
    const Box *sweep = &known->row->whiff.sweep;
    Fixed limb = 0;
    for (int i = fighter_hurtboxes(decision->rules, foe, boxes) - 1; i >= 0; i--) {
        const Fixed out =
            decision->toward > 0 ? foe->at.x - boxes[i].left : boxes[i].right - foe->at.x;
        if (boxes[i].bottom <= sweep->top && boxes[i].top >= sweep->bottom)
            limb = int_max(limb, out - decision->foe_kind->hurt_radius);
    }
    return limb;
}

/* How many ticks of walking a move needs before it is pressed, or NONE if it cannot get there. */
static Ticks offence_walk_needed(const Decision *decision, const KitMove *known)
{
    const Fighter *foe = decision->foe;
    const MovementRules *movement = &decision->rules->movement;
    const Fixed slide =
        foe->knockback ? foe->knockback * movement->knockback_parts / movement->knockback_loss : 0;
    const Fixed drift =
        (foe->push_left + slide * 2 / 3 - decision->me->push_left) * decision->toward;
    const Fixed short_by = decision->gap + int_max(drift, 0) - known->reach;
    if (short_by <= 0 || short_by <= offence_limb(decision, known))
        return decision->gap >= known->least ? 0 : NONE;
    const Fixed speed = decision->kind->walk_speed;
    return speed > 0 && short_by < decision->clear ? (short_by + speed - 1) / speed : NONE;
}

/* A charging foe can let go at any time, which matters only if that would be a blow. */
static Ticks offence_charge_opening(const Decision *decision)
{
    const Stage *stage =
        &decision->rules->stages[decision->rules->moves[decision->foe->move].first_stage];
    return stage->hitbox_count > 0 ? stage->strike + 1 : stage->length / 2;
}

/* For how long the foe can be attacked. One that is still to strike must be beaten to it. */
static Ticks offence_opening(const Decision *decision)
{
    const Fighter *foe = decision->foe;
    if (foe->downed || foe->state == STATE_THROWN || foe->state == STATE_PRE_JUMP)
        return 0;
    if (foe->state == STATE_CHARGE)
        return offence_charge_opening(decision);
    /* A timed guard that has run out cannot come back for a while. */
    if (foe->state == STATE_BLOCK)
        return fighter_guard_phase(decision->rules, foe) == GUARD_RECOVERING
                   ? foe->guard_ready - decision->world->tick
                   : 0;
    if (foe->state != STATE_ATTACK)
        return decision->foe_wait;
    Ticks frame = 0;
    const FrameRow *row = frames_row_in_use(decision->rules, foe, &frame);
    const Whiff *whiff = &row->whiff;
    if (frame < whiff->counters.last ||
        (whiff->invincible[0].to & ATTACK_STRIKE && frame < whiff->invincible[0].frames.last))
        return 0;
    if (frame >= whiff->striking.last || (foe->struck != 0 && row->hits <= 1))
        return int_max(decision->foe_wait, foe->airborne ? 0 : int_max(0, row->commit) - frame - 1);
    return whiff->armoured ? 0 : row->startup - frame - 1;
}

/* One way to use an opening. */
typedef struct {
    Pick pick;
    Ticks walk; /* before the press: toward the foe, or away if negative */
} Punish;

/* How much sooner than it needs to a move would land, or a negative number. */
static Ticks offence_time_in_hand(const Decision *decision, const KitMove *known, Ticks opening,
                                  Ticks *walk)
{
    if (known->startup >= opening || (known->use != USE_STRIKE && known->use != USE_SHOT))
        return NONE;
    *walk = offence_walk_needed(decision, known);
    if (*walk == NONE || (known->use == USE_STRIKE && !offence_is_level(decision, known)) ||
        (known->flags & KIT_THROWS &&
         !fighter_can_be_thrown(decision->rules, decision->world, decision->foe)))
        return NONE;
    const Ticks delay =
        *walk > 0 ? decision->wait + *walk + known->lead : decision_delay(decision, known);
    return opening - 1 - delay -
           frames_arrival(known->row, decision->gap + decision->kind->hurt_radius);
}

static Punish offence_weigh_punish(Decision *decision, const Prospects *prospects, int32_t slot,
                                   Ticks walk, Ticks spare)
{
    const KitMove *known = &decision->kit->moves[slot];
    const int32_t follows = decision->cpu->skill.combos;
    const Fixed gap = decision->gap - walk * decision->kind->walk_speed;
    Punish punish = { { slot, offence_hit_worth(decision, prospects, slot, gap, follows) }, walk };
    /* With time in hand it steps back first, if that takes it out of reach of the reply. */
    const Fixed speed = decision->kind->back_speed;
    const Fixed slack = int_min(known->reach - gap, decision_room(decision));
    if (spare > 0 && speed > 0 && slack >= speed && punish.pick.worth < known->worth) {
        const Ticks back = int_min(spare, slack / speed);
        const int32_t worth =
            offence_hit_worth(decision, prospects, slot, gap + back * speed, follows);
        if (worth > punish.pick.worth)
            punish = (Punish){ { slot, worth }, -back };
    }
    punish.pick.worth +=
        offence_whim(decision) / 2 - offence_cost(decision, known) / (known->cost > 0 ? 2 : 1);
    return punish;
}

bool offence_punish(Decision *decision)
{
    Cpu *cpu = decision->cpu;
    const Kit *kit = decision->kit;
    const Ticks opening = offence_opening(decision);
    if (opening <= (kit->shots ? 1 : kit->quickest))
        return false;
    /* A foe that attacks at every chance is expected to, and so is punished more surely. */
    const int32_t expects = int_max(0, cpu->habits.in[MOMENT_NEUTRAL].strikes - HUNDRED / 2);
    const int32_t chance = cpu->skill.punishes + expects * cpu->skill.insight / HUNDRED;
    if (!decision_settled_chance(decision, decision->world->tick - decision->foe->frame, chance))
        return false;

    Prospects prospects;
    bool looked = false;
    Punish best = { { NONE, -WORST_TRADE }, 0 };
    EACH_SLOT (slot, decision->me->airborne ? 0 : kit->strikes | kit->shots) {
        Ticks walk = 0;
        const Ticks spare = offence_time_in_hand(decision, &kit->moves[slot], opening, &walk);
        if (spare < 0 || !decision_can_use(decision, slot))
            continue;
        if (!looked)
            offence_find_prospects(decision, &prospects);
        looked = true;
        const Punish punish = offence_weigh_punish(decision, &prospects, slot, walk, spare);
        best = punish.pick.worth > best.pick.worth ? punish : best;
    }
    /* Before it is free, only a motion has to be begun. */
    if (best.pick.slot == NONE ||
        (decision->wait > 0 && (best.walk != 0 || kit->moves[best.pick.slot].lead == 0)))
        return false;
    if (best.walk != 0) {
        decision_walk(decision, int_sign(best.walk));
        decision_again_in(decision, int_abs(best.walk));
    } else if (decision_use(decision, best.pick.slot)) {
        cpu->sure = true;
    }
    return true;
}

/* Out of 100, how often a guard fails to stop it. */
static int32_t offence_opens_guard(const Decision *decision, const KitMove *known)
{
    if (known->row->guard == BLOW_MID ||
        (decision->foe_kind->guard == GUARD_TIMED && known->row->guard < BLOW_THROW))
        return 0;
    int32_t crouches = decision->foe_kind->crouches ? decision->cpu->habits.crouches : 0;
    if (offence_sees_guard(decision))
        crouches = (crouches + (fighter_is_crouching(decision->foe) ? 3 * HUNDRED : 0)) / 4;
    int32_t opens = HUNDRED;
    if (known->row->guard < BLOW_THROW)
        opens = known->row->guard == BLOW_LOW ? HUNDRED - crouches : crouches;
    return known->startup > QUICK_TICKS ? opens * 2 / 3 : opens;
}

static int32_t offence_blocked_worth(const Decision *decision, const KitMove *known)
{
    if (decision->foe_kind->guard == GUARD_TIMED)
        return -2 * decision->foe_kit->threat.worth;
    const Move *move = &decision->rules->moves[known->row->move];
    const Stage *stage = &decision->rules->stages[move->first_stage];
    if (stage->hitbox_count > 0 &&
        decision->foe->stamina <= decision->rules->hitboxes[stage->first_hitbox].blow.block_cost)
        return known->chip + GUARD_BREAK_WORTH;
    const Fixed gap = int_min(decision->gap, known->reach) + known->row->close.block_push;
    return known->chip +
           int_clamp(-known->block_spare * PRESSURE_WORTH, -HUNDRED, HUNDRED) *
               decision->rules->general -
           offence_reply_worth(decision, known->block_spare, gap);
}

/* What it comes to if the foe attacks as soon as it can. */
static int32_t offence_race_worth(const Decision *decision, const KitMove *known, int32_t hit)
{
    const Threat *threat = decision->threat;
    const int32_t loss = threat->worth;
    if (decision->moment == MOMENT_FOE_DOWN)
        return decision->foe_kit->has_reversal ? (hit - 2 * loss) / 3 : hit;
    if (known->use == USE_COUNTER)
        return hit / 2;
    if (known->flags & KIT_REVERSES)
        return hit * 2 / 3;
    if (known->flags & KIT_ARMOURED)
        return hit - loss;
    const Fixed inside = threat->reach - known->reach;
    const bool must_walk = decision->gap > known->reach;
    const Ticks startup = known->lead + known->startup;
    if (must_walk && inside > 0)
        return -int_min(loss, int_scale(inside, SHORT_RANGE_COST * 4, FIXED_ONE));
    if (must_walk || decision->foe_gap > threat->reach)
        return startup <= threat->startup || inside < 0 ? hit / 2 : 0;
    const bool behind = decision->moment != MOMENT_NEUTRAL && decision->foe_wait == 0;
    const Ticks lead = behind ? -1 : decision->foe_wait + threat->startup - startup;
    if (lead == 0 && !(known->flags & KIT_THROWS))
        return hit - loss;
    return lead > 0 && !(known->flags & KIT_THROWS && decision->foe_wait > 0) ? hit : -loss;
}

static int32_t offence_guess_worth(const Decision *decision, const KitMove *known, Habit habit,
                                   int32_t hit)
{
    const int32_t race = offence_race_worth(decision, known, hit);
    if (known->use == USE_COUNTER)
        return (habit.strikes * race - (HUNDRED - habit.strikes) * decision->threat->worth / 2) /
               HUNDRED;
    /* A slow move gives the foe time to see it. */
    const int32_t attacks = int_min(HUNDRED, habit.strikes + habit.throws);
    const int32_t idles = int_max(0, HUNDRED - attacks - habit.guards);
    const int32_t neither = known->lead + known->startup > QUICK_TICKS ? idles / 3 : idles;
    const int32_t guards = HUNDRED - attacks - neither;
    const int32_t opened = guards * offence_opens_guard(decision, known) / HUNDRED;
    return (attacks * race + (guards - opened) * offence_blocked_worth(decision, known) +
            (neither + opened) * hit) /
           HUNDRED;
}

bool offence_sees_guard(const Decision *decision)
{
    const Fighter *foe = decision->foe;
    return fighter_looks_guarded(decision->rules, foe) &&
           (decision->foe_kind->guard != GUARD_TIMED ||
            foe->frame + decision->kit->threat.startup < foe->strike);
}

/* With many strikes it thinks of only some each time, which also keeps it varied. */
static MoveSet offence_considered(Decision *decision)
{
    MoveSet set = decision->kit->strikes;
    if (decision->kit->reply_count <= MOST_CONSIDERED)
        return set;
    EACH_SLOT (slot, decision->kit->strikes) {
        if (rng_below(&decision->cpu->rng, decision->kit->reply_count) >= MOST_CONSIDERED)
            set &= ~MOVE_BIT(slot);
    }
    return set;
}

Pick offence_pick_strike(Decision *decision)
{
    const Cpu *cpu = decision->cpu;
    Habit habit = cpu->habits.in[decision->moment];
    habit.throws = decision->foe_kit->throw_worth > 0 ? habit.throws : 0;
    if (offence_sees_guard(decision) && decision->foe_wait == 0)
        habit = (Habit){ habit.strikes / 4, HUNDRED - habit.strikes / 4, 0 };
    if (decision->foe->stamina < decision->threat->stamina)
        habit.strikes = 0;

    Prospects prospects;
    offence_find_prospects(decision, &prospects);
    Pick best = { NONE, 0 };
    int32_t best_appeal = INT32_MIN;
    const MoveSet considered = offence_considered(decision);
    EACH_SLOT (slot, considered) {
        const KitMove *known = &decision->kit->moves[slot];
        if (decision->gap < known->least || !decision_can_plan(decision, slot))
            continue;
        const int32_t hit =
            offence_hit_worth(decision, &prospects, slot, int_min(decision->gap, known->reach),
                              cpu->skill.combos / 2);
        const int32_t worth =
            offence_guess_worth(decision, known, habit, hit) - offence_cost(decision, known);
        const int32_t appeal = worth + offence_whim(decision) +
                               (known->flags & KIT_STORED ? STORED_WORTH : 0) +
                               cpu->habits.moves[slot] * cpu->skill.insight / RESULT_SHARE;
        if (appeal > best_appeal) {
            best = (Pick){ slot, worth };
            best_appeal = appeal;
        }
    }
    return best;
}

static bool offence_suits_range(const Decision *decision, const KitMove *known, Ticks daring)
{
    /* For how long the foe must travel before it can strike. */
    const Threat *threat = decision->threat;
    const Ticks respite =
        (decision->foe_gap - threat->reach) / int_max(1, decision->foe_kind->walk_speed) +
        threat->startup + decision->foe_wait + daring;
    if (known->use == USE_SHOT)
        return decision->gap >= known->least && decision->gap <= known->reach &&
               respite >
                   known->lead + known->startup + (decision->closing > 0 ? SAFE_SHOT_TICKS : 0);
    if (known->use == USE_TRAP)
        return respite > known->recovery;
    return known->charge_ticks > 0 && respite + CHARGE_WAIT > known->charge_ticks &&
           decision->gap < known->charged_reach * 2 &&
           known->charged->whiff.travel <= int_max(0, decision->clear);
}

int32_t offence_pick_shot(Decision *decision)
{
    const Kit *kit = decision->kit;
    const Ticks daring = decision_between(decision, 0, SAFE_SHOT_TICKS);
    int32_t picked = NONE;
    int32_t total = 0;
    /* Meter is kept for a sure hit, unless there is no room for more. */
    const bool full = decision->me->meter >= decision->kind->meter.bars * METER_FULL;
    const MoveSet shots = kit->shots & ~(full && daring == 0 ? 0 : kit->costly);
    EACH_SLOT (slot, shots) {
        const KitMove *known = &kit->moves[slot];
        if (!offence_suits_range(decision, known, daring) || !decision_can_use(decision, slot))
            continue;
        const int32_t weight = 1 + known->worth / (known->use == USE_SHOT ? 50 : 200);
        total += weight;
        if (rng_below(&decision->cpu->rng, total) < weight)
            picked = slot;
    }
    return picked;
}
