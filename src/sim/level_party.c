#include "sim/level_party.h"

#include "sim/fighter.h"
#include "sim/interrupt.h"
#include "sim/query.h"
#include "sim/terrain.h"

enum {
    PIT_DEPTH = -4 * FIXED_ONE,
    LEDGE_MARGIN = 5 * FIXED_ONE / 2, /* a run-up for the next try */
    SEAT_GAP = 3 * FIXED_ONE / 2,
    RETURN_TICKS = 30,
    RETURN_IMMUNE_TICKS = 75,
    REVIVE_TICKS = 120,

    /* The narrowest screen shows 16 units. Whole columns at every scale keep figures steady. */
    HALF_VIEW = 8 * FIXED_ONE,
    IN_SIGHT = 6 * FIXED_ONE,
    LEAST_LEAD = 2 * FIXED_ONE,
    MOST_LEAD = 4 * FIXED_ONE,
    LEASH = 2 * IN_SIGHT,
    ARENA_LEASH = 2 * HALF_VIEW - FIXED_ONE,
};

const Fighter *party_leader(const World *world)
{
    const Fighter *leader = NULL;
    for (int i = 0; i < world->seat_count; i++) {
        const Fighter *player = &world->fighters[i];
        if (fighter_stands(player) && (!leader || player->at.x > leader->at.x))
            leader = player;
    }
    return leader;
}

/* A spot well inside the ledge. If a reload has taken the ledge away, a spot that was checked. */
static Point party_safe_spot(const Rules *rules, const World *world, Point ground, Fixed shift)
{
    const Level *level = level_of(rules, world);
    const LevelProgress *course = &world->course;
    const Block *block = terrain_ledge(level, ground);
    if (!block)
        return course->locked ? level->arenas[course->arena].entry
                              : level->checkpoints[course->checkpoint];
    const Fixed left = int_max(block->box.left, world->left - TERRAIN_WALL_GAP);
    const Fixed right = int_min(block->box.right, world->right + TERRAIN_WALL_GAP);
    const Fixed margin = int_min(LEDGE_MARGIN, (right - left) / 2);
    return (Point){ int_clamp(ground.x + shift, left + margin, right - margin), ground.y };
}

static void party_put(World *world, Fighter *player, Point at)
{
    player->at = player->before = world->course.footing[player - world->fighters] = at;
    player->velocity = (Point){ 0, 0 };
    player->knockback = player->push_left = player->push_ticks = 0;
    player->airborne = player->downed = player->jumps_used = player->warp.ticks = 0;
    player->knockdown = (Knockdown){ 0 };
}

void party_place(const Rules *rules, World *world, int32_t seat, Point ground)
{
    Fighter *player = &world->fighters[seat];
    const Fighter last = *player;
    fighter_place(rules, player, last.kind, LEVEL_PLAYERS, ground);
    player->facing = 1;
    player->refills = last.refills;
    player->projectile_count = last.projectile_count;
    party_put(world, player, party_safe_spot(rules, world, ground, -seat * SEAT_GAP));
}

void party_vacate(const Rules *rules, World *world, int32_t index)
{
    Fighter *fighter = &world->fighters[index];
    for (int i = 0; i < fighter->projectile_count; i++)
        world->pools[index][i] = (Projectile){ 0 };
    fighter_place(rules, fighter, fighter->kind, fighter->team, (Point){ 0, TERRAIN_PIT });
    fighter_enter(fighter, STATE_KO, 1);
    fighter->hp = 0;
    fighter->gone = true;
}

/* It is held for a moment, so that its player can see where it is before it moves. */
static void party_return(Step *step, Fighter *player, Point ground)
{
    fighter_interrupt(step, player);
    party_put(step->world, player, party_safe_spot(step->rules, step->world, ground, 0));
    fighter_enter(player, STATE_LAND, RETURN_TICKS);
    player->immune_until = step->world->tick + 1 + RETURN_IMMUNE_TICKS;
}

void party_gather(Step *step, const LevelArena *arena)
{
    World *world = step->world;
    for (int i = 0; i < world->seat_count; i++) {
        Fighter *player = &world->fighters[i];
        world->course.footing[i] = arena->entry;
        if (fighter_stands(player) && player->at.x < world->left)
            party_return(step, player, arena->entry);
    }
}

