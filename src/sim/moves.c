#include "sim/moves.h"

#include "sim/behaviour.h"
#include "sim/fighter.h"
#include "sim/warp.h"

static Event *moves_event(Step *step, EventType type, const Fighter *fighter, int32_t move)
{
    Event *event = events_add(step->events, type, fighter_index(step, fighter), NONE);
    event->move = (int16_t)move;
    event->at = fighter->at;
    return event;
}

/* What a stage does on a frame of its own choosing. */
static void moves_cue_stage(Step *step, Fighter *fighter, const Stage *stage)
{
    if (stage->turns)
        fighter_face_target(step->world, fighter);
    if (stage->warp.ticks != 0 && fighter->frame == stage->warp.frame)
        warp_start(fighter, stage->warp, NONE);
}

void moves_start_stage(Step *step, Fighter *fighter, int32_t stage)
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
    moves_cue_stage(step, fighter, started);

    Event *event = moves_event(step, EVENT_START, fighter, fighter->move);
    event->stage = (int16_t)fighter_stage_number(rules, fighter);
    if (event->stage == 0)
        event->effect = (int16_t)rules->moves[fighter->move].effect;
}

SELDOM bool moves_try(Step *step, Fighter *fighter, int32_t button, Input input)
{
    const Rules *rules = step->rules;
    const int32_t index = fighter_move_for(rules, fighter, button);
    if (index == NONE || fighter_cooldown(rules, step->world, fighter, index) > 0)
        return false;
    const Move *move = &rules->moves[index];
    if (fighter->stamina < move->stamina) {
        moves_event(step, EVENT_TIRED, fighter, index);
        return false;
    }

    fighter->stamina -= move->stamina;
    fighter->move = index;
    if (!fighter->airborne)
        fighter->velocity.x = 0;
    else if (move->air_gravity < HUNDRED) /* or a rising fighter would soar under weak gravity */
        fighter->velocity.y = int_scale(fighter->velocity.y, move->air_gravity, HUNDRED);

    const Behaviour *behaviour = BEHAVIOURS[move->behaviour];
    if (behaviour->start)
        behaviour->start(step, fighter, input);
    else
        moves_start_stage(step, fighter, move->first_stage);
    return true;
}

SELDOM static Buttons moves_run_script(Step *step, Fighter *fighter, Input input)
{
    const Rules *rules = step->rules;
    if (fighter->state == STATE_ATTACK)
        moves_cue_stage(step, fighter, &rules->stages[fighter->stage]);
    const Behaviour *behaviour = BEHAVIOURS[rules->moves[fighter->move].behaviour];
    return behaviour->tick ? behaviour->tick(step, fighter, input) : 0;
}

Buttons moves_tick(Step *step, Fighter *fighter, const Input *input)
{
    if (fighter->state == STATE_ATTACK) {
        if (!fighter->landed && fighter->frame > fighter->last_active)
            fighter->chain = (Chain){ 0 };
        if (!step->rules->stages[fighter->stage].scripted)
            return 0;
    }
    return moves_run_script(step, fighter, *input);
}

bool moves_has_next_stage(const Rules *rules, const Fighter *fighter)
{
    const Move *move = &rules->moves[fighter->move];
    return fighter_stage_number(rules, fighter) + 1 <
           (fighter_is_charged(rules, fighter) ? move->charged_stage_count : move->stage_count);
}

void moves_finish_stage(Step *step, Fighter *fighter)
{
    const Rules *rules = step->rules;
    if (rules->stages[fighter->stage].chain_window == 0 && moves_has_next_stage(rules, fighter)) {
        moves_start_stage(step, fighter, fighter->stage + 1);
        return;
    }
    const Behaviour *behaviour = BEHAVIOURS[rules->moves[fighter->move].behaviour];
    moves_stop(step, fighter);
    fighter_release(fighter);
    if (behaviour->end)
        behaviour->end(step, fighter);
}

void moves_stop(Step *step, Fighter *fighter)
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
