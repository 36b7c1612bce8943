#include "ai/offence.h"

/* Worth is counted in hundredths of a point of damage. */
enum {
    STUN_WORTH = 500, /* of the stun that a finished sequence brings */
    GUARD_BREAK_WORTH = 1200,
    KO_WORTH = 4000,
    EXCHANGE_TICKS = 25,    /* from its own press to the foe's reply, roughly */
    WORST_TRADE = 200,      /* it passes up an opening that would cost more than this */
    WHIM = 500,             /* the most that whim adds to a move's worth, at the top level */
    SHORT_RANGE_COST = 600, /* of each unit that must be walked inside the foe's reach */
    CHARGE_WAIT = 30,       /* the most ticks that it expects a foe to lose on the way in */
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
    const Ticks gap = decision->world->tick + decision->foe_kit->threat.startup - chain->last_tick;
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
    if (move->stamina > decision->foe->stamina)
        return false;
    if (move->cooldown < EXCHANGE_TICKS)
        return true;
    return foe->move != index && foe->move_ready[slot] < decision->world->tick + EXCHANGE_TICKS;
}

/* The most that the foe can do with `ticks` to spare, from `gap` as the CPU measures it. */
static int32_t offence_reply_damage(const Decision *decision, Ticks ticks, Fixed gap)
{
    const Threat *threat = &decision->foe_kit->threat;
    if (ticks <= threat->startup)
        return 0;
    gap += decision->foe_gap - decision->gap;
    int32_t damage = 0;
    for (int32_t i = 0; i < threat->reply_count; i++) {
        const KitMove *reply = &decision->foe_kit->moves[threat->replies[i]];
        const Ticks spare = ticks - reply->startup - 1;
        if (spare >= 0 && offence_foe_has(decision, threat->replies[i]) &&
            gap <= reply->reach + decision->foe_kind->walk_speed * spare)
            damage = int_max(damage, reply->damage);
    }
    return damage;
}

/* Of a clean hit from that gap. */
static int32_t offence_hit_worth(const Decision *decision, const Prospects *prospects, int32_t slot,
                                 Fixed gap)
{
    const KitMove *known = &decision->kit->moves[slot];
    if (known->damage * HUNDRED >= decision->foe->hp * decision->foe_kind->defence)
        return KO_WORTH - known->startup * HUNDRED;
    if (prospects->finishes[slot] > 0)
        return prospects->finishes[slot] + STUN_WORTH + prospects->furthers[slot] * 2;
    if (fighter_is_armoured(decision->rules, decision->foe))
        return known->damage * HUNDRED -
               offence_reply_damage(decision, known->startup + known->recovery - decision->foe_wait,
                                    gap) *
                   REPLY_SHARE;
    /* A plain hit that leaves the foe time to hit back is only a trade, and ends a chain. */
    const Fixed push = int_min(known->row->push, decision_foe_room(decision));
    const int32_t reply = offence_reply_damage(decision, known->hit_spare, gap + push);
    return known->damage * HUNDRED +
           (reply > 0 ? -reply * REPLY_SHARE : prospects->furthers[slot] * 2);
}

/* Stamina is dearer the less there is. */
static int32_t offence_stamina_cost(const Decision *decision, const KitMove *known)
{
    const Hundredths left = decision->me->stamina - known->stamina;
    return known->stamina / (left * 3 < decision->kind->stamina ? 3 : 8);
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
    const bool crouches = foe->state == STATE_CROUCH;
    const Fixed height = crouches ? decision->foe_kind->crouch_height : decision->foe_kind->height;
    feet -= decision->me->at.y;
    return feet <= known->row->whiff.sweep.top && feet + height >= known->row->whiff.sweep.bottom;
}

/* How many ticks of walking a move needs before it is pressed, or NONE if it cannot get there. */
static Ticks offence_walk_needed(const Decision *decision, const KitMove *known)
{
    const Fighter *foe = decision->foe;
    const MovementRules *movement = &decision->rules->movement;
    const Fixed slide = foe->knockback * movement->knockback_parts / movement->knockback_loss;
    const Fixed drift = (foe->push_left + slide * 2 / 3) * decision->toward;
    const Fixed short_by = decision->gap + int_max(drift, 0) - known->reach;
    if (short_by <= 0)
        return decision->gap >= known->least ? 0 : NONE;
    const Fixed speed = decision->kind->walk_speed;
    return speed > 0 ? (short_by + speed - 1) / speed : NONE;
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
    if (foe->downed)
        return 0;
    if (foe->state == STATE_CHARGE)
        return offence_charge_opening(decision);
    /* A timed guard that has run out cannot come back for a while. */
    if (foe->state == STATE_BLOCK)
        return fighter_guard_phase(decision->rules, foe) == GUARD_RECOVERING
                   ? foe->guard_ready - decision->world->tick
                   : 0;
    if (foe->state != STATE_ATTACK || foe->frame >= foe->last_active || foe->struck != 0)
        return decision->foe_wait;
    const Stage *stage = &decision->rules->stages[foe->stage];
    return stage->armoured ? 0 : foe->strike - foe->frame - 1;
}

