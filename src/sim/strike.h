/* Judges one contact against the fighters as they stand, and changes neither of them. */
#ifndef SIM_STRIKE_H
#define SIM_STRIKE_H

#include "sim/outcome.h"

typedef struct {
    int32_t by;
    int32_t to;
    int32_t move;
    Blow blow;     /* its knockback and push point the way that they act in the world */
    int64_t force; /* base damage in ten-thousandths x power in hundredths */
    int32_t side;  /* that it comes from: -1 the target's left, 1 its right, 0 dead centre */
    bool from_above;
    int32_t flags; /* HIT_BLAST or HIT_PROJECTILE; neither for a hitbox */
    Point at;
} Strike;

/* A blow at full strength that travels in a direction, -1 or 1. */
Strike strike_new(const Step *step, int32_t by, int32_t to, const Blow *blow, int32_t direction);

/* Its ATTACK_ bits. */
int32_t strike_class(const Step *step, const Strike *strike);

Event *strike_event(Step *step, EventType type, const Strike *strike);

/* Returns whether it was parried. */
bool strike_judge(Step *step, const Strike *strike, Outcomes *outcomes);

#endif
