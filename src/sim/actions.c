#include "sim/actions.h"

#include "sim/behaviour.h"
#include "sim/buffer.h"
#include "sim/enemy.h"
#include "sim/fighter.h"
#include "sim/footwork.h"
#include "sim/guard.h"
#include "sim/moves.h"
#include "sim/warp.h"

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

static void actions_end(Step *step, Fighter *fighter)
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
        break;
    default:
        actions_recover(step, fighter);
    }
}

void actions_advance(Step *step)
{
    World *world = step->world;
    for (int i = 0; i < world->fighter_count; i++) {
        Fighter *fighter = &world->fighters[i];
        if (fighter->hitstop == 0 && ++fighter->frame == fighter->length && fighter->length != 0)
            actions_end(step, fighter);
    }
}

static void actions_choose(Step *step, Fighter *fighter, Input input)
{
    footwork_turn(step, fighter, input);
    const int32_t button = buffer_take(step, fighter, &input);
    if (button != NONE && moves_try(step, fighter, button, input))
        return;
    footwork_take_input(step, fighter, input);
}

static void actions_continue(Step *step, Fighter *fighter, Input input)
{
    if (fighter->move != NONE) {
        input.pressed &= (Buttons)~moves_tick(step, fighter, input);
    } else if (input.pressed && guard_yields(step, fighter, input)) {
        guard_drop(step, fighter);
        fighter_release(fighter);
        actions_choose(step, fighter, input);
        return;
    }
    if (input.pressed)
        buffer_offer(step, fighter, input.pressed);
}

/* Between rounds no input counts, but what has begun plays out. */
static void actions_wait(Step *step, Fighter *fighter)
{
    const World *world = step->world;
    fighter->buffered = NONE;
    fighter->kept = 0;
    if (fighter->length != 0) {
        if (fighter->hitstop == 0)
            actions_continue(step, fighter, (Input){ 0 });
    } else if (world->phase != PHASE_COUNTDOWN && fighter->team == world->winner &&
               !fighter->airborne) {
        fighter->velocity.x = 0;
        fighter_stay(fighter, STATE_DANCE);
    } else {
        footwork_take_input(step, fighter, (Input){ 0 });
    }
}

static void actions_take_input(Step *step, Fighter *fighter, Input input)
{
    if (fighter->hitstop != 0)
        buffer_offer(step, fighter, input.pressed);
    else if (fighter->length == 0)
        actions_choose(step, fighter, input);
    else
        actions_continue(step, fighter, input);
}

void actions_take_inputs(Step *step, const Input inputs[])
{
    World *world = step->world;
    for (int i = 0; i < world->fighter_count; i++) {
        Fighter *fighter = &world->fighters[i];
        if (world->phase != PHASE_FIGHT)
            actions_wait(step, fighter);
        else if (fighter->mind.active)
            actions_take_input(step, fighter, enemy_think(step, fighter));
        else
            actions_take_input(step, fighter, i < world->seat_count ? inputs[i] : (Input){ 0 });

        /* Aimed before anyone moves, so that the order of the seats cannot matter. */
        if (fighter->warp.ticks != 0)
            warp_aim(step, fighter);
    }
}
