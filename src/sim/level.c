#include "sim/level.h"

#include "sim/fighter.h"
#include "sim/level_party.h"
#include "sim/level_waves.h"
#include "sim/query.h"
#include "sim/round.h"
#include "sim/terrain.h"

_Static_assert(MAX_SEATS + ENEMY_SLOTS <= MAX_FIGHTERS, "a world holds the seats and the slots");

enum {
    FOCUS_SPEED = FIXED_ONE / 4
};

static void level_set_walls(const Level *level, World *world)
{
    const Course *course = &world->course;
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
    Course *course = &world->course;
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
    Course *course = &world->course;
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
    Course *course = &step->world->course;
    course->locked = locked;
    course->arena += !locked;
    course->wave = 0;
    course->gate_tick = step->world->tick;
    level_set_walls(level, step->world);
    events_add(step->events, locked ? EVENT_LOCK : EVENT_CLEAR, NONE, NONE);
}

static void level_run_arenas(Step *step, const Level *level, const Fighter *leader)
{
    World *world = step->world;
    const Course *course = &world->course;
    if (!course->locked && course->arena < level->arena_count &&
        leader->at.x >= level->arenas[course->arena].entry.x) {
        const LevelArena *arena = &level->arenas[course->arena];
        level_move_gates(step, level, true);
        waves_skip_to(step->rules, world, arena->left);
        party_gather(step, arena);
    }
    waves_step(step, leader->at.x);
    if (course->locked && waves_are_beaten(step->rules, world))
        level_move_gates(step, level, false);
}

__attribute__((noinline)) void level_step(Step *step, const Input inputs[])
{
    World *world = step->world;
    const Level *level = level_of(step->rules, world);
    Course *course = &world->course;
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
    level_run_arenas(step, level, leader);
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
