#include "sim/behaviour.h"

#include "sim/command.h"
#include "sim/fighter.h"
#include "sim/footwork.h"
#include "sim/interrupt.h"
#include "sim/query.h"
#include "sim/stages.h"

/* A chain: the move's own button, pressed in or just before a stage's window, starts the next. */

enum {
    PARAM_BUFFER_TICKS
};

static bool chain_awaits(const Rules *rules, const Fighter *fighter, int32_t button)
{
    return button == rules->moves[fighter->move].button &&
           rules->stages[fighter->stage].chain_window != 0 && stages_has_next(rules, fighter);
}

static Buttons chain_tick(Step *step, Fighter *fighter, Input input)
{
    const Move *move = &step->rules->moves[fighter->move];
    if (!chain_awaits(step->rules, fighter, move->button))
        return 0;
    const Ticks window = step->rules->stages[fighter->stage].chain_window;

    const Ticks wait = fighter->length - window - fighter->frame;
    const Buttons own = input.pressed & BUTTON_BIT(move->button);
    if (own && wait <= move->params[PARAM_BUFFER_TICKS])
        fighter_buffer(fighter, &(Press){ .button = move->button });
    if (wait <= 0 && fighter->buffered == move->button) {
        fighter_buffer(fighter, &(Press){ .button = NONE });
        stages_start(step, fighter, fighter->stage + 1);
    }
    return own;
}

static const Behaviour BEHAVIOUR_CHAIN = {
    .name = "chain",
    .chains = true,
    .params = { { "buffer_ticks", PARAM_TICKS, 0, MAX_ACTION_TICKS, 8,
                  "how long before its window a press is kept for it" } },
    .tick = chain_tick,
    .awaits = chain_awaits,
};

/* Moves that wait while their button is held: a charge, and a throw that is aimed meanwhile. */

enum {
    PARAM_RANGE,
    PARAM_AIM_SPEED
};

static Buttons charge_tick(Step *step, Fighter *fighter, Input input)
{
    const Move *move = &step->rules->moves[fighter->move];
    if (fighter->state != STATE_CHARGE ||
        ((input.held & BUTTON_BIT(move->button)) && fighter->frame < fighter->length))
        return 0;

    fighter_face_target(step->world, fighter);
    stages_start(step, fighter, fighter_release_stage(step->rules, fighter));
    return BUTTON_BIT(move->button);
}

static void charge_start(Step *step, Fighter *fighter, Input input)
{
    fighter_enter(fighter, STATE_CHARGE, step->rules->moves[fighter->move].charge_limit);
    fighter->velocity.x = 0;
    charge_tick(step, fighter, input);
}

static void throw_set_aim(const Step *step, Fighter *fighter, Fixed aim, Input input)
{
    const World *world = step->world;
    const Fixed range = step->rules->moves[fighter->move].params[PARAM_RANGE];
    if (input.aim != 0)
        aim = input.aim * (FIXED_ONE / HUNDRED);
    fighter->aim = int_clamp(int_clamp(aim, -range, range), world->left - fighter->at.x,
                             world->right - fighter->at.x);
}

static void throw_start(Step *step, Fighter *fighter, Input input)
{
    const Fighter *target = fighter_target(step->world, fighter);
    const Fixed half_range = step->rules->moves[fighter->move].params[PARAM_RANGE] / 2;
    throw_set_aim(step, fighter,
                  target ? target->at.x - fighter->at.x : half_range * fighter->facing, input);
    charge_start(step, fighter, input);
}

static Buttons throw_tick(Step *step, Fighter *fighter, Input input)
{
    if (fighter->state != STATE_CHARGE)
        return 0;
    const Fixed speed = step->rules->moves[fighter->move].params[PARAM_AIM_SPEED];
    throw_set_aim(step, fighter, fighter->aim + speed * footwork_direction(input), input);
    return charge_tick(step, fighter, input);
}

static const Behaviour BEHAVIOUR_CHARGE = {
    .name = "charge",
    .charges = true,
    .start = charge_start,
    .tick = charge_tick,
};

static const Behaviour BEHAVIOUR_AIMED_THROW = {
    .name = "aimed_throw",
    .charges = true,
    .aims = true,
    .params = {
        { "range", PARAM_FIXED, 0, MAX_DISTANCE, 10 * FIXED_ONE, "how far the mark can be" },
        { "aim_speed", PARAM_FIXED, 0, MAX_SPEED, FIXED_ONE / 10,
          "how far left or right moves the mark in a tick" },
    },
    .start = throw_start,
    .tick = throw_tick,
};

/* A move that costs its owner the fight, unless something interrupts it. */

static const Behaviour BEHAVIOUR_SELF_DESTRUCT = {
    .name = "self_destruct",
    .end = fighter_knock_out,
};

/* A teleport: on one frame the fighter reappears on the far side of its target. */

enum {
    PARAM_FRAME,
    PARAM_DISTANCE
};

static Buttons teleport_tick(Step *step, Fighter *fighter, Input input)
{
    (void)input;
    const Move *move = &step->rules->moves[fighter->move];
    if (fighter->stage == move->first_stage && fighter->frame == move->params[PARAM_FRAME])
        warp_start(fighter, (Warp){ .ticks = 1, .range = -move->params[PARAM_DISTANCE] }, NONE);
    return 0;
}

static const Behaviour BEHAVIOUR_TELEPORT = {
    .name = "teleport",
    .params = {
        { "frame", PARAM_TICKS, 1, MAX_ACTION_TICKS, 1, "the frame on which it moves" },
        { "distance", PARAM_FIXED, FIXED_ONE, MAX_DISTANCE, 5 * FIXED_ONE,
          "how far beyond its target it appears" },
    },
    .tick = teleport_tick,
};

static const Behaviour BEHAVIOUR_PLAIN = { .name = "plain" };

const Behaviour *const BEHAVIOURS[] = {
    &BEHAVIOUR_PLAIN,       &BEHAVIOUR_CHAIN,    &BEHAVIOUR_CHARGE,
    &BEHAVIOUR_AIMED_THROW, &BEHAVIOUR_TELEPORT, &BEHAVIOUR_SELF_DESTRUCT,
};

const int32_t BEHAVIOUR_COUNT = COUNT_OF(BEHAVIOURS);
