/* Moves that wait while their button is held: a charge, and a throw that is aimed meanwhile. */
#include "sim/behaviour.h"
#include "sim/fighter.h"
#include "sim/footwork.h"
#include "sim/query.h"
#include "sim/stages.h"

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

const Behaviour BEHAVIOUR_CHARGE = {
    .name = "charge",
    .charges = true,
    .start = charge_start,
    .tick = charge_tick,
};

const Behaviour BEHAVIOUR_AIMED_THROW = {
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
