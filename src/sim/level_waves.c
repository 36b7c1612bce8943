#include "sim/level_waves.h"

#include "sim/fighter.h"
#include "sim/level_party.h"
#include "sim/query.h"

enum {
    CORPSE_TICKS = 20,        /* after its death has played */
    SIGHT = 9 * FIXED_ONE,    /* a lone enemy arrives as its mark comes on screen */
    TOO_LATE = 3 * FIXED_ONE, /* and not at all, if the slots were full until this near */
    LEFT_BEHIND = 18 * FIXED_ONE,
};

static const Spawn *waves_next(const Rules *rules, const World *world)
{
    const Level *level = level_of(rules, world);
    return world->course.spawn < level->spawn_count ? &level->spawns[world->course.spawn] : NULL;
}

static Fighter *waves_free_slot(World *world)
{
    for (int i = world->seat_count; i < world->fighter_count; i++) {
        if (world->fighters[i].gone)
            return &world->fighters[i];
    }
    return NULL;
}

static bool waves_any_stands(const World *world)
{
    for (int i = world->seat_count; i < world->fighter_count; i++) {
        if (fighter_stands(&world->fighters[i]))
            return true;
    }
    return false;
}

static bool waves_slots_are_empty(const World *world)
{
    for (int i = world->seat_count; i < world->fighter_count; i++) {
        if (!world->fighters[i].gone)
            return false;
    }
    return true;
}

void waves_skip_to(const Rules *rules, World *world, Fixed x)
{
    for (int i = world->seat_count; i < world->fighter_count; i++)
        party_vacate(rules, world, i);
    for (const Spawn *spawn; (spawn = waves_next(rules, world)) && spawn->at.x < x;)
        world->course.spawn++;
}

static void waves_arrive(Step *step, const Spawn *spawn, Fighter *enemy)
{
    const Rules *rules = step->rules;
    World *world = step->world;
    const Point at = { spawn->at.x, spawn->at.y + rules->fighters[spawn->kind].hover[0] };
    fighter_place(rules, enemy, spawn->kind, LEVEL_ENEMIES, at);
    fighter_face_target(world, enemy);
    enemy->frame = 0;
    enemy->arrives = enemy->immune_until = world->tick + 1 + rules->campaign.arrival_ticks;
    enemy->mind.active = true;
    enemy->mind.rng = rng_next(&world->course.rng);
    world->course.wave = spawn->wave;
    world->course.spawn++;
    fighter_event(step, EVENT_ARRIVE, enemy);
}

static void waves_clear_away(Step *step, Fixed front)
{
    World *world = step->world;
    for (int i = world->seat_count; i < world->fighter_count; i++) {
        const Fighter *enemy = &world->fighters[i];
        const bool faded = enemy->state == STATE_KO && enemy->frame >= enemy->length + CORPSE_TICKS;
        if (!enemy->gone && (faded || (!world->course.locked && enemy->at.x < front - LEFT_BEHIND)))
            party_vacate(step->rules, world, i);
    }
}

static bool waves_is_due(const World *world, const Spawn *spawn, Fixed front)
{
    const Course *course = &world->course;
    if (!course->locked)
        return spawn->arena == NONE && spawn->at.x <= front + SIGHT;
    return spawn->arena == course->arena &&
           (spawn->wave == course->wave || waves_slots_are_empty(world));
}

void waves_step(Step *step, Fixed front)
{
    World *world = step->world;
    waves_clear_away(step, front);
    for (const Spawn *spawn;
         (spawn = waves_next(step->rules, world)) && waves_is_due(world, spawn, front);) {
        Fighter *slot = waves_free_slot(world);
        if (slot)
            waves_arrive(step, spawn, slot);
        else if (spawn->arena == NONE && spawn->at.x < front + TOO_LATE)
            world->course.spawn++;
        else
            return;
    }
}

bool waves_are_beaten(const Rules *rules, const World *world)
{
    const Spawn *spawn = waves_next(rules, world);
    return !(spawn && spawn->arena == world->course.arena) && !waves_any_stands(world);
}
