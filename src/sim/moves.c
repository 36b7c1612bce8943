#include "sim/moves.h"

#include "sim/behaviour.h"
#include "sim/fighter.h"
#include "sim/query.h"
#include "sim/stages.h"

SELDOM bool moves_try(Step *step, Fighter *fighter, int32_t button, Input input)
{
    const Rules *rules = step->rules;
    const int32_t index = fighter_move_for(rules, fighter, button);
    if (index == NONE || fighter_cooldown(rules, step->world, fighter, index) > 0)
        return false;
    const Move *move = &rules->moves[index];
    if (fighter->stamina < move->stamina) {
        stages_event(step, EVENT_TIRED, fighter, index);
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
        stages_start(step, fighter, move->first_stage);
    return true;
}

SELDOM static Buttons moves_run_script(Step *step, Fighter *fighter, Input input)
{
    const Rules *rules = step->rules;
    if (fighter->state == STATE_ATTACK)
        stages_cue(step, fighter, &rules->stages[fighter->stage]);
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

void moves_finish_stage(Step *step, Fighter *fighter)
{
    const Rules *rules = step->rules;
    if (rules->stages[fighter->stage].chain_window == 0 && stages_has_next(rules, fighter)) {
        stages_start(step, fighter, fighter->stage + 1);
        return;
    }
    const Behaviour *behaviour = BEHAVIOURS[rules->moves[fighter->move].behaviour];
    stages_stop(step, fighter);
    fighter_release(fighter);
    if (behaviour->end)
        behaviour->end(step, fighter);
}
