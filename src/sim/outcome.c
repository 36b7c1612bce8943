#include "sim/outcome.h"

#include "sim/chain.h"
#include "sim/enemy.h"
#include "sim/fighter.h"
#include "sim/guard.h"
#include "sim/interrupt.h"
#include "sim/meters.h"
#include "sim/move_rules.h"
#include "sim/query.h"

static void outcome_credit_attacker(Step *step, Fighter *fighter, const Outcome *outcome)
{
    fighter->struck |= outcome->struck;
    /* A punch that finds a second victim on a later frame is still one hit of the chain. */
    if (outcome->landed_punch && !fighter->landed)
        fighter->chain = chain_extended(step->rules, fighter, step->world->tick);
    fighter->landed |= outcome->landed;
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

static void outcome_throw(Fighter *fighter, const Outcome *outcome, Ticks ticks)
{
    fighter->velocity.x = 0;
    outcome_launch(fighter, outcome->knockback);
    fighter->push_left = outcome->push;
    fighter->push_ticks = int_max(1, ticks - 1);
}

/* Holds a fighter for at least that long: nothing shortens a reaction that is running. */
static void outcome_reel(Step *step, Fighter *fighter, FighterState state, Ticks ticks)
{
    const Ticks left = fighter_is_reeling(fighter) ? fighter->length - fighter->frame : 0;
    fighter_interrupt(step, fighter);
    fighter->velocity.x = 0;
    if (fighter->state != STATE_STUNNED || left < ticks)
        fighter_enter(fighter, state, int_max(ticks, left));
}

static void outcome_flinch(Step *step, Fighter *fighter, const Outcome *outcome, Ticks stun)
{
    const Ticks ticks = int_max(outcome->reaction, stun);
    const bool flies = fighter->airborne || outcome->knockback.y > 0 || outcome->knocked_down;
    const FighterState hurt = flies ? STATE_KNOCKBACK : STATE_HIT;
    outcome_reel(step, fighter, stun > 0 ? STATE_STUNNED : hurt, ticks);
    outcome_throw(fighter, outcome, ticks);
    fighter->downed = outcome->knocked_down && fighter->state == STATE_KNOCKBACK;
}

/* Returns how long the strain on its block, or on its stun meter, stuns it. */
static Ticks outcome_strain(Step *step, Fighter *fighter, const Outcome *outcome)
{
    const FighterKind *kind = fighter_kind(step->rules, fighter);
    Ticks stun = 0;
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
        fighter_enter(fighter, STATE_BLOCK, rules->timing.block_frames);
        fighter->velocity.x = 0;
    } else if (outcome->provoked && counter != NONE && fighter->move != counter) {
        fighter->buffered = rules->moves[counter].button;
    }
}

static void outcome_react(Step *step, Fighter *fighter, const Outcome *outcome)
{
    const Ticks stun = int_max(outcome->stun, outcome_strain(step, fighter, outcome));
    const bool moved = outcome->hit && !fighter_is_armoured(step->rules, fighter);
    if (moved && outcome->reaction == 0 && stun == 0)
        outcome_throw(fighter, outcome, 0); /* a blow with no stun interrupts nothing */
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

static void outcome_apply(Step *step, Fighter *fighter, const Outcome *outcome)
{
    if (!fighter_stands(fighter))
        return; /* its projectile outlived it */
    outcome_credit_attacker(step, fighter, outcome);
    outcome_wound(step, fighter, outcome);
    if (outcome->frozen)
        fighter->hitstop = step->rules->timing.hitstop_frames;

    if (!fighter_stands(fighter)) {
        outcome_mark_lethal(step->events, fighter_index(step, fighter));
        fighter_knock_out(step, fighter);
        outcome_throw(fighter, outcome, outcome->reaction);
        return;
    }
    outcome_react(step, fighter, outcome);
    if (outcome->hit) {
        fighter->chain = (Chain){ 0 };
        fighter->meter = 0;
    } else {
        meters_gain(step, fighter, outcome->meter);
    }
}

SELDOM static void outcomes_apply_each(Step *step, const Outcomes *outcomes)
{
    for (int i = 0; i < step->world->fighter_count; i++) {
        if (outcomes->touched & 1 << i)
            outcome_apply(step, &step->world->fighters[i], &outcomes->of[i]);
    }
}

void outcomes_apply(Step *step, const Outcomes *outcomes)
{
    if (outcomes->touched)
        outcomes_apply_each(step, outcomes);
}
