#include "sim/strike.h"

#include "sim/chain.h"
#include "sim/engine.h"
#include "sim/move_rules.h"
#include "sim/query.h"

enum {
    DAMAGE_LIMIT = 100 * MAX_HP, /* so that a tick's sum cannot overflow */
};

Strike strike_new(const Step *step, int32_t by, int32_t to, const Blow *blow, int32_t direction)
{
    const Hundredths power = fighter_kind(step->rules, &step->world->fighters[by])->power;
    Strike strike = {
        .by = by,
        .to = to,
        .move = NONE,
        .blow = *blow,
        .force = (int64_t)blow->damage * FIXED_ONE * power,
        .side = -direction,
    };
    strike.blow.knockback.x *= direction;
    strike.blow.push *= direction;
    return strike;
}

static DamageFactors strike_factors(const Step *step, const Strike *strike)
{
    const Fighter *fighters = step->world->fighters;
    const Hundredths power = fighter_kind(step->rules, &fighters[strike->by])->power;
    const int64_t base = strike->force / power;
    return (DamageFactors){
        .base = base < INT32_MAX ? (int32_t)base : INT32_MAX,
        .power = (int16_t)power,
        .chain = HUNDRED,
        .stale = HUNDRED,
        .counter = HUNDRED,
        .combo = HUNDRED,
        .guard = HUNDRED,
        .enhanced = HUNDRED,
        .defence = (int16_t)fighter_kind(step->rules, &fighters[strike->to])->defence,
    };
}

/* Exact, with one floor. Only a punch has a bonus and only a blast has a fraction in its base, so
 * each needs its own scale and neither overflows. */
static int32_t strike_damage(const Rules *rules, const Strike *strike, const DamageFactors *factors)
{
    if ((strike->blow.damage == 0 || factors->guard == 0) &&
        engine_has(rules, CORRECTION_NO_DAMAGE))
        return 0;
    const int64_t plain = (int64_t)HUNDRED * HUNDRED * HUNDRED * HUNDRED;
    const int64_t cap = plain / HUNDRED * rules->damage.bonus_cap;
    const int64_t bonus =
        (int64_t)factors->chain * factors->stale * factors->counter * factors->combo;
    const int64_t damage = bonus == plain
                               ? strike->force * factors->guard * factors->enhanced /
                                     ((int64_t)FIXED_ONE * HUNDRED * HUNDRED * factors->defence)
                               : strike->force / FIXED_ONE * (bonus < cap ? bonus : cap) *
                                     factors->enhanced / (plain * HUNDRED * factors->defence);
    return damage < DAMAGE_LIMIT ? int_max(1, (int32_t)damage) : DAMAGE_LIMIT;
}

static Event *strike_event(Step *step, EventType type, const Strike *strike)
{
    Event *event = events_add(step->events, type, strike->by, strike->to);
    event->move = (int16_t)strike->move;
    if (strike->flags == 0)
        event->stage =
            (int16_t)fighter_stage_number(step->rules, &step->world->fighters[strike->by]);
    event->effect = (int16_t)strike->blow.effect;
    event->flags = (int16_t)strike->flags;
    event->at = strike->at;
    return event;
}

static void strike_parry(Step *step, const Strike *strike, Outcomes *outcomes)
{
    Outcome *target = outcome_of(outcomes, strike->to);
    target->parried = true;
    target->meter += step->rules->meter.parry;
    strike_event(step, EVENT_PARRIED, strike)->effect = (int16_t)step->rules->guard.effect;
    if (strike->flags != 0)
        return;

    const FighterKind *kind = fighter_kind(step->rules, &step->world->fighters[strike->by]);
    Outcome *attacker = outcome_of(outcomes, strike->by);
    if (kind->stagger_limit > 0)
        attacker->stagger += kind->stagger_parry;
    else
        attacker->stun = int_max(attacker->stun, kind->parry_stun);
}

static void strike_block(Step *step, const Strike *strike, Outcome *target, Hundredths share)
{
    Event *event = strike_event(step, EVENT_BLOCKED, strike);
    event->factors = strike_factors(step, strike);
    event->factors.guard = (int16_t)share;
    event->damage = strike_damage(step->rules, strike, &event->factors);
    target->damage += event->damage;
}

/* Returns the combo that the punch completes, or NONE. */
static int32_t strike_punch_bonus(const Step *step, const Strike *strike, DamageFactors *factors)
{
    const Rules *rules = step->rules;
    const DamageRules *damage = &rules->damage;
    const Fighter *attacker = &step->world->fighters[strike->by];
    const Fighter *victim = &step->world->fighters[strike->to];
    const Chain chain = attacker->landed && attacker->chain.hits > 0
                            ? attacker->chain
                            : chain_extended(rules, attacker, step->world->tick);
    const int32_t combo = chain_combo(rules, fighter_kind(rules, attacker), chain);

    factors->chain =
        (int16_t)(HUNDRED + damage->chain_step * int_min(chain.hits - 1, damage->chain_steps));
    factors->stale = (int16_t)damage->stale[int_min(chain.repeats, damage->stale_count) - 1];
    if (victim->state == STATE_CHARGE ||
        (victim->state == STATE_ATTACK && victim->frame < victim->strike))
        factors->counter = (int16_t)damage->counter;
    if (combo != NONE)
        factors->combo = (int16_t)rules->combos[combo].bonus;
    return combo;
}

