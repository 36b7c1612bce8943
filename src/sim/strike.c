#include "sim/strike.h"

#include "sim/chain.h"
#include "sim/command.h"
#include "sim/engine.h"
#include "sim/terrain.h"
#include "sim/windows.h"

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
        .from_above = false,
        .flags = 0,
        .at = step->world->fighters[to].at,
    };
    strike.blow.knockback.x *= direction;
    strike.blow.push *= direction;
    strike.blow.block_push *= direction;
    return strike;
}

int32_t strike_class(const Step *step, const Strike *strike)
{
    if (strike->flags != 0)
        return ATTACK_PROJECTILE;
    if (strike->blow.guard == BLOW_THROW)
        return ATTACK_THROW;
    return ATTACK_STRIKE | (step->world->fighters[strike->by].airborne ? ATTACK_AIR : 0);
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
        .scaling = HUNDRED,
    };
}

/* Exact, with one floor. A bonus and a blast's fraction each need their own scale, so that neither
 * overflows. A guarded blow is not scaled, so one of `guard` and `scaling` is always 1. */
static int32_t strike_damage(const Rules *rules, const Strike *strike, const DamageFactors *factors)
{
    if ((strike->blow.damage == 0 || factors->guard == 0) &&
        engine_has(rules, CORRECTION_NO_DAMAGE))
        return 0;
    const int64_t plain = (int64_t)HUNDRED * HUNDRED * HUNDRED * HUNDRED;
    const int64_t cap = plain / HUNDRED * rules->damage.bonus_cap;
    const int64_t bonus =
        (int64_t)factors->chain * factors->stale * factors->counter * factors->combo;
    const int64_t share = factors->guard * factors->scaling / HUNDRED;
    const int64_t damage = bonus == plain
                               ? strike->force * share * factors->enhanced /
                                     ((int64_t)FIXED_ONE * HUNDRED * HUNDRED * factors->defence)
                               : strike->force / FIXED_ONE *
                                     ((bonus < cap ? bonus : cap) * share / HUNDRED) *
                                     factors->enhanced / (plain * HUNDRED * factors->defence);
    return damage < DAMAGE_LIMIT ? int_max(1, (int32_t)damage) : DAMAGE_LIMIT;
}

/* From behind, or from an attacker who has jumped past and still faces away. */
static bool strike_crosses_up(const Step *step, const Strike *strike)
{
    const Fighter *attacker = &step->world->fighters[strike->by];
    return strike->blow.guard != BLOW_THROW &&
           (strike->side == -step->world->fighters[strike->to].facing ||
            (strike->flags == 0 && attacker->airborne && attacker->facing == strike->side));
}

Event *strike_event(Step *step, EventType type, const Strike *strike)
{
    static const int16_t GUARD_FLAGS[BLOW_UNBLOCKABLE + 1] = {
        [BLOW_LOW] = HIT_LOW, [BLOW_OVERHEAD] = HIT_OVERHEAD, [BLOW_THROW] = HIT_THROW
    };
    Event *event = events_add(step->events, type, strike->by, strike->to);
    event->move = (int16_t)strike->move;
    if (strike->flags == 0)
        event->stage =
            (int16_t)fighter_stage_number(step->rules, &step->world->fighters[strike->by]);
    event->effect = (int16_t)strike->blow.effect;
    event->flags = (int16_t)(strike->flags | GUARD_FLAGS[strike->blow.guard]);
    if (step->rules->general && strike_crosses_up(step, strike))
        event->flags |= HIT_CROSS_UP;
    event->at = strike->at;
    return event;
}

/* A projectile's owner is not frozen with its victim. */
static void strike_freeze(const Strike *strike, Outcomes *outcomes, Ticks ticks)
{
    outcome_freeze(outcome_of(outcomes, strike->to), ticks);
    if (strike->flags == 0)
        outcome_freeze(outcome_of(outcomes, strike->by), ticks);
}

