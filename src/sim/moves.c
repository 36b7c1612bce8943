#include "sim/moves.h"

#include "sim/behaviour.h"
#include "sim/fighter.h"
#include "sim/stages.h"

static void moves_start(Step *step, Fighter *fighter, int32_t index, Input input)
{
    const Move *move = &step->rules->moves[index];
    fighter->move = index;
    fighter->crouched = move->stance == STANCE_CROUCHING;
    if (!fighter->airborne)
        fighter->velocity.x = 0;
    else if (move->air_gravity < HUNDRED) /* or a rising fighter would soar under weak gravity */
        fighter->velocity.y = int_scale(fighter->velocity.y, move->air_gravity, HUNDRED);

    const Behaviour *behaviour = BEHAVIOURS[move->behaviour];
    if (behaviour->start)
        behaviour->start(step, fighter, input);
    else
        stages_start(step, fighter, move->first_stage);
    if (move->freeze != 0) {
        step->world->freeze = int_max(step->world->freeze, move->freeze);
        stages_event(step, EVENT_FREEZE, fighter, index);
    }
}

static bool moves_pay(Step *step, Fighter *fighter, int32_t index)
{
    const Move *move = &step->rules->moves[index];
    if (fighter->stamina < move->stamina) {
        stages_event(step, EVENT_TIRED, fighter, index);
        return false;
    }
    fighter->stamina -= move->stamina;
    fighter->meter -= move->cost * SIXTY;
    return true;
}

SELDOM bool moves_try(Step *step, Fighter *fighter, const Press *press, Input input)
{
    const MoveCommand *command = press_command(step->rules, step->world, fighter, press);
    if (!command || !moves_pay(step, fighter, command->move))
        return false;
    moves_start(step, fighter, command->move, input);
    return true;
}

/* A quick look, which says no on most ticks. */
static bool moves_may_cancel(const Rules *rules, const Fighter *fighter, bool from_buffer)
{
    const Stage *stage = &rules->stages[fighter->stage];
    return (!from_buffer || fighter->buffered != NONE) &&
           (stage->cancels_on & fighter_contact(fighter)) &&
           fighter_stage_frame(rules, fighter) <= stage->last_cancel + 1;
}

/* A press from an earlier tick is also judged by the frame before: that is the one on which it
 * waited out the hitstop, and the one on which the contact may have been made. */
static bool moves_try_cancel(Step *step, Fighter *fighter, const Press *press, bool waited,
                             Input input)
{
    const Rules *rules = step->rules;
    const Ticks frame = fighter_stage_frame(rules, fighter);
    if (!moves_may_cancel(rules, fighter, false))
        return false;
    const MoveCommand *command = press_cancel(rules, step->world, fighter, press, frame - waited,
                                              frame, fighter_contact(fighter));
    if (!command || fighter->stamina < rules->moves[command->move].stamina)
        return false;
    stages_event(step, EVENT_CANCEL, fighter, command->move)->detail = (int16_t)fighter->move;
    stages_stop(step, fighter);
    fighter_clear_buffer(fighter);
    moves_pay(step, fighter, command->move);
    moves_start(step, fighter, command->move, input);
    return true;
}

/* The first button of a chord has started a move of its own, which is taken back. */
static bool moves_try_chord(Step *step, Fighter *fighter, const MoveCommand *chord, Input input)
{
    const Rules *rules = step->rules;
    const Move *begun = &rules->moves[fighter->move];
    const bool fired =
        rules->stages[fighter->stage].shot_count > 0 && fighter->frame > fighter->strike;
    if (__builtin_popcount((unsigned)chord->buttons) < 2 || chord->move == fighter->move ||
        !(chord->buttons & BUTTON_BIT(begun->button)) || fighter->stage != begun->first_stage ||
        fighter->struck != 0 || fired || begun->cost != 0 ||
        fighter->stamina + begun->stamina < rules->moves[chord->move].stamina)
        return false;
    Ticks *ready = &fighter->move_ready[fighter->move - fighter_kind(rules, fighter)->first_move];
    stages_stop(step, fighter);
    *ready = step->world->tick;
    fighter->stamina += begun->stamina;
    fighter_clear_buffer(fighter);
    moves_pay(step, fighter, chord->move);
    moves_start(step, fighter, chord->move, input);
    return true;
}

/* A command that passes through up could never be entered if the jump always won. */
static bool command_goes_up(const MoveCommand *command)
{
    bool up = false;
    for (int i = 0; i < command->step_count; i++)
        up |= direction_y(command->steps[i]) > 0;
    return up;
}

bool moves_try_cutting_in(Step *step, Fighter *fighter, const Press *press, Input input)
{
    if (fighter->state == STATE_ATTACK && moves_try_cancel(step, fighter, press, false, input))
        return true;
    if (fighter->state != STATE_PRE_JUMP &&
        (fighter->state != STATE_ATTACK || fighter->frame > step->rules->input.chord_ticks))
        return false;
    const MoveCommand *command = press_command(step->rules, step->world, fighter, press);
    if (!command)
        return false;
    if (fighter->state == STATE_ATTACK)
        return moves_try_chord(step, fighter, command, input);
    return command_goes_up(command) && moves_try(step, fighter, press, input);
}

void moves_answer(Step *step, Fighter *fighter, int32_t move)
{
    stages_stop(step, fighter);
    fighter_clear_buffer(fighter);
    moves_start(step, fighter, move, (Input){ 0 });
}

SELDOM static Buttons moves_run_script(Step *step, Fighter *fighter, Input input)
{
    const Rules *rules = step->rules;
    if (fighter->state == STATE_ATTACK) {
        const Press waiting = fighter_buffered(fighter);
        if (rules->general && waiting.button != NONE &&
            moves_try_cancel(step, fighter, &waiting, true, input))
            return 0;
        stages_cue(step, fighter, &rules->stages[fighter->stage]);
    }
    const Behaviour *behaviour = BEHAVIOURS[rules->moves[fighter->move].behaviour];
    return behaviour->tick ? behaviour->tick(step, fighter, input) : 0;
}

Buttons moves_tick(Step *step, Fighter *fighter, const Input *input)
{
    if (fighter->state == STATE_ATTACK) {
        if (!fighter->landed && fighter->frame > fighter->last_active)
            fighter->chain = (Chain){ 0 };
        const Stage *stage = &step->rules->stages[fighter->stage];
        if (!(stage->scripted | stage->cancels_on) ||
            (!stage->scripted && !moves_may_cancel(step->rules, fighter, true)))
            return 0;
    }
    return moves_run_script(step, fighter, *input);
}

void moves_finish_stage(Step *step, Fighter *fighter)
{
    const Rules *rules = step->rules;
    const Stage *stage = &rules->stages[fighter->stage];
    if (stage->chain_window == 0 && stages_has_next(rules, fighter)) {
        stages_start(step, fighter, fighter->stage + 1);
        return;
    }
    if (rules->timing.buffer == BUFFER_OFF && stage->cancels_on)
        fighter_clear_buffer(fighter); /* it was kept only for the cancel */
    const Behaviour *behaviour = BEHAVIOURS[rules->moves[fighter->move].behaviour];
    stages_stop(step, fighter);
    fighter_release(fighter);
    if (behaviour->end)
        behaviour->end(step, fighter);
}