static bool strike_meets_shield(const Step *step, const Strike *strike)
{
    const Fighter *victim = &step->world->fighters[strike->to];
    return fighter_kind(step->rules, victim)->shield_strength > 0 &&
           victim->state != STATE_STUNNED && strike->side != -victim->facing && !strike->from_above;
}

static void strike_shield(Step *step, const Strike *strike, Outcome *target, int32_t damage)
{
    const FighterKind *kind = fighter_kind(step->rules, &step->world->fighters[strike->to]);
    Event *event = strike_event(step, EVENT_BLOCKED, strike);
    event->factors = strike_factors(step, strike);
    event->factors.guard = 0;
    if (damage <= kind->shield_strength) {
        target->provoked = true;
        return;
    }
    target->stun = int_max(target->stun, kind->parry_stun);
    strike_event(step, EVENT_STAGGER, strike);
}

static void strike_add_blow(Outcome *target, const Blow *blow, int32_t damage)
{
    target->hit = true;
    target->damage += damage;
    target->reaction = int_max(target->reaction, blow->stun);
    target->knockback.x += blow->knockback.x;
    target->knockback.y += blow->knockback.y;
    target->push += blow->push;
    target->knocked_down |= blow->knocks_down != 0;
}

static void strike_land(Step *step, const Strike *strike, Outcomes *outcomes)
{
    const Rules *rules = step->rules;
    const Fighter *victim = &step->world->fighters[strike->to];
    const bool blast = strike->flags & HIT_BLAST;
    const bool punch = strike->flags == 0 && rules->moves[strike->move].punch;
    const bool enhanced = !blast && step->world->fighters[strike->by].enhanced;
    const bool armoured = fighter_is_armoured(rules, victim);
    Outcome *attacker = outcome_of(outcomes, strike->by);
    Outcome *target = outcome_of(outcomes, strike->to);

    DamageFactors factors = strike_factors(step, strike);
    const int32_t combo = punch ? strike_punch_bonus(step, strike, &factors) : NONE;
    if (enhanced)
        factors.enhanced = (int16_t)rules->meter.enhanced;
    const int32_t damage = strike_damage(rules, strike, &factors);
    attacker->spent_enhanced |= enhanced;
    if (strike_meets_shield(step, strike)) {
        strike_shield(step, strike, target, damage);
        return;
    }

    strike_add_blow(target, &strike->blow, damage);
    target->stagger += fighter_kind(rules, victim)->stagger_hit;
    attacker->landed |= strike->flags == 0;
    attacker->landed_punch |= punch;
    /* A merged blast may have several owners, so it earns none of them anything. */
    attacker->meter += blast || enhanced ? 0 : rules->meter.hit;

    Event *event = strike_event(step, EVENT_HIT, strike);
    event->damage = damage;
    event->factors = factors;
    event->flags = (int16_t)(strike->flags | (factors.counter != HUNDRED ? HIT_COUNTER : 0) |
                             (enhanced ? HIT_ENHANCED : 0) | (armoured ? HIT_ARMOURED : 0));
    if (combo != NONE) {
        target->stun = int_max(target->stun, armoured ? 0 : rules->timing.stun_frames);
        strike_event(step, EVENT_COMBO, strike)->detail = (int16_t)combo;
    }
}

SELDOM bool strike_judge(Step *step, const Strike *strike, Outcomes *outcomes)
{
    const Rules *rules = step->rules;
    const Fighter *victim = &step->world->fighters[strike->to];
    const GuardPhase guard = fighter_guard_phase(rules, victim);
    Outcome *target = outcome_of(outcomes, strike->to);
    target->frozen = true;
    target->blasted |= (strike->flags & HIT_BLAST) != 0;
    if (strike->flags == 0)
        outcome_of(outcomes, strike->by)->frozen = true;

    if (guard == GUARD_PARRYING && strike->blow.parriable) {
        strike_parry(step, strike, outcomes);
        return true;
    }
    if (guard == GUARD_PARRYING || guard == GUARD_GUARDING) {
        target->guarded = true;
        strike_block(step, strike, target, rules->guard.guarded);
    } else if (guard == GUARD_BLOCKING && strike->side != -victim->facing) {
        target->blocked = true;
        target->block_cost += strike->blow.block_cost;
        strike_block(step, strike, target, rules->damage.blocked);
    } else {
        strike_land(step, strike, outcomes);
    }
    return false;
}
