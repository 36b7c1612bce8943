#include "sim/actions.h"

#include "sim/behaviour.h"
#include "sim/enemy.h"
#include "sim/engine.h"
#include "sim/fighter.h"
#include "sim/footwork.h"
#include "sim/guard.h"
#include "sim/moves.h"
#include "sim/stages.h"

/* The one-slot buffer: presses that come a little before a fighter can act. */

/* Whether its move has a use for the press, which is then kept even with the buffer off. */
SELDOM static bool buffer_is_awaited(const Step *step, const Fighter *fighter, const Press *press,
                                     bool frozen)
{
    const Rules *rules = step->rules;
    if (fighter->state != STATE_ATTACK)
        return fighter->state == STATE_PRE_JUMP;
    const Ticks frame = fighter_stage_frame(rules, fighter);
    if (press_cancel(rules, step->world, fighter, press, frame, frame + frozen, CONTACT_ANY))
        return true;
    const Behaviour *behaviour = BEHAVIOURS[rules->moves[fighter->move].behaviour];
    return rules->timing.buffer == BUFFER_OFF && frozen && behaviour->awaits &&
           behaviour->awaits(rules, fighter, press->button);
}

/* For a fighter that is busy or frozen. The latest press wins. */
static void buffer_offer(Step *step, Fighter *fighter, const Press *press, Buttons pressed)
{
    if (fighter->state == STATE_KO || fighter->state == STATE_CHARGE)
        return;
    const Timing *timing = &step->rules->timing;

    /* A press in hitstop counts as made on the first tick after it. */
    const bool frozen = fighter->hitstop != 0 || step->frozen;
    const Ticks frame = fighter->frame + frozen;
    const Ticks wait = fighter_free_frame(fighter) - frame;
    const bool buffers = timing->buffer != BUFFER_OFF;
    const bool soon = wait <= (buffers ? timing->wake_buffer_frames : 0);

    if (press->button != NONE) {
        /* A dash that came out long after its double tap would be a surprise. */
        const bool in_time =
            buffers && fighter->state == STATE_ATTACK && wait > 0 && press->button != BUTTON_DASH
                ? timing->buffer == BUFFER_WHOLE_WINDOW || frame > fighter->strike
                : soon;
        if (in_time || buffer_is_awaited(step, fighter, press, frozen))
            fighter_buffer(fighter, press);
    }
    if (soon) {
        const bool timed = fighter_kind(step->rules, fighter)->guard == GUARD_TIMED;
        const int32_t guard = timed ? BUTTON_BIT(BUTTON_BLOCK) : 0;
        fighter->kept |= pressed & (BUTTON_BIT(BUTTON_UP) | BUTTON_BIT(BUTTON_DASH) | guard);
    }
}

static bool actions_heeds(const Step *step, const Fighter *fighter, Buttons pressed)
{
    return pressed && (pressed & fighter_kind(step->rules, fighter)->heeded_buttons);
}

SELDOM static void actions_press_while_busy(Step *step, Fighter *fighter, const Input *input,
                                            Buttons pressed)
{
    const Press press = press_read(step->rules, fighter, pressed, 0);
    if (!step->rules->general || press.button == NONE || fighter->hitstop != 0 || step->frozen ||
        !moves_try_cutting_in(step, fighter, &press, *input))
        buffer_offer(step, fighter, &press, pressed);
}

/* States running out. */

static const Input NO_INPUT;

/* From the stun to the floor, and from the floor to its feet. False once it is up. */
static bool actions_go_through_knockdown(Step *step, Fighter *fighter)
{
    Knockdown *knockdown = &fighter->knockdown;
    if (knockdown->floor != 0) {
        fighter_enter(fighter, STATE_DOWN, knockdown->floor);
        knockdown->floor = 0;
        fighter_event(step, EVENT_KNOCKDOWN, fighter)->at = fighter->at;
    } else if (knockdown->rise != 0) {
        fighter_enter(fighter, STATE_RISE, knockdown->rise);
        fighter_event(step, EVENT_RISE, fighter)->detail = knockdown->quick == QUICK_RISE_TAKEN;
        *knockdown = (Knockdown){ 0 };
    } else {
        return false;
    }
    return true;
}

