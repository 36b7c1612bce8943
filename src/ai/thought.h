/* One thought of a CPU: what it perceives, and the ways in which it can answer. */
#ifndef AI_THOUGHT_H
#define AI_THOUGHT_H

#include "ai/cpu.h"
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

/* A foe's move is in `foe` from its first tick, so ask `sees` before reading its state. */
typedef struct {
    Cpu *cpu;
    const Rules *rules;
    const World *world;
    const Fighter *me;
    const FighterKind *kind;
    const Fighter *foe;
    const FighterKind *foe_kind;

    int32_t toward; /* 1 if the foe is to the right, or -1 */
    Fixed gap;      /* from its centre to the foe's near side, as it judges */
    Fixed foe_gap;  /* from the foe's centre to its own near side */
    Fixed closing;  /* the foe's speed toward it */
    bool sees;      /* the foe has been in its state long enough to be seen */
    Ticks foe_wait; /* for how many more ticks it knows that the foe cannot act */
    Moment moment;

    Input input;
} Thought;

/* False if no opponent is left. It takes a new glance. */
bool thought_begin(Thought *thought, Cpu *cpu, const Rules *rules, const World *world);

static inline bool thought_chance(Thought *thought, int32_t percent)
{
    return rng_below(&thought->cpu->rng, HUNDRED) < percent;
}

static inline int32_t thought_between(Thought *thought, int32_t low, int32_t high)
{
    return low + rng_below(&thought->cpu->rng, high - low + 1);
}

/* The same answer for as long as the occasion, such as the tick that a move began, is the same. */
static inline bool thought_settled_chance(const Thought *thought, int32_t occasion, int32_t percent)
{
    Rng rng = thought->cpu->salt + (uint32_t)occasion;
    return rng_below(&rng, HUNDRED) < percent;
}

/* Brings the next thought forward, to at most this many ticks from now. */
static inline void thought_again_in(Thought *thought, Ticks ticks)
{
    Cpu *cpu = thought->cpu;
    cpu->next_thought = int_min(cpu->next_thought, thought->world->tick + int_max(1, ticks));
}

/* Holds left or right: 1 is toward the foe, -1 away, and 0 neither. */
static inline void thought_walk(Thought *thought, int32_t way)
{
    if (way != 0)
        thought->input.held |= BUTTON_BIT(way * thought->toward > 0 ? BUTTON_RIGHT : BUTTON_LEFT);
}

static inline void thought_tap(Thought *thought, int32_t button)
{
    thought->input.pressed |= BUTTON_BIT(button);
}

static inline bool thought_can_dash(const Thought *thought)
{
    return thought->me->dash_ready <= thought->world->tick && !thought->me->airborne;
}

static inline const Move *thought_move(const Thought *thought, int32_t slot)
{
    return &thought->rules->moves[thought->kind->first_move + slot];
}

/* Whether a press now would start this move. */
static inline bool thought_can_use(const Thought *thought, int32_t slot)
{
    return fighter_can_start(thought->rules, thought->world, thought->me,
                             thought->kind->first_move + slot);
}

/* How far it can back away before the wall. */
static inline Fixed thought_room(const Thought *thought)
{
    const Fixed x = thought->me->at.x;
    return thought->toward > 0 ? x - thought->world->left : thought->world->right - x;
}

static inline Fixed thought_foe_room(const Thought *thought)
{
    const Fixed x = thought->foe->at.x;
    return thought->toward > 0 ? thought->world->right - x : x - thought->world->left;
}

/* Its record of its latest moves, with one more. */
static inline int32_t thought_thrown_with(const Cpu *cpu, int32_t slot)
{
    const int32_t older = (1 << SLOT_BITS * (MAX_COMBO_LENGTH - 1)) - 1;
    return (cpu->thrown & older) << SLOT_BITS | slot;
}

/* Starts a move, and drops the plan. */
void thought_use(Thought *thought, int32_t slot);

/* Raises whatever defence its fighter has. False if it has none just now. */
bool thought_guard(Thought *thought);

#endif
