/* The timed guard: one press, then a parry, a guard and a recovery. */
#ifndef SIM_GUARD_H
#define SIM_GUARD_H

#include "sim/step.h"

/* Starts it, if the fighter has one and it is ready. */
bool guard_try(Step *step, Fighter *fighter);

/* Whether the fighter is in its guard and has pressed for some other action. */
bool guard_yields(const Step *step, const Fighter *fighter, Input input);

/* Starts the cooldown now if a guard is being cut short. The caller gives the next state. */
void guard_drop(Step *step, Fighter *fighter);

void guard_take_hit(Step *step, Fighter *fighter);
void guard_parry(Fighter *fighter);

#endif
