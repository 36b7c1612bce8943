#include "sim/interrupt.h"

#include "base/state.h"
#include "sim/command.h"
#include "sim/fighter.h"
#include "sim/guard.h"
#include "sim/stages.h"

void fighter_interrupt(Step *step, Fighter *fighter)
{
    if (fighter->move != NONE)
        stages_stop(step, fighter);
    guard_drop(step, fighter);
    fighter_clear_buffer(fighter);
    fighter->hold = (Hold){ 0 };
}

void fighter_knock_out(Step *step, Fighter *fighter)
{
    fighter_interrupt(step, fighter);
    fighter_enter(fighter, STATE_KO, step->rules->timing.ko_frames);
    fighter->hp = 0;
    fighter->knockdown = (Knockdown){ 0 };
    fighter->velocity.x = 0;
    fighter->warp.ticks = 0;
    fighter_event(step, EVENT_KO, fighter);
    step->knockout = true;
}