static void actions_recover(Step *step, Fighter *fighter)
{
    const Rules *rules = step->rules;
    const int32_t forms = fighter_kind(rules, fighter)->form_count;
    if (fighter->state == STATE_STUNNED && forms > 1) {
        fighter->form = (fighter->form + 1) % forms;
        fighter_event(step, EVENT_PHASE, fighter);
    }
    if (fighter->downed && fighter->airborne) {
        fighter->length++;
        return;
    }
    if (actions_go_through_knockdown(step, fighter))
        return;
    if (rules->general &&
        (fighter_is_reeling(fighter) || fighter_guard_phase(rules, fighter) == GUARD_BLOCKING))
        fighter->throw_safe = rules->throws.safe_ticks + 1; /* this tick's listening takes one */
    fighter->downed = false;
    fighter->combo = (ComboTaken){ 0 };
    fighter->hold = (Hold){ 0 };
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
    case STATE_PRE_JUMP:
        footwork_leap(step->rules, fighter,
                      direction_x(fighter_direction(fighter)) * fighter->facing);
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

/* What an input means whether or not its fighter is free. */

SELDOM static void actions_react(Step *step, Fighter *fighter, Input input, Buttons released)
{
    const Rules *rules = step->rules;
    if (step->world->phase != PHASE_FIGHT)
        return;
    if (released) {
        const Press press = press_read(rules, fighter, 0, released);
        buffer_offer(step, fighter, &press, 0);
    }
    if (fighter->state == STATE_THROWN && press_breaks_throw(rules, fighter, input.pressed))
        fighter->hold.broken = true;
    if (fighter->state == STATE_DOWN && fighter->knockdown.quick == QUICK_RISE_ALLOWED &&
        (input.pressed & BUTTON_BIT(BUTTON_UP))) {
        fighter->knockdown.quick = QUICK_RISE_TAKEN;
        fighter->length =
            int_min(fighter->length, int_max(fighter->frame + 1, rules->knockdown.quick_rise));
    }
}

static void actions_listen_to(Step *step, Fighter *fighter, Input input)
{
    const Buttons released = history_record(step->rules, &fighter->history, input);
    const bool down = (input.held | input.pressed) & BUTTON_BIT(BUTTON_DOWN);
    if (down != fighter->crouched && fighter->move == NONE && fighter->state != STATE_HIT) {
        const FighterKind *kind = fighter_kind(step->rules, fighter);
        fighter->crouched = down && kind->crouches && kind->guard != GUARD_TIMED;
    }
    if (released || (input.pressed && fighter->state >= STATE_THROWN))
        actions_react(step, fighter, input, released);
}

void actions_listen(Step *step, int count, const Input inputs[])
{
    World *world = step->world;
    EACH_FIGHTER
    for (int i = 0; i < count; i++) {
        Fighter *fighter = &world->fighters[i];
        if (fighter->throw_safe != 0 && !step->frozen)
            fighter->throw_safe--;
        if (step_has_player(step, count, i))
            actions_listen_to(step, fighter, inputs[i]);
    }
}

SELDOM void actions_sit_out_freeze(Step *step, const Input inputs[])
{
    World *world = step->world;
    world->freeze--;
    step->frozen = true;
    actions_listen(step, world->fighter_count, inputs);
    for (int i = 0; i < world->fighter_count; i++) {
        Fighter *fighter = &world->fighters[i];
        fighter->frozen = true;
        if (step_has_player(step, world->fighter_count, i) && world->phase == PHASE_FIGHT)
            actions_press_while_busy(step, fighter, &inputs[i], inputs[i].pressed);
    }
}

/* Taking an input. */

/* Empties a free fighter's buffer, and adds a waiting jump, dash or guard to the input. Returns
 * whether a move started. */
static bool actions_start_move(Step *step, Fighter *fighter, Input *input)
{
    const Press fresh = press_read(step->rules, fighter, input->pressed, 0);
    const Press waiting = fighter_buffered(fighter);
    input->pressed |= (Buttons)fighter->kept;
    fighter_clear_buffer(fighter);
    if (waiting.button != NONE &&
        (fresh.button == NONE || engine_has(step->rules, CORRECTION_BUFFER_FIRST)) &&
        moves_try(step, fighter, &waiting, *input)) {
        buffer_offer(step, fighter, &fresh, 0);
        return true;
    }
    return fresh.button != NONE && moves_try(step, fighter, &fresh, *input);
}

SELDOM static void actions_choose_with_buffer(Step *step, Fighter *fighter, Input input)
{
    if (!actions_start_move(step, fighter, &input))
        footwork_take_input(step, fighter, input);
}

static void actions_choose(Step *step, int count, Fighter *fighter, const Input *input)
{
    footwork_turn(step, count, fighter, *input);
    if (actions_heeds(step, fighter, input->pressed) || fighter->kept || fighter->buffered != NONE)
        actions_choose_with_buffer(step, fighter, *input);
    else
        footwork_take_input(step, fighter, *input);
}

SELDOM static void actions_leave_guard(Step *step, Fighter *fighter, const Input *input)
{
    guard_drop(step, fighter);
    fighter_release(fighter);
    actions_choose(step, step->world->fighter_count, fighter, input);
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
    if (actions_heeds(step, fighter, pressed))
        actions_press_while_busy(step, fighter, input, pressed);
}

/* Between rounds no input counts, but what has begun plays out. */
SELDOM static void actions_wait(Step *step, Fighter *fighter)
{
    const World *world = step->world;
    fighter_clear_buffer(fighter);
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
    if (fighter->hitstop != 0) {
        if (input->pressed)
            actions_press_while_busy(step, fighter, input, input->pressed);
    } else if (fighter->length == 0) {
        actions_choose(step, count, fighter, input);
    } else {
        actions_continue(step, fighter, input);
    }
}

SELDOM static void actions_think(Step *step, Fighter *fighter)
{
    const Input input = fighter->mind.active ? enemy_think(step, fighter) : NO_INPUT;
    actions_take_input(step, step->world->fighter_count, fighter, &input);
}

void actions_take_inputs(Step *step, int count, const Input inputs[])
{
    World *world = step->world;
    const bool fighting = world->phase == PHASE_FIGHT;
    EACH_FIGHTER
    for (int i = 0; i < count; i++) {
        Fighter *fighter = &world->fighters[i];
        if (fighting && step_has_player(step, count, i))
            actions_take_input(step, count, fighter, &inputs[i]);
        else if (fighting)
            actions_think(step, fighter);
        else
            actions_wait(step, fighter);

        /* Aimed before anyone moves, so that the order of the seats cannot matter. */
        if (fighter->warp.ticks != 0)
            warp_aim(step, fighter);
    }
}
