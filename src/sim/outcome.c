#include "sim/outcome.h"

#include "sim/chain.h"
#include "sim/enemy.h"
#include "sim/fighter.h"
#include "sim/guard.h"
#include "sim/interrupt.h"
#include "sim/meters.h"
#include "sim/moves.h"

/* Over all but the last tick of a reaction. */
static void outcome_push(Fighter *fighter, Fixed distance, Ticks ticks)
{
    fighter->push_left = distance;
    fighter->push_ticks = int_max(1, ticks - 1);
}

static void outcome_credit_attacker(Step *step, Fighter *fighter, const Outcome *outcome)
{
    fighter->struck |= outcome->struck;
    /* A punch that finds a second victim on a later frame is still one hit of the chain. */
    if (outcome->landed_punch && !fighter->landed)
        fighter->chain = chain_extended(step->rules, fighter, step->world->tick);
    fighter->landed |= outcome->landed;
    if (step->rules->general)
        fighter->contact |= outcome->contact;
    if (outcome->recoil != 0)
        outcome_push(fighter, outcome->recoil, outcome->recoil_ticks);
    if (outcome->spent_enhanced)
        fighter->enhanced = false;
}

static void outcome_launch(Fighter *fighter, Point speed)
{
    fighter->knockback = int_clamp(speed.x, -MAX_SPEED, MAX_SPEED);
    fighter->velocity.y =
        fighter->airborne || speed.y > 0 ? int_clamp(speed.y, -MAX_SPEED, MAX_SPEED) : 0;
    fighter->airborne |= speed.y > 0;
}

static void outcome_send(Fighter *fighter, const Outcome *outcome, Ticks ticks)
{
    fighter->velocity.x = 0;
    outcome_launch(fighter, outcome->knockback);
    outcome_push(fighter, outcome->push, ticks);
}

/* Holds a fighter for at least that long: nothing shortens a reaction that is running. */
static void outcome_reel(Step *step, Fighter *fighter, FighterState state, Ticks ticks)
{
    const Ticks left = fighter_is_in_hit_stun(fighter) ? fighter->length - fighter->frame : 0;
    fighter_interrupt(step, fighter);
    fighter->velocity.x = 0;
    fighter->knockdown = (Knockdown){ 0 };
    if (fighter->state != STATE_STUNNED || left < ticks)
        fighter_enter(fighter, state, int_max(ticks, left));
}

/* A fighter that is hit on its way to the floor still gets there. */
static Knockdown outcome_knockdown(const Rules *rules, const Fighter *fighter,
                                   const Outcome *outcome)
{
    if (outcome->floor == 0)
        return fighter->airborne && fighter->knockdown.floor != 0 ? fighter->knockdown
                                                                  : (Knockdown){ 0 };
    const bool quick = rules->knockdown.quick_rise != 0 && !outcome->stays_down;
    return (Knockdown){ outcome->floor, rules->knockdown.rise_ticks,
                        quick ? QUICK_RISE_ALLOWED : QUICK_RISE_BARRED };
}

static void outcome_flinch(Step *step, Fighter *fighter, const Outcome *outcome, Ticks stun)
{
    const Knockdown knockdown = outcome_knockdown(step->rules, fighter, outcome);
    if (step->rules->general) {
        ComboTaken *combo = &fighter->combo;
        fighter->crouched = fighter_is_crouching(fighter);
        combo->hits = int_min(combo->hits + outcome->hits, MAX_HP);
        combo->damage = int_min(combo->damage + outcome->damage, MAX_TALLY);
        combo->juggle = int_min(combo->juggle + outcome->juggle, MAX_HP);
    }
    if (knockdown.floor != 0) {
        fighter_interrupt(step, fighter);
        fighter_enter(fighter, STATE_KNOCKBACK, int_max(1, outcome->reaction));
        outcome_send(fighter, outcome, outcome->reaction);
        fighter->knockdown = knockdown;
        fighter->downed = true;
        return;
    }
    const Ticks ticks = int_max(outcome->reaction, stun);
    const bool flies = fighter->airborne || outcome->knockback.y > 0 || outcome->knocked_down;
    const FighterState hurt = flies ? STATE_KNOCKBACK : STATE_HIT;
    outcome_reel(step, fighter, stun > 0 ? STATE_STUNNED : hurt, ticks);
    outcome_send(fighter, outcome, ticks);
    fighter->downed = outcome->knocked_down && fighter->state == STATE_KNOCKBACK;
}

/* Returns how long the strain on its block, or on its stun meter, stuns it. */
static Ticks outcome_strain(Step *step, Fighter *fighter, const Outcome *outcome)
{
    const FighterKind *kind = fighter_kind(step->rules, fighter);
    Ticks stun = 0;
    fighter->stamina = int_max(0, fighter->stamina - outcome->drain);
    if (outcome->blocked) {
        fighter->stamina = int_max(0, fighter->stamina - outcome->block_cost);
        if (fighter->stamina == 0) {
            stun = step->rules->timing.stun_frames;
            fighter_event(step, EVENT_GUARD_BREAK, fighter);
        }
    }
    if (kind->stagger_limit > 0 && fighter->state != STATE_STUNNED) {
        fighter->stagger += outcome->stagger;
        if (fighter->stagger >= kind->stagger_limit) {
            fighter->stagger = 0;
            stun = int_max(stun, kind->parry_stun);
            fighter_event(step, EVENT_STAGGER, fighter);
        }
    }
    return stun;
}

