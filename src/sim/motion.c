#include "sim/motion.h"

#include "sim/fighter.h"
#include "sim/meters.h"
#include "sim/move_rules.h"
#include "sim/projectiles.h"
#include "sim/query.h"
#include "sim/separation.h"
#include "sim/stages.h"
#include "sim/terrain.h"

enum {
    HOVER_SPEED = FIXED_ONE / 12
};

static void motion_land(Step *step, Fighter *fighter)
{
    const Rules *rules = step->rules;
    fighter->airborne = false;
    fighter->jumps_used = 0;
    fighter->velocity.y = 0;
    if (fighter->length == 0) {
        const Ticks ticks = rules->movement.land_ticks;
        fighter_enter(fighter, ticks > 0 ? STATE_LAND : STATE_IDLE, ticks);
    } else if (fighter->state == STATE_ATTACK && rules->moves[fighter->move].landing != NONE) {
        const Ticks ticks = rules->moves[fighter->move].landing;
        stages_stop(step, fighter);
        fighter->velocity.x = 0;
        fighter_enter(fighter, ticks > 0 ? STATE_LAND : STATE_IDLE, ticks);
    } else if (fighter->state != STATE_DASH && fighter->state != STATE_ATTACK) {
        fighter->velocity.x = 0;
    }
}

static void motion_move_vertically(Step *step, Fighter *fighter, Fixed rise)
{
    const Rules *rules = step->rules;
    const Fixed floor =
        terrain_floor(rules, step->world, fighter->at, fighter_kind(rules, fighter)->radius);
    Fixed y = fighter->at.y + rise;
    if (rise > 0) {
        const Fixed headroom = terrain_headroom(rules, step->world, fighter);
        if (y > headroom) {
            y = headroom;
            fighter->velocity.y = 0;
        }
    }
    fighter->at.y = int_max(y, floor);
    if (y > floor) {
        /* Leaving the ground in any way uses up the first jump. */
        fighter->airborne = true;
        fighter->jumps_used = int_max(fighter->jumps_used, 1);
    } else if (fighter->airborne) {
        motion_land(step, fighter);
    }
}

static void motion_fall(Step *step, Fighter *fighter)
{
    const MovementRules *movement = &step->rules->movement;
    if (fighter->airborne) {
        Fixed gravity = movement->gravity;
        if (fighter->move != NONE)
            gravity = int_scale(gravity, step->rules->moves[fighter->move].air_gravity, HUNDRED);
        fighter->velocity.y = int_max(fighter->velocity.y - gravity, -movement->max_fall);
    }
    motion_move_vertically(step, fighter, fighter->velocity.y);
}

/* A hovering fighter counts as standing, on a floor of its own. */
static void motion_hover(Step *step, Fighter *fighter, Fixed height)
{
    const Fixed radius = fighter_kind(step->rules, fighter)->radius;
    const Fixed floor = int_max(0, terrain_floor(step->rules, step->world, fighter->at, radius));
    fighter->at.y += int_clamp(floor + height - fighter->at.y, -HOVER_SPEED, HOVER_SPEED);
    fighter->airborne = false;
    fighter->jumps_used = 0;
    fighter->velocity.y = 0;
}

SELDOM static void motion_warp(Step *step, Fighter *fighter)
{
    const Point leap = fighter->velocity;
    fighter->velocity = (Point){ 0, 0 };
    fighter->warp.ticks--;
    fighter->at.x = terrain_slide(step->rules, step->world, fighter, fighter->at.x + leap.x);
    if (fighter->warp.range < 0)
        fighter->before = fighter->at; /* it was never in between */
    else
        motion_move_vertically(step, fighter, leap.y);
}

/* Lunges, then coasts. Returns the stage's own movement for this tick. */
static Point motion_drive(const Rules *rules, Fighter *fighter)
{
    const Stage *stage = &rules->stages[fighter->stage];
    if (stage->lunge.x != 0 && fighter->frame < stage->lunge_ticks)
        fighter->velocity.x = stage->lunge.x * fighter->facing;
    else if (fighter->velocity.x != 0 && !fighter->airborne)
        fighter->velocity.x = int_scale(fighter->velocity.x, stage->coast, HUNDRED);
    Point own = stage->movement;
    EACH_WINDOW (window, rules, fighter, WINDOW_TRAVEL)
        own = (Point){ own.x + window->speed.x, own.y + window->speed.y };
    return (Point){ own.x * fighter->facing, own.y };
}