/* What a wall stops of the victim's push goes to the attacker. */
static void strike_recoil(const Step *step, const Strike *strike, Outcome *attacker, Fixed push,
                          Ticks ticks)
{
    const Fighter *victim = &step->world->fighters[strike->to];
    if (!step->rules->movement.corner_push || strike->flags != 0 || strike->blow.swaps_sides)
        return;
    const Fixed goal = victim->at.x + push;
    attacker->recoil += terrain_slide(step->rules, step->world, victim, goal) - goal;
    attacker->recoil_ticks = int_max(attacker->recoil_ticks, ticks);
}

/* A merged blast may have several owners, so it earns none of them anything. Nor does a move that
 * was paid for with meter, unless its blow says so. */
static int32_t strike_earnings(const Step *step, const Strike *strike, bool blocked)
{
    const Meter *meter = &fighter_kind(step->rules, &step->world->fighters[strike->by])->meter;
    if (strike->flags & HIT_BLAST)
        return 0;
    if (!blocked && strike->blow.meter != NONE)
        return strike->blow.meter;
    if (strike->move != NONE && step->rules->moves[strike->move].cost != 0)
        return 0;
    return blocked ? meter->blocked : meter->hit;
}

static void strike_parry(Step *step, const Strike *strike, Outcomes *outcomes)
{
    Outcome *target = outcome_of(outcomes, strike->to);
    target->parried = true;
    target->meter += fighter_kind(step->rules, &step->world->fighters[strike->to])->meter.parry;
    strike_freeze(strike, outcomes, strike->blow.hitstop);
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

static void strike_chip(Step *step, const Strike *strike, Outcome *target, Hundredths share)
{
    Event *event = strike_event(step, EVENT_BLOCKED, strike);
    event->factors = strike_factors(step, strike);
    event->factors.guard = (int16_t)share;
    event->damage = strike_damage(step->rules, strike, &event->factors);
    target->damage += event->damage;
}

static void strike_block(Step *step, const Strike *strike, Outcomes *outcomes)
{
    const Rules *rules = step->rules;
    const Blow *blow = &strike->blow;
    const Fighter *victim = &step->world->fighters[strike->to];
    Outcome *target = outcome_of(outcomes, strike->to);
    Outcome *attacker = outcome_of(outcomes, strike->by);
    const bool breaks = rules->block.break_hitstop != NONE && victim->stamina <= blow->block_cost;
    strike_freeze(strike, outcomes, breaks ? rules->block.break_hitstop : blow->block_hitstop);
    target->blocked = true;
    target->block_cost += blow->block_cost;
    target->block_stun = int_max(target->block_stun, blow->block_stun);
    target->block_push += blow->block_push;
    target->meter += fighter_kind(rules, victim)->meter.block;
    attacker->meter += strike_earnings(step, strike, true);
    attacker->contact |= strike->flags == 0 ? CONTACT_BLOCK : 0;
    strike_recoil(step, strike, attacker, blow->block_push, blow->block_stun);
    if (blow->chip == NONE) {
        strike_chip(step, strike, target, rules->damage.blocked);
        return;
    }
    Strike chip = *strike;
    chip.blow.damage = blow->chip;
    chip.force = blow->damage > 0 /* in proportion, since a blast's is attenuated */
                     ? strike->force * blow->chip / blow->damage
                     : strike_new(step, strike->by, strike->to, &chip.blow, 1).force;
    strike_chip(step, &chip, target, HUNDRED);
}

/* Returns the combo that the punch completes, or NONE. */
static int32_t strike_punch_bonus(const Step *step, const Strike *strike, DamageFactors *factors)
{
    const Rules *rules = step->rules;
    const DamageRules *damage = &rules->damage;
    const Fighter *attacker = &step->world->fighters[strike->by];
    const Chain chain = attacker->landed && attacker->chain.hits > 0
                            ? attacker->chain
                            : chain_extended(rules, attacker, step->world->tick);
    const int32_t combo = chain_combo(rules, fighter_kind(rules, attacker), chain);

    factors->chain =
        (int16_t)(HUNDRED + damage->chain_step * int_min(chain.hits - 1, damage->chain_steps));
    factors->stale = (int16_t)damage->stale[int_min(chain.repeats, damage->stale_count) - 1];
    if (combo != NONE)
        factors->combo = (int16_t)rules->combos[combo].bonus;
    return combo;
}

static bool strike_meets_shield(const Step *step, const Strike *strike)
{
    const Fighter *victim = &step->world->fighters[strike->to];
    return fighter_kind(step->rules, victim)->shield_strength > 0 &&
           strike->blow.guard < BLOW_THROW && victim->state != STATE_STUNNED &&
           strike->side != -victim->facing && !strike->from_above;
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

/* Its stun is lengthened on a counter hit, and shortened by each earlier hit of the combo. */
static Ticks strike_stun(const Rules *rules, const Blow *blow, const Fighter *victim, bool counter)
{
    if (blow->stun == 0)
        return 0;
    const Ticks decay = rules->combo.stun_decay * victim->combo.hits;
    return int_max(1, blow->stun + (counter ? blow->counter_stun : 0) - decay);
}

static void strike_add_blow(Outcome *target, const Blow *blow, int32_t damage, Ticks stun)
{
    target->hit = true;
    target->hits++;
    target->damage += damage;
    target->drain += blow->drain;
    target->reaction = int_max(target->reaction, stun);
    target->knockback.x += blow->knockback.x;
    target->knockback.y += blow->knockback.y;
    target->push += blow->push;
    target->knocked_down |= blow->knocks_down != 0;
    target->floor = int_max(target->floor, blow->knockdown);
    target->stays_down |= !blow->quick_rise;
    target->thrown |= blow->guard == BLOW_THROW;
}

/* Before the first active frame of its own move. */
static bool strike_interrupts(const Strike *strike, const Fighter *victim)
{
    return (strike->blow.counter != HUNDRED || strike->blow.counter_stun != 0) &&
           (victim->state == STATE_CHARGE ||
            (victim->state == STATE_ATTACK && victim->frame < victim->strike));
}

/* Returns its event, or NULL if a shield took it. */
static Event *strike_land(Step *step, const Strike *strike, Outcomes *outcomes)
{
    const Rules *rules = step->rules;
    const ComboRules *scale = &rules->combo;
    const Blow *blow = &strike->blow;
    const Fighter *victim = &step->world->fighters[strike->to];
    const bool punch = strike->flags == 0 && rules->moves[strike->move].punch;
    const bool enhanced =
        !(strike->flags & HIT_BLAST) && step->world->fighters[strike->by].enhanced;
    const bool armoured = fighter_is_armoured(rules, victim) && blow->guard != BLOW_THROW;
    const bool counter = strike_interrupts(strike, victim);
    const bool juggled = rules->general && fighter_is_juggled(victim);
    Outcome *attacker = outcome_of(outcomes, strike->by);
    Outcome *target = outcome_of(outcomes, strike->to);
    strike_freeze(strike, outcomes, blow->hitstop);

    DamageFactors factors = strike_factors(step, strike);
    const int32_t combo = punch ? strike_punch_bonus(step, strike, &factors) : NONE;
    if (counter)
        factors.counter = (int16_t)blow->counter;
    if (enhanced)
        factors.enhanced = (int16_t)rules->meter.enhanced;
    if (scale->scaling_count > 0)
        factors.scaling =
            (int16_t)scale->scaling[int_min(victim->combo.hits, scale->scaling_count - 1)];
    const int32_t damage = strike_damage(rules, strike, &factors);
    attacker->spent_enhanced |= enhanced;
    if (strike_meets_shield(step, strike)) {
        attacker->contact |= strike->flags == 0 ? CONTACT_BLOCK : 0;
        strike_shield(step, strike, target, damage);
        return NULL;
    }

    const Ticks stun = strike_stun(rules, blow, victim, counter);
    strike_add_blow(target, blow, damage, stun);
    target->juggle += juggled ? blow->juggle : 0;
    target->stagger += fighter_kind(rules, victim)->stagger_hit;
    target->meter += fighter_kind(rules, victim)->meter.hurt;
    attacker->landed |= strike->flags == 0;
    attacker->contact |= strike->flags == 0 ? CONTACT_HIT : 0;
    attacker->landed_punch |= punch;
    attacker->meter += enhanced ? 0 : strike_earnings(step, strike, false);
    strike_recoil(step, strike, attacker, armoured ? 0 : blow->push, stun);

    Event *event = strike_event(step, EVENT_HIT, strike);
    event->damage = damage;
    event->factors = factors;
    event->hits = rules->general ? victim->combo.hits + 1 : 0;
    event->flags |= (int16_t)((counter ? HIT_COUNTER : 0) | (enhanced ? HIT_ENHANCED : 0) |
                              (armoured ? HIT_ARMOURED : 0) | (juggled ? HIT_JUGGLE : 0));
    if (combo != NONE) {
        target->stun = int_max(target->stun, armoured ? 0 : rules->timing.stun_frames);
        strike_event(step, EVENT_COMBO, strike)->detail = (int16_t)combo;
    }
    return event;
}

/* Returns whether one of the victim's counter windows took it. */
static bool strike_is_caught(Step *step, const Strike *strike, Outcomes *outcomes)
{
    const Fighter *victim = &step->world->fighters[strike->to];
    EACH_WINDOW (window, step->rules, victim, WINDOW_COUNTER) {
        if (!strike->blow.parriable || !(window->to & strike_class(step, strike)))
            continue;
        Outcome *target = outcome_of(outcomes, strike->to);
        target->answers = true;
        target->answer = int_max(target->answer, window->move);
        target->meter += fighter_kind(step->rules, victim)->meter.parry;
        strike_freeze(strike, outcomes, strike->blow.hitstop);
        strike_event(step, EVENT_CAUGHT, strike)->effect = (int16_t)step->rules->guard.effect;
        return true;
    }
    return false;
}

/* Holding away from the blow, for a fighter that guards so and is free to. */
static bool strike_meets_back_guard(const Rules *rules, const Strike *strike, const Fighter *victim)
{
    if (!fighter_kind(rules, victim)->back_guard || victim->airborne ||
        (victim->length != 0 && victim->state != STATE_BLOCK))
        return false;
    const int32_t holding = direction_x(fighter_direction(victim)) * victim->facing;
    return holding == (strike->side ? -strike->side : -victim->facing);
}

static bool strike_suits_stance(const Strike *strike, const Fighter *victim)
{
    const int32_t wrong = fighter_is_crouching(victim) ? BLOW_OVERHEAD : BLOW_LOW;
    return strike->blow.guard != wrong && strike->blow.guard < BLOW_THROW;
}

SELDOM bool strike_judge(Step *step, const Strike *strike, Outcomes *outcomes)
{
    const Rules *rules = step->rules;
    const Fighter *victim = &step->world->fighters[strike->to];
    const GuardPhase guard =
        strike->blow.guard < BLOW_THROW ? fighter_guard_phase(rules, victim) : GUARD_DOWN;
    Outcome *target = outcome_of(outcomes, strike->to);
    target->blasted |= (strike->flags & HIT_BLAST) != 0;

    if (guard == GUARD_PARRYING && strike->blow.parriable) {
        strike_parry(step, strike, outcomes);
        return true;
    }
    if (guard == GUARD_PARRYING || guard == GUARD_GUARDING) {
        target->guarded = true;
        outcome_of(outcomes, strike->by)->contact |= strike->flags == 0 ? CONTACT_BLOCK : 0;
        strike_freeze(strike, outcomes, strike->blow.block_hitstop);
        strike_chip(step, strike, target, rules->guard.guarded);
        return false;
    }
    if (rules->general && strike->blow.guard < BLOW_THROW &&
        strike_is_caught(step, strike, outcomes))
        return false;

    const bool faces = strike->side != -victim->facing || rules->block.covers_behind;
    const bool backs_off = strike_meets_back_guard(rules, strike, victim);
    if (((guard == GUARD_BLOCKING && faces) || backs_off) && strike_suits_stance(strike, victim)) {
        strike_block(step, strike, outcomes);
        return false;
    }
    Event *event = strike_land(step, strike, outcomes);
    if (event && rules->general && (guard == GUARD_BLOCKING || backs_off))
        event->flags |= HIT_WRONG_GUARD;
    return false;
}
