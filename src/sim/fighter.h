/* The changes of state that several parts of the step make to a fighter. */
#ifndef SIM_FIGHTER_H
#define SIM_FIGHTER_H

#include "base/state.h"
#include "sim/step.h"

/* Fresh, standing and facing the middle. */
void fighter_place(const Rules *rules, Fighter *fighter, int32_t kind, int32_t team, Point at);

static inline int32_t fighter_index(const Step *step, const Fighter *fighter)
{
    return (int32_t)(fighter - step->world->fighters);
}

static inline void fighter_enter(Fighter *fighter, FighterState state, Ticks length)
{
    fighter->state = (int32_t)state;
    fighter->frame = 0;
    fighter->length = length;
}

/* For the states of a free fighter, whose frames count on while nothing changes. */
static inline void fighter_stay(Fighter *fighter, FighterState state)
{
    if (fighter->state != (int32_t)state)
        fighter_enter(fighter, state, 0);
}

static inline void fighter_release(Fighter *fighter)
{
    fighter_enter(fighter, fighter->airborne ? STATE_FALL : STATE_IDLE, 0);
}

/* `target` may be NULL. */
static inline void fighter_face(Fighter *fighter, const Fighter *target)
{
    if (target && target->at.x != fighter->at.x)
        fighter->facing = target->at.x > fighter->at.x ? 1 : -1;
}

void fighter_face_target(const World *world, Fighter *fighter);

/* An event that happens to a fighter, placed at its chest. */
Event *fighter_event(Step *step, EventType type, const Fighter *fighter);

#endif
