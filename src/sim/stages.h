/* Entering and leaving a move's stages: what moves, behaviours and interruptions are built on. */
#ifndef SIM_STAGES_H
#define SIM_STAGES_H

#include "sim/move_rules.h"
#include "sim/step.h"

/* `stage` indexes Rules.stages, and belongs to the fighter's move. */
void stages_start(Step *step, Fighter *fighter, int32_t stage);

bool stages_has_next(const Rules *rules, const Fighter *fighter);

/* Starts the cooldown and forgets the move, however it ended. */
void stages_stop(Step *step, Fighter *fighter);

/* What a stage does on a frame of its own choosing. */
void stages_cue(Step *step, Fighter *fighter, const Stage *stage);

Event *stages_event(Step *step, EventType type, const Fighter *fighter, int32_t move);

#endif
