#include "sim/footwork.h"

#include "sim/fighter.h"
#include "sim/guard.h"
#include "sim/query.h"

enum {
    NOTICE_DISTANCE = 7 * FIXED_ONE
};

/* With ground to cover, a player looks where it is going, and at an enemy only when one is near. */
SELDOM static void footwork_turn_in_level(const World *world, Fighter *fighter, Input input)
{
    const int32_t direction = footwork_direction(input);
    const Fighter *target = fighter_target(world, fighter);
    const bool near = target && int_abs(target->at.x - fighter->at.x) <= NOTICE_DISTANCE;
    if (near && (direction == 0 || (input.pressed & ATTACK_BUTTONS)))
        fighter_face(fighter, target);
    else if (direction != 0)
        fighter->facing = direction;
}

void footwork_turn(Step *step, int count, Fighter *fighter, Input input)
{
    if (fighter->mind.active)
        return; /* it turns as it chooses, which leaves time to get behind it */
    if (!step_is_in_level(step, count))
        fighter_face(fighter, fighter_target_among(step->world->fighters, count, fighter));
    else
        footwork_turn_in_level(step->world, fighter, input);
}

void footwork_leap(const Rules *rules, Fighter *fighter, int32_t direction)
{
    const FighterKind *kind = fighter_kind(rules, fighter);
    fighter->jumps_used++;
    fighter->airborne = true;
    fighter->velocity.y = kind->jump_speed;
    if (!rules->movement.air_control)
        fighter->velocity.x = direction * kind->walk_speed;
    fighter_enter(fighter, STATE_JUMP, 0);
}

/* Returns whether the fighter is now held in its pre-jump. */
static bool footwork_jump(const Rules *rules, Fighter *fighter, int32_t direction)
{
    const FighterKind *kind = fighter_kind(rules, fighter);
    if (fighter->jumps_used >= kind->jumps || kind->jump_speed == 0)
        return false;
    if (fighter->airborne || rules->movement.pre_jump == 0) {
        footwork_leap(rules, fighter, direction);
        return false;
    }
    fighter->velocity.x = 0;
    fighter_enter(fighter, STATE_PRE_JUMP, rules->movement.pre_jump);
    return true;
}

static bool footwork_dash(Step *step, Fighter *fighter, int32_t direction)
{
    const MovementRules *movement = &step->rules->movement;
    if (step->world->tick < fighter->dash_ready || !fighter_kind(step->rules, fighter)->dashes)
        return false;
    const bool back = direction == -fighter->facing;
    const Ticks ticks = back ? movement->back_dash_ticks : movement->dash_ticks;
    const Fixed speed = back ? -movement->back_dash_speed : movement->dash_speed;
    fighter->dash_ready = step->world->tick + ticks + movement->dash_cooldown;
    fighter->velocity = (Point){ fighter->facing * speed, 0 };
    fighter_enter(fighter, STATE_DASH, ticks);
    return true;
}

/* Returns whether the fighter is now held by what it started. */
SELDOM static bool footwork_take_presses(Step *step, Fighter *fighter, Input input)
{
    if ((input.pressed & BUTTON_BIT(BUTTON_BLOCK)) && guard_try(step, fighter))
        return true;
    if ((input.pressed & BUTTON_BIT(BUTTON_DASH)) &&
        footwork_dash(step, fighter, footwork_direction(input)))
        return true;
    return (input.pressed & BUTTON_BIT(BUTTON_UP)) &&
           footwork_jump(step->rules, fighter, footwork_direction(input));
}

static bool footwork_keeps_pace(const FighterKind *kind, const Fighter *fighter, int32_t direction)
{
    return fighter->velocity.x * direction > kind->walk_speed;
}

void footwork_take_input(Step *step, Fighter *fighter, Input input)
{
    const int32_t starts =
        BUTTON_BIT(BUTTON_BLOCK) | BUTTON_BIT(BUTTON_DASH) | BUTTON_BIT(BUTTON_UP);
    if ((input.pressed & starts) && footwork_take_presses(step, fighter, input))
        return;

    const FighterKind *kind = fighter_kind(step->rules, fighter);
    const int32_t down = input.held | input.pressed;
    const int32_t direction = footwork_direction(input);
    const bool blocks = (down & BUTTON_BIT(BUTTON_BLOCK)) && kind->guard == GUARD_HELD;
    Fixed speed = 0;

    if (fighter->airborne) {
        fighter_stay(fighter, fighter->velocity.y > 0 ? STATE_JUMP : STATE_FALL);
        if (!step->rules->movement.air_control)
            return;
        speed = footwork_keeps_pace(kind, fighter, direction) ? kind->run_speed : kind->walk_speed;
    } else if (blocks) {
        fighter_stay(fighter, STATE_BLOCK);
        speed = fighter->crouched ? 0 : kind->block_walk_speed;
    } else if ((down & BUTTON_BIT(BUTTON_DOWN)) && kind->crouches) {
        fighter_stay(fighter, STATE_CROUCH);
    } else if (direction == 0) {
        fighter_stay(fighter, STATE_IDLE);
    } else if (fighter->state == STATE_RUN && footwork_keeps_pace(kind, fighter, direction)) {
        speed = kind->run_speed;
    } else {
        fighter_stay(fighter, STATE_WALK);
        speed = direction == fighter->facing ? kind->walk_speed : kind->back_speed;
    }
    fighter->velocity.x = direction * speed;
}