/* One way to use an opening. */
typedef struct {
    Pick pick;
    Ticks walk; /* before the press: toward the foe, or away if negative */
} Punish;

static Punish offence_try_punish(Decision *decision, const Prospects *prospects, int32_t slot,
                                 Ticks opening)
{
    const KitMove *known = &decision->kit->moves[slot];
    const Punish none = { { NONE, 0 }, 0 };
    if (known->startup >= opening || (known->use != USE_STRIKE && known->use != USE_SHOT))
        return none;
    const Ticks walk = offence_walk_needed(decision, known);
    const Ticks spare =
        opening - 1 - walk - frames_arrival(known->row, decision->gap + decision->kind->radius);
    if (walk == NONE || spare < 0 || !decision_can_use(decision, slot) ||
        (known->use == USE_STRIKE && !offence_is_level(decision, known)))
        return none;

    const Fixed speed = decision->kind->walk_speed;
    const Fixed gap = decision->gap - walk * speed;
    Punish punish = { { slot, offence_hit_worth(decision, prospects, slot, gap) }, walk };
    /* With time in hand it steps back first, if that takes it out of reach of the reply. */
    const Fixed slack = int_min(known->reach - gap, decision_room(decision));
    if (spare > 0 && speed > 0 && slack >= speed &&
        known->hit_spare > decision->foe_kit->threat.startup) {
        const Ticks back = int_min(spare, slack / speed);
        const int32_t worth = offence_hit_worth(decision, prospects, slot, gap + back * speed);
        if (worth > punish.pick.worth)
            punish = (Punish){ { slot, worth }, -back };
    }
    punish.pick.worth += offence_whim(decision) / 2 - offence_stamina_cost(decision, known);
    return punish;
}

bool offence_punish(Decision *decision)
{
    const Cpu *cpu = decision->cpu;
    const Ticks opening = offence_opening(decision);
    if (opening <= 1)
        return false;
    /* A foe that attacks at every chance is expected to, and so is punished more surely. */
    const int32_t expects = int_max(0, cpu->habits.in[MOMENT_NEUTRAL].strikes - HUNDRED / 2);
    const int32_t chance = cpu->skill.punishes + expects * cpu->skill.insight / HUNDRED;
    if (!decision_settled_chance(decision, decision->world->tick - decision->foe->frame, chance))
        return false;

    Prospects prospects;
    offence_find_prospects(decision, &prospects);
    Punish best = { { NONE, -WORST_TRADE }, 0 };
    for (int32_t slot = 0; slot < decision->kit->move_count; slot++) {
        const Punish punish = offence_try_punish(decision, &prospects, slot, opening);
        if (punish.pick.slot != NONE && punish.pick.worth > best.pick.worth)
            best = punish;
    }
    if (best.pick.slot == NONE)
        return false;
    if (best.walk == 0) {
        decision_use(decision, best.pick.slot);
    } else {
        decision_walk(decision, int_sign(best.walk));
        decision_again_in(decision, int_abs(best.walk));
    }
    return true;
}

static int32_t offence_blocked_worth(const Decision *decision, const KitMove *known)
{
    if (decision->foe_kind->guard == GUARD_TIMED)
        return -2 * decision->foe_kit->threat.damage * HUNDRED;
    const int32_t chip = known->row->chip * HUNDRED;
    if (decision->foe->stamina <= (known->stamina > 0 ? known->stamina : known->damage * HUNDRED))
        return chip + GUARD_BREAK_WORTH;
    return chip - offence_reply_damage(decision, known->block_spare,
                                       int_min(decision->gap, known->reach)) *
                      HUNDRED;
}

/* What it comes to if the foe attacks as soon as it can. */
static int32_t offence_race_worth(const Decision *decision, const KitMove *known, int32_t hit)
{
    const Threat *threat = &decision->foe_kit->threat;
    const int32_t loss = threat->damage * HUNDRED;
    if (known->flags & KIT_ARMOURED)
        return hit - loss;
    const Fixed inside = threat->reach - known->reach;
    const bool must_walk = decision->gap > known->reach;
    if (must_walk && inside > 0)
        return -int_min(loss, int_scale(inside, SHORT_RANGE_COST * 4, FIXED_ONE));
    if (must_walk || decision->foe_gap > threat->reach)
        return known->startup <= threat->startup || inside < 0 ? hit / 2 : 0;
    const bool behind = decision->moment != MOMENT_NEUTRAL && decision->foe_wait == 0;
    const Ticks lead = behind ? -1 : decision->foe_wait + threat->startup - known->startup;
    if (lead == 0)
        return hit - loss;
    return lead > 0 ? hit : -loss;
}

