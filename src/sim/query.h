/* Questions about a world, answered one way for the step, the view, bots and the lab. */
#ifndef SIM_QUERY_H
#define SIM_QUERY_H

#include "base/state.h"
#include "sim/world.h"

/* On its feet and in the fight. */
static inline bool fighter_stands(const Fighter *fighter)
{
    return fighter->hp > 0;
}

/* Nothing holds it. A timed guard holds a fighter only until it does something else. */
static inline bool fighter_is_free(const Fighter *fighter)
{
    return fighter->length == 0 && fighter->hitstop == 0;
}

/* A timed guard has a length, but any fresh press ends it. */
static inline bool fighter_is_in_timed_guard(const Rules *rules, const Fighter *fighter)
{
    return fighter->state == STATE_BLOCK && fighter_kind(rules, fighter)->guard == GUARD_TIMED;
}

static inline bool fighter_is_reeling(const Fighter *fighter)
{
    return fighter->state >= STATE_HIT && fighter->state <= STATE_KNOCKBACK;
}

/* A hit hurts it, but neither stops nor moves it. */
static inline bool fighter_is_armoured(const Rules *rules, const Fighter *fighter)
{
    return fighter_kind(rules, fighter)->poise ||
           (fighter->state == STATE_ATTACK && rules->stages[fighter->stage].armoured);
}

/* After a step: in how many ticks it can act, 1 meaning the next. A fall may make it longer. */
static inline Ticks fighter_ticks_until_free(const Fighter *fighter)
{
    return fighter->hitstop + int_max(1, fighter->length - fighter->frame);
}

static inline Box fighter_hurtbox(const Rules *rules, const Fighter *fighter)
{
    const FighterKind *kind = fighter_kind(rules, fighter);
    const Fixed height = fighter->state == STATE_CROUCH ? kind->crouch_height : kind->height;
    return (Box){ fighter->at.x - kind->radius, fighter->at.x + kind->radius, fighter->at.y,
                  fighter->at.y + height };
}

static inline Point fighter_chest(const Rules *rules, const Fighter *fighter)
{
    return (Point){ fighter->at.x, fighter->at.y + fighter_kind(rules, fighter)->height * 2 / 3 };
}

/* Whether hits pass through it on that tick. */
bool fighter_is_immune(const Fighter *fighter, Ticks tick);

static inline bool fighter_can_be_hurt(const World *world, const Fighter *victim)
{
    return world->phase == PHASE_FIGHT && !fighter_is_immune(victim, world->tick);
}

/* Whether anything that this fighter owns can hurt that one now. */
static inline bool fighter_can_hurt(const World *world, const Fighter *owner, const Fighter *victim)
{
    return owner->team != victim->team && fighter_can_be_hurt(world, victim);
}

/* The move that an attack button would start from here, or NONE. */
static inline int32_t fighter_move_for(const Rules *rules, const Fighter *fighter, int32_t button)
{
    return fighter_kind(rules, fighter)
        ->move_for[fighter->form][fighter->airborne][button - BUTTON_A1];
}

/* Ticks from the next one until one of its own moves is off cooldown. */
static inline Ticks fighter_cooldown(const Rules *rules, const World *world, const Fighter *fighter,
                                     int32_t move)
{
    const Ticks ready = fighter->move_ready[move - fighter_kind(rules, fighter)->first_move];
    return int_max(0, ready - world->tick);
}

/* Whether a move of its own is what its button means here, is off cooldown and affordable. */
static inline bool fighter_can_start(const Rules *rules, const World *world, const Fighter *fighter,
                                     int32_t move)
{
    return fighter->stamina >= rules->moves[move].stamina &&
           fighter_cooldown(rules, world, fighter, move) == 0 &&
           fighter_move_for(rules, fighter, rules->moves[move].button) == move;
}

typedef enum {
    GUARD_DOWN,
    GUARD_BLOCKING,
    GUARD_PARRYING,
    GUARD_GUARDING,
    GUARD_RECOVERING
} GuardPhase;

GuardPhase fighter_guard_phase(const Rules *rules, const Fighter *fighter);

/* The nearest standing opponent, or NULL. Of two as near, the one that it faces. */
const Fighter *fighter_target(const World *world, const Fighter *fighter);
const Fighter *fighter_target_among(const Fighter fighters[], int count, const Fighter *fighter);

/* Between its stage's first and last active frames. */
static inline bool fighter_is_striking(const Fighter *fighter)
{
    return fighter->frame <= fighter->last_active && fighter->frame >= fighter->strike &&
           fighter->state == STATE_ATTACK;
}

/* Its frame as today's rules count it, which differs if a reload has moved the hit frame. */
static inline Ticks fighter_stage_frame(const Rules *rules, const Fighter *fighter)
{
    return fighter->frame - fighter->strike + rules->stages[fighter->stage].strike;
}

/* Whether one of its stage's hitboxes, counted from 0, is out on this frame. */
bool fighter_hitbox_is_out(const Rules *rules, const Fighter *fighter, int32_t hitbox);

/* Its stage counted within its move, and whether that is one of the charged ones. */
int32_t fighter_stage_number(const Rules *rules, const Fighter *fighter);
bool fighter_is_charged(const Rules *rules, const Fighter *fighter);

/* The stage that a charging fighter would start if it let go now. */
int32_t fighter_release_stage(const Rules *rules, const Fighter *fighter);

/* How many of its kind's phase healths it has fallen below. */
int32_t fighter_boss_phase(const Rules *rules, const Fighter *fighter);

/* Where the fighter's aim mark lies, on the ground and within the walls. */
Point fighter_aim_mark(const Rules *rules, const World *world, const Fighter *fighter);

/* The team that won a match that is over, or NONE for a draw. */
int32_t world_match_winner(const World *world);

#endif
