/* What one tick's contacts add up to for each fighter. Each part is a sum, a maximum or a flag,
 * so the order in which contacts are found cannot matter. */
#ifndef SIM_OUTCOME_H
#define SIM_OUTCOME_H

#include "sim/step.h"

typedef struct {
    /* As a target. */
    int32_t damage;
    int32_t hits;
    int32_t juggle;
    Hundredths drain;
    Hundredths block_cost;
    Ticks reaction;
    Ticks block_stun;
    Ticks stun; /* from a combo, a parry or a shield that gave way */
    Ticks floor;
    Point knockback;
    Fixed push;
    Fixed block_push;
    int32_t stagger;
    Point launch;   /* from its own explosion */
    int32_t answer; /* the move that its counter starts, if it `answers` */
    Hold hold;      /* if it is `grabbed` */
    Fixed carried;  /* to its thrower's other side */
    bool hit;
    bool thrown;
    bool knocked_down;
    bool stays_down;
    bool blasted;
    bool blocked;
    bool guarded;
    bool parried;  /* it parried something */
    bool provoked; /* its shield turned a blow */
    bool answers;
    bool grabbed;

    /* As either. */
    bool frozen;
    bool turned;    /* by a throw that swaps sides */
    bool broke;     /* a throw that it was in */
    int32_t parted; /* the way that the break sends it */
    Ticks hitstop;
    int32_t meter;

    /* As an attacker. */
    bool landed;
    bool landed_punch;
    bool spent_enhanced;
    int32_t contact;
    int32_t struck;
    Fixed recoil; /* from a victim at the wall */
    Ticks recoil_ticks;
} Outcome;

typedef struct {
    int32_t touched; /* a bit for each fighter whose Outcome is in use */
    Outcome of[MAX_FIGHTERS];
} Outcomes;

static inline Outcome *outcome_of(Outcomes *outcomes, int32_t fighter)
{
    if (!(outcomes->touched & 1 << fighter)) {
        outcomes->touched |= 1 << fighter;
        outcomes->of[fighter] = (Outcome){ 0 };
    }
    return &outcomes->of[fighter];
}

static inline int32_t outcome_struck(const Outcomes *outcomes, int32_t fighter)
{
    return outcomes->touched & 1 << fighter ? outcomes->of[fighter].struck : 0;
}

static inline void outcome_freeze(Outcome *outcome, Ticks ticks)
{
    outcome->frozen = true;
    outcome->hitstop = int_max(outcome->hitstop, ticks);
}

void outcomes_apply(Step *step, const Outcomes *outcomes);

#endif