static int32_t offence_guess_worth(const Decision *decision, const KitMove *known, Habit habit,
                                   int32_t hit)
{
    /* A slow move gives the foe time to see it. */
    const int32_t idles = int_max(0, HUNDRED - habit.strikes - habit.guards);
    const int32_t neither = known->startup > QUICK_TICKS ? idles / 3 : idles;
    const int32_t guards = HUNDRED - habit.strikes - neither;
    return (habit.strikes * offence_race_worth(decision, known, hit) +
            guards * offence_blocked_worth(decision, known) + neither * hit) /
           HUNDRED;
}

bool offence_sees_guard(const Decision *decision)
{
    const Fighter *foe = decision->foe;
    return foe->state == STATE_BLOCK &&
           (decision->foe_kind->guard == GUARD_HELD ||
            foe->frame + decision->foe_kit->threat.startup < foe->strike);
}

Pick offence_pick_strike(Decision *decision)
{
    const Cpu *cpu = decision->cpu;
    Habit habit = cpu->habits.in[decision->moment];
    if (offence_sees_guard(decision))
        habit = (Habit){ habit.strikes / 4, HUNDRED - habit.strikes / 4 };
    if (decision->foe->stamina < decision->foe_kit->threat.stamina)
        habit.strikes = 0;

    Prospects prospects;
    offence_find_prospects(decision, &prospects);
    Pick best = { NONE, 0 };
    int32_t best_appeal = INT32_MIN;
    for (int32_t slot = 0; slot < decision->kit->move_count; slot++) {
        const KitMove *known = &decision->kit->moves[slot];
        if (known->use != USE_STRIKE || !decision_can_use(decision, slot))
            continue;
        const int32_t hit =
            offence_hit_worth(decision, &prospects, slot, int_min(decision->gap, known->reach));
        const int32_t worth = offence_guess_worth(decision, known, habit, hit) -
                              offence_stamina_cost(decision, known);
        const int32_t appeal = worth + offence_whim(decision);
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
    const Threat *threat = &decision->foe_kit->threat;
    const Ticks respite =
        (decision->foe_gap - threat->reach) / int_max(1, decision->foe_kind->walk_speed) +
        threat->startup + decision->foe_wait + daring;
    if (known->use == USE_SHOT)
        return decision->gap >= known->least && decision->gap <= known->reach &&
               respite > known->startup + (decision->closing > 0 ? SAFE_SHOT_TICKS : 0);
    if (known->use == USE_TRAP)
        return respite > known->recovery;
    return known->charge_ticks > 0 && respite + CHARGE_WAIT > known->charge_ticks &&
           decision->gap < known->charged_reach * 2;
}

int32_t offence_pick_shot(Decision *decision)
{
    const Kit *kit = decision->kit;
    const Ticks daring = decision_between(decision, 0, SAFE_SHOT_TICKS);
    int32_t picked = NONE;
    int32_t total = 0;
    for (int32_t slot = 0; slot < kit->move_count; slot++) {
        const KitMove *known = &kit->moves[slot];
        if (!offence_suits_range(decision, known, daring) || !decision_can_use(decision, slot))
            continue;
        const int32_t weight = 1 + (known->use == USE_SHOT ? known->damage * 2 : known->damage / 2);
        total += weight;
        if (rng_below(&decision->cpu->rng, total) < weight)
            picked = slot;
    }
    return picked;
}

bool offence_strike_from_air(Decision *decision)
{
    const Kit *kit = decision->kit;
    const Fixed closing = decision->closing + decision->me->velocity.x * decision->toward;
    const int32_t first = rng_below(&decision->cpu->rng, int_max(1, kit->move_count));
    for (int32_t i = 0; i < kit->move_count; i++) {
        const int32_t slot = (first + i) % kit->move_count;
        const KitMove *known = &kit->moves[slot];
        if (known->use == USE_STRIKE && !(known->flags & KIT_WARPS) &&
            decision->gap - closing * known->startup / 2 <= known->reach &&
            decision_can_use(decision, slot) && offence_is_level(decision, known)) {
            decision_use(decision, slot);
            return true;
        }
    }
    return false;
}
