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

static inline bool fighter_is_in_hit_stun(const Fighter *fighter)
{
    return fighter->state >= STATE_HIT && fighter->state <= STATE_KNOCKBACK;
}

/* In hit stun, in a throw, or on its way from the floor to its feet. */
static inline bool fighter_is_reeling(const Fighter *fighter)
{
    return fighter_is_in_hit_stun(fighter) || fighter->state >= STATE_THROWN;
}

static inline bool fighter_is_crouching(const Fighter *fighter)
{
    const int32_t low_states =
        1 << STATE_BLOCK | 1 << STATE_ATTACK | 1 << STATE_CHARGE | 1 << STATE_HIT;
    return fighter->state == STATE_CROUCH ||
           (fighter->crouched && !fighter->airborne && (low_states & 1 << fighter->state));
}

/* The next of its stage's windows of a kind that is open on this frame; the first after NULL. */
const Window *fighter_window(const Rules *rules, const Fighter *fighter, WindowKind kind,
                             const Window *after);

/* NOLINTBEGIN(bugprone-macro-parentheses): `window` is a name that it declares */
#define EACH_WINDOW(window, rules, fighter, kind)                                                  \
    for (const Window *window = fighter_window(rules, fighter, kind, NULL); window;                \
         window = fighter_window(rules, fighter, kind, window))
/* NOLINTEND(bugprone-macro-parentheses) */

bool fighter_has_armour_left(const Rules *rules, const Fighter *fighter);

/* A hit hurts it, but neither stops nor moves it. */
static inline bool fighter_is_armoured(const Rules *rules, const Fighter *fighter)
{
    return fighter_kind(rules, fighter)->poise ||
           (fighter->state == STATE_ATTACK &&
            (rules->stages[fighter->stage].armoured || fighter_has_armour_left(rules, fighter)));
}

/* The frame of its present state on which it could act, were a knockdown all one state. */
static inline Ticks fighter_free_frame(const Fighter *fighter)
{
    return fighter->length + fighter->knockdown.floor + fighter->knockdown.rise;
}

/* After a step: in how many ticks it can act, 1 meaning the next. A fall may make it longer. */
static inline Ticks fighter_ticks_until_free(const Fighter *fighter)
{
    return fighter->hitstop + int_max(1, fighter_free_frame(fighter) - fighter->frame);
}

/* Its body. A move may add limbs to it, or replace it: see fighter_hurtboxes. */
static inline Box fighter_hurtbox(const Rules *rules, const Fighter *fighter)
{
    const FighterKind *kind = fighter_kind(rules, fighter);
    const Fixed height = fighter_is_crouching(fighter) ? kind->crouch_height : kind->height;
    return (Box){ fighter->at.x - kind->hurt_radius, fighter->at.x + kind->hurt_radius,
                  fighter->at.y, fighter->at.y + height };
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

/* The move on an attack button alone, from here, or NONE. */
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

/* Whether it has the meter, the range and the room for another projectile that a move needs. */
bool fighter_meets_conditions(const Rules *rules, const World *world, const Fighter *fighter,
                              const Move *move);

/* Whether a move of its own is off cooldown and its conditions are met. */
static inline bool fighter_is_ready(const Rules *rules, const World *world, const Fighter *fighter,
                                    int32_t move)
{
    return fighter_cooldown(rules, world, fighter, move) == 0 &&
           (!rules->moves[move].conditional ||
            fighter_meets_conditions(rules, world, fighter, &rules->moves[move]));
}

/* Whether a move of its own has a command here, is ready, and can be paid for. */
static inline bool fighter_can_start(const Rules *rules, const World *world, const Fighter *fighter,
                                     int32_t move)
{
    return fighter->stamina >= rules->moves[move].stamina &&
           (rules->moves[move].places & move_place(fighter->form, fighter->airborne)) &&
           fighter_is_ready(rules, world, fighter, move);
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

/* Past its move's last active frame, and unable to act on the next tick. */
static inline bool fighter_is_recovering(const Fighter *fighter)
{
    return fighter->state == STATE_ATTACK && fighter->frame >= fighter->last_active &&
           fighter_ticks_until_free(fighter) > 1;
}

/* Its frame as today's rules count it, which differs if a reload has moved the hit frame. */
static inline Ticks fighter_stage_frame(const Rules *rules, const Fighter *fighter)
{
    return fighter->frame - fighter->strike + rules->stages[fighter->stage].strike;
}

/* One of its stage's, counted from 0. */
static inline const Hitbox *fighter_hitbox(const Rules *rules, const Fighter *fighter,
                                           int32_t hitbox)
{
    return &rules->hitboxes[rules->stages[fighter->stage].first_hitbox + hitbox];
}

/* The bit of Fighter.struck that stands for a hitbox having met a fighter. */
static inline int32_t hitbox_pair(const Hitbox *hitbox, int32_t victim)
{
    return 1 << (hitbox->hit * MAX_FIGHTERS + victim);
}

/* Whether one of its stage's hitboxes, counted from 0, is out on this frame. */
bool fighter_hitbox_is_out(const Rules *rules, const Fighter *fighter, int32_t hitbox);

/* Its stage counted within its move, and whether that is one of the charged ones. */
static inline int32_t fighter_stage_number(const Rules *rules, const Fighter *fighter)
{
    return fighter->stage == NONE ? 0 : rules->stages[fighter->stage].number;
}

static inline bool fighter_is_charged(const Rules *rules, const Fighter *fighter)
{
    return fighter->stage != NONE && fighter->stage - fighter_stage_number(rules, fighter) !=
                                         rules->moves[fighter->move].first_stage;
}

/* The stage that a charging fighter would start if it let go now. */
int32_t fighter_release_stage(const Rules *rules, const Fighter *fighter);

/* How many of its kind's phase healths it has fallen below. */
int32_t fighter_boss_phase(const Rules *rules, const Fighter *fighter);

/* Where the fighter's aim mark lies, on the ground and within the walls. */
Point fighter_aim_mark(const Rules *rules, const World *world, const Fighter *fighter);

/* The team that won a match that is over, or NONE for a draw. */
int32_t world_match_winner(const World *world);

#endif
