#include "sim/fighter.h"

#include "sim/query.h"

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

Event *fighter_event(Step *step, EventType type, const Fighter *fighter)
{
    Event *event = events_add(step->events, type, NONE, fighter_index(step, fighter));
    event->at = fighter_chest(step->rules, fighter);
    return event;
}