static void outcome_defend(Step *step, Fighter *fighter, const Outcome *outcome)
{
    const Rules *rules = step->rules;
    const int32_t counter = fighter_kind(rules, fighter)->shield_counter;
    if (outcome->parried) {
        guard_parry(fighter);
    } else if (outcome->guarded) {
        guard_take_hit(step, fighter);
    } else if (outcome->blocked) {
        fighter_enter(fighter, STATE_BLOCK, outcome->block_stun);
        fighter->velocity.x = 0;
    } else if (outcome->provoked && counter != NONE && fighter->move != counter) {
        fighter_buffer_move(rules, fighter, counter);
    }
}

static void outcome_react(Step *step, Fighter *fighter, const Outcome *outcome)
{
    const Ticks stun = int_max(outcome->stun, outcome_strain(step, fighter, outcome));
    const bool moved =
        outcome->thrown || (outcome->hit && !fighter_is_armoured(step->rules, fighter));
    if (!moved && fighter_window(step->rules, fighter, WINDOW_ARMOUR, NULL))
        fighter->armour_hits += outcome->hits;
    if (outcome->block_push != 0)
        outcome_push(fighter, outcome->block_push, outcome->block_stun);
    if (moved && outcome->reaction == 0 && stun == 0)
        outcome_send(fighter, outcome, 0); /* a blow with no stun interrupts nothing */
    if (moved && (outcome->reaction > 0 || stun > 0))
        outcome_flinch(step, fighter, outcome, stun);
    else if (stun > 0)
        outcome_reel(step, fighter, STATE_STUNNED, stun);
    else
        outcome_defend(step, fighter, outcome);
    if (outcome->launch.x != 0 || outcome->launch.y != 0)
        outcome_launch(fighter, outcome->launch);
}

static void outcome_mark_lethal(Events *events, int32_t victim)
{
    for (int i = 0; i < events->count; i++) {
        Event *event = &events->list[i];
        if (event->to == victim && (event->type == EVENT_HIT || event->type == EVENT_BLOCKED))
            event->flags |= HIT_LETHAL;
    }
}

static void outcome_wound(Step *step, Fighter *fighter, const Outcome *outcome)
{
    const Rules *rules = step->rules;
    const World *world = step->world;
    const int32_t phase = fighter_boss_phase(rules, fighter);
    fighter->hp = int_max(fighter->hp - outcome->damage, fighter->refills & REFILL_HEALTH ? 1 : 0);
    enemy_take_damage(fighter, outcome->damage);
    if (fighter_stands(fighter) && fighter_boss_phase(rules, fighter) != phase)
        fighter_event(step, EVENT_PHASE, fighter);

    Ticks immunity = outcome->blasted ? rules->damage.blast_grace : 0;
    if (outcome->hit && world->level != NONE && fighter_index(step, fighter) < world->seat_count)
        immunity = int_max(immunity, rules->campaign.immune_ticks);
    if (immunity > 0)
        fighter->immune_until = world->tick + 1 + immunity;
}

/* Into a throw's hold or out of it, which comes before any blow of the same tick. */
static void outcome_grapple(Step *step, Fighter *fighter, const Outcome *outcome)
{
    const ThrowRules *throws = &step->rules->throws;
    fighter->at.x += outcome->carried;
    if (outcome->turned) {
        fighter->facing = -fighter->facing;
        fighter->before = fighter->at;
    }
    if (!outcome->broke && !outcome->grabbed)
        return;
    fighter_interrupt(step, fighter);
    fighter->hitstop = fighter->velocity.x = fighter->knockback = fighter->warp.ticks = 0;
    if (outcome->broke) {
        fighter_enter(fighter, STATE_THROW_BREAK, throws->break_stun);
        outcome_push(fighter, int_sign(outcome->parted) * throws->break_push, throws->break_stun);
    } else {
        fighter_enter(fighter, STATE_THROWN, throws->break_ticks + 1);
        fighter->push_left = fighter->push_ticks = 0;
        fighter->hold = outcome->hold;
    }
}

static void outcome_apply(Step *step, Fighter *fighter, const Outcome *outcome)
{
    if (!fighter_stands(fighter))
        return; /* its projectile outlived it */
    outcome_credit_attacker(step, fighter, outcome);
    outcome_wound(step, fighter, outcome);
    if (outcome->frozen) /* a light blow must not cut short a heavy one's hitstop, or a hold */
        fighter->hitstop = int_max(outcome->hitstop, step->rules->general ? fighter->hitstop : 0);
    if (step->rules->general)
        outcome_grapple(step, fighter, outcome);

    if (!fighter_stands(fighter)) {
        outcome_mark_lethal(step->events, fighter_index(step, fighter));
        fighter_knock_out(step, fighter);
        outcome_send(fighter, outcome, outcome->reaction);
        return;
    }
    if (!outcome->grabbed)
        outcome_react(step, fighter, outcome);
    if (outcome->hit)
        fighter->chain = (Chain){ 0 };
    if (outcome->hit && fighter_kind(step->rules, fighter)->meter.lost_on_hit)
        fighter->meter = 0;
    else
        meters_gain(step, fighter, outcome->meter);
}

SELDOM static void outcomes_apply_each(Step *step, const Outcomes *outcomes)
{
    Fighter *fighters = step->world->fighters;
    for (int i = 0; i < step->world->fighter_count; i++) {
        if (outcomes->touched & 1 << i)
            outcome_apply(step, &fighters[i], &outcomes->of[i]);
    }
    /* Last, since a move that starts may look at the others. */
    for (int i = 0; step->rules->general && i < step->world->fighter_count; i++) {
        if ((outcomes->touched & 1 << i) && outcomes->of[i].answers && fighters[i].move != NONE)
            moves_answer(step, &fighters[i], outcomes->of[i].answer);
    }
}

void outcomes_apply(Step *step, const Outcomes *outcomes)
{
    if (outcomes->touched)
        outcomes_apply_each(step, outcomes);
}
