/* One decision of a CPU: what it perceives, and the ways in which it can answer. */
#ifndef AI_DECISION_H
#define AI_DECISION_H

#include "ai/cpu.h"
#include "ai/kit.h"
#include "sim/query.h"

typedef enum {
    PLAN_NONE,
    PLAN_ATTACK, /* walk into a move's range and use it */
    PLAN_GUARD,
    PLAN_SPACE,
    PLAN_RETREAT,
    PLAN_LEAP,
    PLAN_ESCAPE, /* jump out of a corner, over the foe */
    PLAN_CHARGE, /* hold a move's button until it is ready or the foe is near */
    PLAN_IDLE,
} PlanKind;

/* `foe` is the foe as the CPU perceives it. While what it is doing is too new to be seen, that is
 * `imagined`: a fighter that has carried on as before. Nothing else of the foe is to be read. */
typedef struct {
    Cpu *cpu;
    const Rules *rules;
    const World *world;
    const Fighter *me;
    const FighterKind *kind;
    const Fighter *foe;
    const FighterKind *foe_kind;
    const Kit *kit;
    const Kit *foe_kit;
    const Threat *threat; /* what it expects of the foe */

    int32_t toward; /* 1 if the foe is to the right, or -1 */
    Fixed gap;      /* from its centre to the foe's near side, as it judges */
    Fixed foe_gap;  /* from the foe's centre to its own near side */
    Fixed closing;  /* the foe's speed toward it */
    Ticks foe_wait; /* for how many more ticks it knows that the foe cannot act */
    Ticks wait;     /* and its own fighter */
    Ticks sees_at;  /* the tick on which to look again, for what it cannot see yet; or NEVER */
    Moment moment;
    Fixed clear; /* how far forward it can go without meeting a projectile */

    Input input;
    bool exact; /* the input is a command's, and presses only what it says */
    Fighter imagined;
} Decision;

/* False if no opponent is left. It takes a new glance. */
bool decision_begin(Decision *decision, Cpu *cpu, const Rules *rules, const World *world);

/* Whether an opponent's projectile, with the wind-up that gave it away, is old enough to see. */
bool decision_sees_shot(const Decision *decision, const Projectile *projectile);

/* The whole world as it perceives it, for looking ahead in. */
void decision_imagine(const Decision *decision, World *world);

static inline bool decision_chance(Decision *decision, int32_t percent)
{
    return rng_below(&decision->cpu->rng, HUNDRED) < percent;
}

static inline int32_t decision_between(Decision *decision, int32_t low, int32_t high)
{
    return low + rng_below(&decision->cpu->rng, high - low + 1);
}

/* The same answer for as long as the occasion, such as the tick that a move began, is the same. */
static inline bool decision_settled_chance(const Decision *decision, int32_t occasion,
                                           int32_t percent)
{
    Rng rng = decision->cpu->salt + (uint32_t)occasion;
    return rng_below(&rng, HUNDRED) < percent;
}

/* Brings the next decision forward, to at most this many ticks from now. */
static inline void decision_again_in(Decision *decision, Ticks ticks)
{
    Cpu *cpu = decision->cpu;
    cpu->next_decision = int_min(cpu->next_decision, decision->world->tick + int_max(1, ticks));
}

/* Whether walking forward until its next decision would take it into a projectile. */
static inline bool decision_is_fenced(const Decision *decision)
{
    return decision->clear != MAX_DISTANCE &&
           decision->clear < decision->kind->walk_speed * decision->cpu->skill.pace;
}

/* Holds left or right: 1 is toward the foe, -1 away, and 0 neither. */
static inline void decision_walk(Decision *decision, int32_t way)
{
    if (way < 0 || (way > 0 && !decision_is_fenced(decision)))
        decision->input.held |= BUTTON_BIT(way * decision->toward > 0 ? BUTTON_RIGHT : BUTTON_LEFT);
}

static inline void decision_tap(Decision *decision, int32_t button)
{
    decision->input.pressed |= BUTTON_BIT(button);
}

static inline bool decision_can_dash(const Decision *decision)
{
    return decision->kind->dashes && decision->me->dash_ready <= decision->world->tick &&
           !decision->me->airborne;
}

static inline const Move *decision_move(const Decision *decision, int32_t slot)
{
    return &decision->rules->moves[decision->kind->first_move + slot];
}

/* Whether its inputs so far, and then the move's command, would be read as that move. */
bool decision_spells(const Decision *decision, int32_t slot);

/* Whether its command, entered now, would start this move. */
static inline bool decision_can_use(const Decision *decision, int32_t slot)
{
    const Cpu *cpu = decision->cpu;
    if (!fighter_can_start(decision->rules, decision->world, decision->me,
                           decision->kind->first_move + slot))
        return false;
    const KitMove *known = &decision->kit->moves[slot];
    if (decision->clear != MAX_DISTANCE && known->lunge > int_max(0, decision->clear))
        return false;
    if (known->flags & KIT_STORED)
        return decision_spells(decision, slot);
    return decision->world->tick >= cpu->muddled_until || slot != cpu->muddled;
}

/* The same for a move that it would first walk up to, whatever range that needs. */
static inline bool decision_can_plan(const Decision *decision, int32_t slot)
{
    const Move *move = decision_move(decision, slot);
    if (move->within != 0 && move->cost == 0 && move->cooldown == 0)
        return decision->me->stamina >= move->stamina;
    return decision_can_use(decision, slot);
}

/* In how many ticks a move would start. */
static inline Ticks decision_delay(const Decision *decision, const KitMove *known)
{
    return int_max(decision->wait, known->lead);
}

/* How far it can back away before the wall. */
static inline Fixed decision_room(const Decision *decision)
{
    const Fixed x = decision->me->at.x;
    return decision->toward > 0 ? x - decision->world->left : decision->world->right - x;
}

static inline Fixed decision_foe_room(const Decision *decision)
{
    const Fixed x = decision->foe->at.x;
    return decision->toward > 0 ? decision->world->right - x : x - decision->world->left;
}

/* Its record of its latest moves, with one more. */
static inline uint64_t decision_thrown_with(const Cpu *cpu, int32_t slot)
{
    return cpu->thrown << SLOT_BITS | (uint64_t)slot;
}

/* The move, to start as soon as it can. */
RouteLink decision_link(const Decision *decision, int32_t slot);

/* Begins to enter a move, and drops the plan. */
void decision_perform(Decision *decision, const RouteLink *link);

/* The same from a slot. It is false, and nothing is pressed, if another move would come out. */
bool decision_use(Decision *decision, int32_t slot);

/* Raises whatever defence its fighter has against that kind of blow. False if it has none now. */
bool decision_guard(Decision *decision, BlowGuard guard);

/* Holds the direction of its fighter's charge, if it has one. */
void decision_store_charge(Decision *decision, bool may_crouch);

#endif