/* How far blows carry it on this tick. */
static Fixed motion_drift(const MovementRules *movement, Fighter *fighter)
{
    Fixed drift = fighter->knockback;
    if (drift != 0) {
        const int32_t parts = movement->knockback_parts;
        fighter->knockback = int_scale(drift, parts - movement->knockback_loss, parts);
    }
    if (fighter->push_ticks != 0) {
        const Fixed share = fighter->push_left / fighter->push_ticks--;
        fighter->push_left -= share;
        drift += share;
    }
    return drift;
}

SELDOM static void motion_move_off_the_floor(Step *step, Fighter *fighter, Fixed own_rise,
                                             Fixed hover)
{
    if (own_rise != 0) {
        fighter->velocity.y = 0;
        motion_move_vertically(step, fighter, own_rise);
    } else if (hover != 0 && fighter->state != STATE_STUNNED && fighter->state != STATE_KO) {
        motion_hover(step, fighter, hover);
    } else if (fighter->state == STATE_DASH) {
        motion_move_vertically(step, fighter, 0);
    } else {
        motion_fall(step, fighter);
    }
}

static void motion_move(Step *step, int count, Fighter *fighter)
{
    const Rules *rules = step->rules;
    const World *world = step->world;
    Point own = { 0, 0 };
    if (fighter->state == STATE_ATTACK)
        own = motion_drive(rules, fighter);
    const Fixed dx = own.x + fighter->velocity.x + motion_drift(&rules->movement, fighter);
    const bool in_level = step_is_in_level(step, count);
    fighter->at.x = in_level ? terrain_slide(rules, world, fighter, fighter->at.x + dx)
                             : int_clamp(fighter->at.x + dx, world->left, world->right);
    const Fixed hover = fighter_kind(rules, fighter)->hover[fighter->form];
    if (in_level || (fighter->airborne | fighter->at.y | own.y | hover))
        motion_move_off_the_floor(step, fighter, own.y, hover);
}

/* Returns false for a fighter that is frozen. */
static bool motion_move_in_full(Step *step, int count, Fighter *fighter)
{
    if (fighter->hitstop != 0) {
        fighter->hitstop--;
        fighter->frozen = true;
        return false;
    }
    if (fighter->warp.ticks != 0)
        motion_warp(step, fighter);
    else
        motion_move(step, count, fighter);
    return true;
}

/* On the ring's floor, with nothing but its own walk to move it: most fighters on most ticks. */
static bool motion_is_plain(const Rules *rules, const Fighter *fighter)
{
    const FighterKind *kind = fighter_kind(rules, fighter);
    int32_t forces = fighter->hitstop | fighter->warp.ticks | fighter->knockback |
                     fighter->push_ticks | fighter->airborne | fighter->at.y | kind->hovers;
    if (fighter->state == STATE_ATTACK)
        forces |= fighter->velocity.x | rules->stages[fighter->stage].travels;
    return forces == 0;
}

void motion_step(Step *step, int count)
{
    const Rules *rules = step->rules;
    World *world = step->world;
    int32_t projectiles = 0;
    EACH_FIGHTER
    for (int i = 0; i < count; i++) {
        Fighter *fighter = &world->fighters[i];
        projectiles |= fighter->projectile_count;
        fighter->before = fighter->at;
        fighter->frozen = false;
        if (!step_is_in_level(step, count) &&
            __builtin_expect(motion_is_plain(rules, fighter), true))
            fighter->at.x =
                int_clamp(fighter->at.x + fighter->velocity.x, world->left, world->right);
        else if (!motion_move_in_full(step, count, fighter))
            continue;
        meters_run(step, fighter);
        if (fighter_is_striking(fighter))
            step->striking |= 1 << i;
    }
    separation_step(step, count);

    if (projectiles != 0)
        projectiles_move(step);
    if (step->striking)
        projectiles_fire(step);
}
