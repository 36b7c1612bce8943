/* What one tick's contacts add up to for each fighter. Each part is a sum, a maximum or a flag,
 * so the order in which contacts are found cannot matter. */
#ifndef SIM_OUTCOME_H
#define SIM_OUTCOME_H

#include "sim/step.h"

typedef struct {
    /* As a target. */
    int32_t damage;
    Hundredths block_cost;
    Ticks reaction;
    Ticks stun; /* from a combo, a parry or a shield that gave way */
    Point knockback;
    Fixed push;
    int32_t stagger;
    Point launch; /* from its own explosion */
    bool hit;
    bool knocked_down;
    bool blasted;
    bool blocked;
    bool guarded;
    bool parried;  /* it parried something */
    bool provoked; /* its shield turned a blow */
    bool frozen;

    /* As an attacker. */
    bool landed;
    bool landed_punch;
    bool spent_enhanced;
    int32_t meter;
    int32_t struck;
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

void outcomes_apply(Step *step, const Outcomes *outcomes);

#endif
