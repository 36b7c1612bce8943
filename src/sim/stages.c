#include "sim/stages.h"

#include "base/state.h"
#include "sim/fighter.h"
#include "sim/move_rules.h"
#include "sim/query.h"

/* Beyond the target, or on the near side if a wall is in the way. */
static Fixed warp_far_side(const World *world, const Fighter *fighter, const Fighter *target)
{
    const Fixed gap = target->at.x - fighter->at.x;
    const Fixed beyond = -fighter->warp.range * (gap ? int_sign(gap) : fighter->facing);
    const Fixed x = target->at.x + beyond;
    return x >= world->left && x <= world->right ? x : target->at.x - beyond;
}

SELDOM void warp_aim(Step *step, Fighter *fighter)
{
    const World *world = step->world;
    Warp *warp = &fighter->warp;
    const Fighter *target = fighter->warp_target == NONE ? fighter_target(world, fighter)
                                                         : &world->fighters[fighter->warp_target];
    if (target && warp->range < 0) {
        fighter->velocity = (Point){ warp_far_side(world, fighter, target) - fighter->at.x, 0 };
        return;
    }
    const Fixed gap = target ? target->at.x - fighter->at.x : 0;
    const Fixed room = int_abs(gap) - warp->range;
    if (!target || room <= 0) {
        warp->ticks = 0;
        return;
    }
    fighter->velocity = (Point){ int_clamp(int_scale(gap, warp->share, HUNDRED), -room, room),
                                 int_scale(target->at.y - fighter->at.y, warp->share, HUNDRED) };
}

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
    fighter->armour_hits = 0;
    if (started->strike != NONE)
        fighter->contact = 0;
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
    fighter->contact = fighter->armour_hits = 0;
    fighter->move = NONE;
    fighter->stage = NONE;
    fighter->strike = NONE;
    fighter->last_active = NONE;
}
