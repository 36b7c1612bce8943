/* Entering and running the stages of a move, and the warps that carry a fighter. */
#ifndef SIM_STAGES_H
#define SIM_STAGES_H

#include "sim/move_rules.h"
#include "sim/step.h"

static inline void warp_start(Fighter *fighter, Warp warp, int32_t target)
{
    fighter->warp = warp;
    fighter->warp_target = target;
}

/* Sets this tick's velocity, or ends the warp if it has arrived. */
void warp_aim(Step *step, Fighter *fighter);

/* `stage` indexes Rules.stages, and belongs to the fighter's move. */
void stages_start(Step *step, Fighter *fighter, int32_t stage);

bool stages_has_next(const Rules *rules, const Fighter *fighter);

/* Starts the cooldown and forgets the move, however it ended. */
void stages_stop(Step *step, Fighter *fighter);

/* What a stage does on a frame of its own choosing. */
void stages_cue(Step *step, Fighter *fighter, const Stage *stage);

Event *stages_event(Step *step, EventType type, const Fighter *fighter, int32_t move);

#endif
