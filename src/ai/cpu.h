/* A CPU player: it looks at the world and answers with an ordinary input. */
#ifndef AI_CPU_H
#define AI_CPU_H

#include "ai/habits.h"
#include "ai/skill.h"
#include "ai/spec.h"
#include "measure/route.h"

/* What a CPU has set out to do. */
typedef struct {
    int32_t kind; /* PlanKind */
    Ticks until;
    int32_t slot; /* of the move that it means to use */
    Fixed margin; /* how much nearer or further than needed it means to stand */
    int32_t expects_guard;
    int32_t moment; /* in which it was made */

    /* For judging it when the next is made. */
    int32_t intent; /* or NONE */
    int32_t used;   /* the slot of the move that came of it, or NONE */
    int32_t foe_hp; /* when that was used */
    int32_t lead;   /* in health, as it was then */
} Plan;

/* Its last look at its target. */
typedef struct {
    int32_t foe; /* index into World.fighters */
    Ticks tick;
    Fixed x;
    Fixed speed;
    Hundredths stamina;
    int32_t stance; /* the last FighterState that it saw it rest in */
    int32_t crouched;
    Ticks move_start; /* of the last move that it saw */
    Ticks takeoff;    /* the tick on which it left the ground, or NONE */
} Glance;

/* Flat, and saved by a copy. Only ai/ looks past `spec`. */
typedef struct {
    int32_t seat; /* index into World.fighters */
    CpuSpec spec;
    Rng rng;
    Rng salt; /* for chances that are settled once, however often they are asked about */
    Skill skill;

    Input input;
    Ticks wakes; /* until then it repeats its input, unless its fighter enters a new state */
    Ticks next_decision;
    Ticks next_reflex; /* the same while its fighter is busy */
    Ticks last_decision;
    int32_t held;  /* Buttons */
    int32_t keeps; /* those that it has pressed and holds on to, for a move that lets them go */
    Plan plan;
    Glance glance;
    uint64_t thrown;   /* SLOT_BITS for each of its latest moves, the latest lowest */
    Ticks last_attack; /* the tick of its latest move */

    RouteLink act;   /* the move that it is entering; or its `move` is NONE */
    int32_t muddled; /* the slot of a move that its last inputs would turn into another */
    Ticks muddled_until;
    int32_t sure;       /* its move was started on a foe that could not block it */
    int32_t contact;    /* its fighter's, as last noticed */
    Ticks contact_tick; /* the first of its string, or NONE */
    int32_t followed;   /* stands for the hit that it last tried to follow up */

    int32_t neutral_worth; /* of attacking, when it last weighed that on even terms */

    Habits habits;
} Cpu;

/* Seats count from 0, and the level runs from 0 to CPU_TOP_LEVEL. Seats may share a seed. */
void cpu_start(Cpu *cpu, int32_t seat, int32_t level, CpuStyle style, uint64_t seed);

/* Call it once before each step. The rules, and the seat's fighter, may change between calls.
 * For an enemy that chooses for itself it gives nothing. */
Input cpu_input(Cpu *cpu, const Rules *rules, const World *world);

#endif
