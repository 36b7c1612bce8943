#include "sim/fighter.h"

#include "sim/guard.h"
#include "sim/moves.h"

void fighter_place(const Rules *rules, Fighter *fighter, int32_t kind, int32_t team, Point at)
{
    *fighter = (Fighter){
        .kind = kind,
        .team = team,
        .frame = -1, /* its first tick is frame 0 */
        .move = NONE,
        .stage = NONE,
        .strike = NONE,
        .last_active = NONE,
        .buffered = NONE,
        .at = at,
        .before = at,
        .facing = at.x > 0 ? -1 : 1,
        .warp_target = NONE,
        .hp = rules->fighters[kind].hp,
        .stamina = rules->fighters[kind].stamina,
        .mind = { .last_choice = NONE, .last_roll = NONE },
    };
}

void fighter_face_target(const World *world, Fighter *fighter)
{
    fighter_face(fighter, fighter_target(world, fighter));
}

void fighter_interrupt(Step *step, Fighter *fighter)
{
    if (fighter->move != NONE)
        moves_stop(step, fighter);
    guard_drop(step, fighter);
    fighter->buffered = NONE;
    fighter->kept = 0;
}

void fighter_knock_out(Step *step, Fighter *fighter)
{
    fighter_interrupt(step, fighter);
    fighter_enter(fighter, STATE_KO, step->rules->timing.ko_frames);
    fighter->hp = 0;
    fighter->velocity.x = 0;
    fighter->warp.ticks = 0;
    fighter_event(step, EVENT_KO, fighter);
    step->knockout = true;
}

Event *fighter_event(Step *step, EventType type, const Fighter *fighter)
{
    Event *event = events_add(step->events, type, NONE, fighter_index(step, fighter));
    event->at = fighter_chest(step->rules, fighter);
    return event;
}