static void party_fall(Step *step, Fighter *fighter)
{
    const int32_t index = fighter_index(step, fighter);
    const bool player = index < step->world->seat_count;
    const int32_t damage =
        player ? int_min(step->rules->campaign.fall_damage, fighter->hp) : fighter->hp;
    fighter_event(step, EVENT_FALL, fighter)->damage = damage;
    fighter->hp -= damage;
    if (fighter_stands(fighter))
        party_return(step, fighter, step->world->course.footing[index]);
    else
        fighter_knock_out(step, fighter);
}

/* A newcomer joins on an attack. One who fell gets up, with half its health, between arenas. */
static void party_admit(Step *step, int32_t seat, Input input, const Fighter *leader)
{
    World *world = step->world;
    Fighter *player = &world->fighters[seat];
    const bool joins = player->gone && (input.pressed & ATTACK_BUTTONS);
    if (!joins && (player->gone || world->course.locked || player->frame < REVIVE_TICKS))
        return;
    party_place(step->rules, world, seat, world->course.footing[leader - world->fighters]);
    player->hp = joins ? player->hp : (player->hp + 1) / 2;
    player->immune_until = world->tick + 1 + RETURN_IMMUNE_TICKS;
    fighter_event(step, EVENT_ARRIVE, player);
}

/* A wall would drop the leader into a pit, so it is the straggler who is moved. */
static void party_keep_together(Step *step, Fighter *player, const Fighter *leader)
{
    const LevelProgress *course = &step->world->course;
    if (leader->at.x - player->at.x > (course->locked ? ARENA_LEASH : LEASH))
        party_return(step, player, course->footing[fighter_index(step, leader)]);
}

void party_step(Step *step, const Input inputs[])
{
    World *world = step->world;
    const Level *level = level_of(step->rules, world);
    for (int i = 0; i < world->fighter_count; i++) {
        Fighter *fighter = &world->fighters[i];
        if (!fighter_stands(fighter))
            continue;
        fighter->at.y = terrain_unbury(level, fighter->at);
        if (fighter->at.y < PIT_DEPTH)
            party_fall(step, fighter);
        else if (i < world->seat_count && !fighter->airborne && terrain_ledge(level, fighter->at))
            world->course.footing[i] = fighter->at;
    }
    const Fighter *leader = party_leader(world);
    for (int i = 0; leader && i < world->seat_count; i++) {
        if (fighter_stands(&world->fighters[i]))
            party_keep_together(step, &world->fighters[i], leader);
        else
            party_admit(step, i, inputs[i], leader);
    }
}

static Fixed party_keep_in_sight(const World *world, Fixed focus, int first, int end)
{
    Fixed left = world->right;
    Fixed right = world->left;
    for (int i = first; i < end; i++) {
        if (fighter_stands(&world->fighters[i])) {
            left = int_min(left, world->fighters[i].at.x);
            right = int_max(right, world->fighters[i].at.x);
        }
    }
    if (right - left > 2 * IN_SIGHT)
        return (left + right) / 2;
    return left > right ? focus : int_clamp(focus, right - IN_SIGHT, left + IN_SIGHT);
}

/* It moves only when it must, and each rule here gives way to the next. */
Fixed party_focus(const Rules *rules, const World *world)
{
    const LevelProgress *course = &world->course;
    const Fighter *leader = party_leader(world);
    Fixed focus = course->focus;
    if (!leader)
        return focus;
    if (course->locked)
        focus = party_keep_in_sight(world, focus, world->seat_count, world->fighter_count);
    else
        focus = int_clamp(focus, leader->at.x + LEAST_LEAD, leader->at.x + MOST_LEAD);
    focus = party_keep_in_sight(world, focus, 0, world->seat_count);
    if (!course->locked)
        return focus;
    const LevelArena *arena = &level_of(rules, world)->arenas[course->arena];
    const Fixed margin = int_min(HALF_VIEW, (arena->right - arena->left) / 2);
    return int_clamp(focus, arena->left + margin, arena->right - margin);
}
