#include "sim/stages.h"

#include "base/state.h"
#include "sim/fighter.h"
#include "sim/query.h"
#include "sim/warp.h"

Event *stages_event(Step *step, EventType type, const Fighter *fighter, int32_t move)
{
    Event *event = events_add(step->events, type, fighter_index(step, fighter), NONE);
    event->move = (int16_t)move;
    event->at = fighter->at;
    return event;
}

void stages_cue(Step *step, Fighter *fighter, const Stage *stage)
{
    if (stage->turns)
        fighter_face_target(step->world, fighter);
    if (stage->warp.ticks != 0 && fighter->frame == stage->warp.frame)
        warp_start(fighter, stage->warp, NONE);
}

void stages_start(Step *step, Fighter *fighter, int32_t stage)
{
    const Rules *rules = step->rules;
    const Stage *started = &rules->stages[stage];
    fighter_enter(fighter, STATE_ATTACK, started->length);
    fighter->stage = stage;
    fighter->strike = started->strike;
    fighter->last_active = started->last_active;
    fighter->struck = 0;
    fighter->landed = false;
    if (started->lunge.y != 0) {
        fighter->velocity.y = started->lunge.y;
        fighter->airborne = true;
    }
    stages_cue(step, fighter, started);

    Event *event = stages_event(step, EVENT_START, fighter, fighter->move);
    event->stage = (int16_t)fighter_stage_number(rules, fighter);
    if (event->stage == 0)
        event->effect = (int16_t)rules->moves[fighter->move].effect;
}

bool stages_has_next(const Rules *rules, const Fighter *fighter)
{
    const Move *move = &rules->moves[fighter->move];
    return fighter_stage_number(rules, fighter) + 1 <
           (fighter_is_charged(rules, fighter) ? move->charged_stage_count : move->stage_count);
}

void stages_stop(Step *step, Fighter *fighter)
{
    const Rules *rules = step->rules;
    const int32_t own = fighter->move - fighter_kind(rules, fighter)->first_move;
    fighter->move_ready[own] = step->world->tick + rules->moves[fighter->move].cooldown;
    if (!fighter->landed)
        fighter->chain = (Chain){ 0 };
    fighter->move = NONE;
    fighter->stage = NONE;
    fighter->strike = NONE;
    fighter->last_active = NONE;
}
