#include "sim/actions.h"

#include "sim/behaviour.h"
#include "sim/enemy.h"
#include "sim/engine.h"
#include "sim/fighter.h"
#include "sim/footwork.h"
#include "sim/guard.h"
#include "sim/query.h"
#include "sim/stages.h"
#include "sim/step.h"

/* The one-slot buffer: presses that come a little before a fighter can act. */

/* Of several pressed on one tick, the lowest numbered. A button with no move is no press. */
static int32_t buffer_attack_in(const FighterKind *kind, Buttons pressed)
{
    const unsigned attacks = pressed & (unsigned)kind->attack_buttons;
    return attacks ? __builtin_ctz(attacks) : NONE;
}

SELDOM static bool buffer_is_awaited(const Rules *rules, const Fighter *fighter, int32_t attack)
{
    if (fighter->hitstop == 0 || fighter->state != STATE_ATTACK)
        return false;
    const Behaviour *behaviour = BEHAVIOURS[rules->moves[fighter->move].behaviour];
    return behaviour->awaits && behaviour->awaits(rules, fighter, attack);
}

static bool buffer_takes_attack(const Rules *rules, const Fighter *fighter, int32_t attack,
                                Ticks frame)
{
    const Timing *timing = &rules->timing;
    if (timing->buffer == BUFFER_OFF)
        return buffer_is_awaited(rules, fighter, attack);
    if (fighter->state == STATE_ATTACK)
        return timing->buffer == BUFFER_WHOLE_WINDOW || frame > fighter->strike;
    return fighter->length - frame <= timing->wake_buffer_frames;
}

/* For a fighter that is busy or frozen. The latest press wins. */
static void buffer_offer(Step *step, Fighter *fighter, Buttons pressed)
{
    if (fighter->state == STATE_KO || fighter->state == STATE_CHARGE)
        return;
    const Timing *timing = &step->rules->timing;
    const FighterKind *kind = fighter_kind(step->rules, fighter);

    /* A press in hitstop counts as made on the first tick after it. */
    const Ticks frame = fighter->frame + (fighter->hitstop != 0);
    const bool free_by_then = frame >= fighter->length;

    const int32_t attack = buffer_attack_in(kind, pressed);
    if (attack != NONE &&
        (free_by_then || buffer_takes_attack(step->rules, fighter, attack, frame)))
        fighter->buffered = attack;

    if (free_by_then ||
        (timing->buffer != BUFFER_OFF && fighter->length - frame <= timing->wake_buffer_frames)) {
        const int32_t guard = kind->guard == GUARD_TIMED ? BUTTON_BIT(BUTTON_BLOCK) : 0;
        fighter->kept |= pressed & (BUTTON_BIT(BUTTON_UP) | BUTTON_BIT(BUTTON_DASH) | guard);
    }
}

/* The life of a move: its start, its stages and its end. */

/* Starts what the button stands for, if it is off cooldown and can be paid for. */
static SELDOM bool moves_try(Step *step, Fighter *fighter, int32_t button, Input input)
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

/* Each tick after the first. Returns the presses that the move has used up. */
static Buttons moves_tick(Step *step, Fighter *fighter, const Input *input)
{
    if (fighter->state == STATE_ATTACK) {
        if (!fighter->landed && fighter->frame > fighter->last_active)
            fighter->chain = (Chain){ 0 };
        if (!step->rules->stages[fighter->stage].scripted)
            return 0;
    }
    return moves_run_script(step, fighter, *input);
}

/* For a stage that has run out: goes on to the next, or completes the move. */
static void moves_finish_stage(Step *step, Fighter *fighter)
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

/* Empties a free fighter's buffer, adding a waiting jump, dash or guard to the input. Returns
 * whether a move started. */
static bool actions_start_move(Step *step, Fighter *fighter, Input *input)
{
    const int32_t fresh = buffer_attack_in(fighter_kind(step->rules, fighter), input->pressed);
    const int32_t waiting = fighter->buffered;
    input->pressed |= (Buttons)fighter->kept;
    fighter->buffered = NONE;
    fighter->kept = 0;
    if (waiting != NONE && (fresh == NONE || engine_has(step->rules, CORRECTION_BUFFER_FIRST)) &&
        moves_try(step, fighter, waiting, *input)) {
        if (fresh != NONE)
            buffer_offer(step, fighter, BUTTON_BIT(fresh));
        return true;
    }
    return fresh != NONE && moves_try(step, fighter, fresh, *input);
}

static void actions_choose(Step *step, int count, Fighter *fighter, Input input)
{
    footwork_turn(step, count, fighter, input);
    const bool wants = (input.pressed | fighter->kept) || fighter->buffered != NONE;
    if (!wants || !actions_start_move(step, fighter, &input))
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
