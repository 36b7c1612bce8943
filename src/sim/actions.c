#include "sim/actions.h"

#include "sim/buffer.h"
#include "sim/enemy.h"
#include "sim/fighter.h"
#include "sim/footwork.h"
#include "sim/guard.h"
#include "sim/moves.h"
#include "sim/query.h"
#include "sim/warp.h"

static const Input NO_INPUT;

static void actions_recover(Step *step, Fighter *fighter)
{
    const int32_t forms = fighter_kind(step->rules, fighter)->form_count;
    if (fighter->state == STATE_STUNNED && forms > 1) {
        fighter->form = (fighter->form + 1) % forms;
        fighter_event(step, EVENT_PHASE, fighter);
    }
    if (fighter->downed && fighter->airborne) {
        fighter->length++;
        return;
    }
    fighter->downed = false;
    fighter_release(fighter);
}

SELDOM static void actions_end(Step *step, Fighter *fighter)
{
    switch (fighter->state) {
    case STATE_ATTACK:
        moves_finish_stage(step, fighter);
        break;
    case STATE_DASH:
        fighter_enter(fighter, STATE_RUN, 0); /* for as long as its direction is held */
        break;
    case STATE_CHARGE: /* its behaviour fires it */
    case STATE_KO:
    case STATE_IDLE: /* a round's first frame is 0, like a free fighter's length */
        break;
    default:
        actions_recover(step, fighter);
    }
}

void actions_advance(Step *step, int count)
{
    Fighter *fighters = step->world->fighters;
    EACH_FIGHTER
    for (int i = 0; i < count; i++) {
        Fighter *fighter = &fighters[i];
        if (fighter->hitstop == 0 && ++fighter->frame == fighter->length)
            actions_end(step, fighter);
    }
}

static void actions_choose(Step *step, int count, Fighter *fighter, Input input)
{
    footwork_turn(step, count, fighter, input);
    if ((input.pressed | fighter->kept) || fighter->buffered != NONE) {
        const int32_t button = buffer_take(step, fighter, &input);
        if (button != NONE && moves_try(step, fighter, button, input))
            return;
    }
    footwork_take_input(step, fighter, input);
}

SELDOM static void actions_leave_guard(Step *step, Fighter *fighter, const Input *input)
{
    guard_drop(step, fighter);
    fighter_release(fighter);
    actions_choose(step, step->world->fighter_count, fighter, *input);
}

static void actions_continue(Step *step, Fighter *fighter, const Input *input)
{
    Buttons pressed = input->pressed;
    if (fighter->move != NONE) {
        pressed &= (Buttons)~moves_tick(step, fighter, input);
    } else if (pressed && guard_yields(step, fighter, *input)) {
        actions_leave_guard(step, fighter, input);
        return;
    }
    if (pressed)
        buffer_offer(step, fighter, pressed);
}

/* Between rounds no input counts, but what has begun plays out. */
SELDOM static void actions_wait(Step *step, Fighter *fighter)
{
    const World *world = step->world;
    fighter->buffered = NONE;
    fighter->kept = 0;
    if (fighter->length != 0) {
        if (fighter->hitstop == 0)
            actions_continue(step, fighter, &NO_INPUT);
    } else if (world->phase != PHASE_COUNTDOWN && fighter->team == world->winner &&
               !fighter->airborne) {
        fighter->velocity.x = 0;
        fighter_stay(fighter, STATE_DANCE);
    } else {
        footwork_take_input(step, fighter, NO_INPUT);
    }
}

static void actions_take_input(Step *step, int count, Fighter *fighter, const Input *input)
{
    if (fighter->hitstop != 0)
        buffer_offer(step, fighter, input->pressed);
    else if (fighter->length == 0)
        actions_choose(step, count, fighter, *input);
    else
        actions_continue(step, fighter, input);
}

SELDOM static void actions_think(Step *step, Fighter *fighter)
{
    const Input input = fighter->mind.active ? enemy_think(step, fighter) : NO_INPUT;
    actions_take_input(step, step->world->fighter_count, fighter, &input);
}

void actions_take_inputs(Step *step, int count, const Input inputs[])
{
    World *world = step->world;
    const int seats = world->phase == PHASE_FIGHT ? world->seat_count : 0;
    EACH_FIGHTER
    for (int i = 0; i < count; i++) {
        Fighter *fighter = &world->fighters[i];
        if (i < seats && !fighter->mind.active)
            actions_take_input(step, count, fighter, &inputs[i]);
        else if (world->phase == PHASE_FIGHT)
            actions_think(step, fighter);
        else
            actions_wait(step, fighter);

        /* Aimed before anyone moves, so that the order of the seats cannot matter. */
        if (fighter->warp.ticks != 0)
            warp_aim(step, fighter);
    }
}
