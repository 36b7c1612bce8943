#include "sim/level.h"

#include "sim/fighter.h"
#include "sim/level_lesson.h"
#include "sim/level_party.h"
#include "sim/query.h"
#include "sim/round.h"
#include "sim/step.h"
#include "sim/terrain.h"

/* A level's enemies: when each arrives, and when its slot is free again. */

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

/* Sends every enemy away, and skips those that were due before x. */
static void waves_skip_to(const Rules *rules, World *world, Fixed x)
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
    const LevelProgress *course = &world->course;
    if (!course->locked)
        return spawn->arena == NONE && spawn->at.x <= front + SIGHT;
    return spawn->arena == course->arena &&
           (spawn->wave == course->wave || waves_slots_are_empty(world));
}

/* `front` is where the leading player is. */
static void waves_step(Step *step, Fixed front)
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

/* Whether the locked arena's last enemy is down. */
static bool waves_are_beaten(const Rules *rules, const World *world)
{
    const Spawn *spawn = waves_next(rules, world);
    return !(spawn && spawn->arena == world->course.arena) && !waves_any_stands(world);
}

/* Lines up the locked arena's last wave again. */
static void waves_repeat(const Level *level, LevelProgress *course)
{
    while (course->spawn > 0 && level->spawns[course->spawn - 1].arena == course->arena &&
           level->spawns[course->spawn - 1].wave == course->wave)
        course->spawn--;
}

_Static_assert(MAX_SEATS + ENEMY_SLOTS <= MAX_FIGHTERS, "a world holds the seats and the slots");

enum {
    FOCUS_SPEED = FIXED_ONE / 4
};

static void level_set_walls(const Level *level, World *world)
{
    const LevelProgress *course = &world->course;
    world->left = (course->locked ? level->arenas[course->arena].left : 0) + TERRAIN_WALL_GAP;
    world->right =
        (course->locked ? level->arenas[course->arena].right : level->width) - TERRAIN_WALL_GAP;
}

void level_start(const Rules *rules, World *world, const Setup *setup)
{
    world->level = setup->level;
    world->fighter_count = world->seat_count + ENEMY_SLOTS;
    world->round = 1;
    world->phase = PHASE_FIGHT;
    world->clock = world->winner = NONE;

    const Level *level = level_of(rules, world);
    LevelProgress *course = &world->course;
    course->checkpoint = int_clamp(setup->checkpoint, 0, level->checkpoint_count - 1);
    course->tally = setup->tally;
    course->rng = rng_stream(setup->seed, (uint32_t)setup->tally.retries);
    course->gate_tick = course->checkpoint_tick = NONE;
    const Point start = level->checkpoints[course->checkpoint];
    while (course->arena < level->arena_count && level->arenas[course->arena].left < start.x)
        course->arena++;
    level_set_walls(level, world);

    for (int i = 0; i < world->seat_count; i++) {
        party_place(rules, world, i, start);
        if (setup->seats[i].waits)
            party_vacate(rules, world, i);
    }
    for (int i = world->seat_count; i < world->fighter_count; i++)
        world->fighters[i].team = LEVEL_ENEMIES;
    waves_skip_to(rules, world, start.x);
    course->focus = party_focus(rules, world);
}

static void level_add(int32_t *count, int32_t amount)
{
    *count = int_min(*count + amount, MAX_TALLY);
}

static void level_tally(World *world, const Events *events)
{
    LevelTally *tally = &world->course.tally;
    level_add(&tally->ticks, 1);
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->list[i];
        const bool to_player = event->to < world->seat_count;
        if (event->type == EVENT_PARRIED && to_player)
            level_add(&tally->parries, 1);
        if (event->type == EVENT_HIT || event->type == EVENT_BLOCKED || event->type == EVENT_FALL)
            level_add(to_player ? &tally->taken : &tally->dealt, event->damage);
    }
}

/* A retry would give full health, so a checkpoint does: nobody should gain by dying. */
static void level_pass_checkpoints(Step *step, const Level *level, const Fighter *leader)
{
    World *world = step->world;
    LevelProgress *course = &world->course;
    const int32_t next = course->checkpoint + 1;
    if (next == level->checkpoint_count || leader->at.x < level->checkpoints[next].x)
        return;
    course->checkpoint = next;
    course->checkpoint_tick = world->tick;
    fighter_event(step, EVENT_CHECKPOINT, leader);
    for (int i = 0; i < world->seat_count; i++) {
        Fighter *player = &world->fighters[i];
        const int32_t missing = fighter_kind(step->rules, player)->hp - player->hp;
        if (fighter_stands(player) && missing > 0) {
            player->hp += missing;
            fighter_event(step, EVENT_HEAL, player)->damage = missing;
        }
    }
}

static void level_move_gates(Step *step, const Level *level, bool locked)
{
    LevelProgress *course = &step->world->course;
    course->locked = locked;
    course->arena += !locked;
    course->wave = 0;
    course->lesson = (ParryLesson){ 0 };
    course->gate_tick = step->world->tick;
    level_set_walls(level, step->world);
    events_add(step->events, locked ? EVENT_LOCK : EVENT_CLEAR, NONE, NONE);
}

static void level_run_arenas(Step *step, const Level *level, const Fighter *leader,
                             const Input inputs[])
{
    World *world = step->world;
    LevelProgress *course = &world->course;
    if (!course->locked && course->arena < level->arena_count &&
        leader->at.x >= level->arenas[course->arena].entry.x) {
        const LevelArena *arena = &level->arenas[course->arena];
        level_move_gates(step, level, true);
        waves_skip_to(step->rules, world, arena->left);
        party_gather(step, arena);
    }
    waves_step(step, leader->at.x);
    if (!course->locked)
        return;
    const int32_t parries = level->arenas[course->arena].parries;
    if (parries > 0)
        level_lesson_step(step, inputs, parries);
    if (!waves_are_beaten(step->rules, world))
        return;
    if (course->lesson.parries >= parries)
        level_move_gates(step, level, false);
    else if (waves_slots_are_empty(world))
        waves_repeat(level, course);
}

__attribute__((noinline)) void level_step(Step *step, const Input inputs[])
{
    World *world = step->world;
    const Level *level = level_of(step->rules, world);
    LevelProgress *course = &world->course;
    if (world->phase != PHASE_FIGHT)
        return;
    level_set_walls(level, world); /* a reload may have moved them */
    party_step(step, inputs);
    level_tally(world, step->events);

    const Fighter *leader = party_leader(world);
    if (!leader) {
        round_decide(step, LEVEL_ENEMIES);
        return;
    }
    level_pass_checkpoints(step, level, leader);
    level_run_arenas(step, level, leader, inputs);
    course->focus +=
        int_clamp(party_focus(step->rules, world) - course->focus, -FOCUS_SPEED, FOCUS_SPEED);
    if (leader->at.x >= level->goal.x && !leader->airborne) {
        waves_skip_to(step->rules, world, level->width);
        round_decide(step, LEVEL_PLAYERS);
    }
}

Setup level_setup(const Rules *rules, int32_t level, uint64_t seed)
{
    const int32_t hero = rules->levels[level].hero;
    return (Setup){ .mode = MODE_LEVEL,
                    .seed = seed,
                    .seat_count = 2,
                    .seats = { { .kind = hero }, { .kind = hero, .waits = true } },
                    .level = level };
}

void level_resume(const World *world, Setup *setup)
{
    setup->checkpoint = world->course.checkpoint;
    setup->tally = world->course.tally;
    for (int i = 0; i < setup->seat_count; i++)
        setup->seats[i].waits = world->fighters[i].gone;
}
