#include "sim/start.h"

#include "sim/level.h"
#include "sim/round.h"

#include <string.h>

int32_t setup_team(const Setup *setup, int seat)
{
    if (setup->seats[seat].team != 0)
        return setup->seats[seat].team - 1;
    unsigned taken = 0;
    for (int i = 0; i < setup->seat_count; i++) {
        if (setup->seats[i].team != 0)
            taken |= 1U << (setup->seats[i].team - 1);
    }
    for (int i = 0; i < seat; i++) {
        if (setup->seats[i].team == 0)
            taken |= 1U << __builtin_ctz(~taken);
    }
    return __builtin_ctz(~taken);
}

/* Evenly spaced about the middle, with team-mates side by side. */
static Fixed start_usual_x(const Rules *rules, const World *world, int seat)
{
    const int32_t team = world->fighters[seat].team;
    int32_t place = 0;
    for (int i = 0; i < world->seat_count; i++)
        place += world->fighters[i].team < team || (world->fighters[i].team == team && i < seat);
    const Fixed gap =
        int_min(rules->round.start_gap, 2 * rules->round.arena_limit / world->seat_count);
    return (2 * place - (world->seat_count - 1)) * gap / 2;
}

void world_start(const Rules *rules, World *world, const Setup *setup)
{
    /* Most of a world is room for fighters and projectiles, which nothing reads beyond a count. */
    const int slots = setup->mode == MODE_LEVEL ? MAX_FIGHTERS : setup->seat_count;
    memset(world, 0, offsetof(World, fighters) + (size_t)slots * sizeof(Fighter));
    world->mode = (int32_t)setup->mode;
    world->seat_count = world->fighter_count = setup->seat_count;
    world->level = NONE;
    for (int i = 0; i < setup->seat_count; i++)
        world->fighters[i].team = setup_team(setup, i);
    for (int i = 0; i < setup->seat_count; i++) {
        const Entrant *entrant = &setup->seats[i];
        Fighter *fighter = &world->fighters[i];
        fighter->kind = entrant->kind;
        fighter->refills = entrant->refills;
        if (entrant->thinks && rules->fighters[entrant->kind].brain.choice_count > 0)
            fighter->mind =
                (EnemyState){ .active = true, .rng = rng_stream(setup->seed, (uint32_t)i) };
        world->start_x[i] = entrant->has_x ? entrant->x : start_usual_x(rules, world, i);
    }
    if (setup->mode == MODE_LEVEL)
        level_start(rules, world, setup);
    else
        round_start(rules, world, setup->mode == MODE_MATCH && !setup->skip_countdown);

    for (int i = 0; i < setup->seat_count; i++) {
        const Entrant *entrant = &setup->seats[i];
        Fighter *fighter = &world->fighters[i];
        if (entrant->hp > 0 && !fighter->gone)
            fighter->hp = entrant->hp;
        if (entrant->has_stamina)
            fighter->stamina = entrant->stamina;
        fighter->meter = entrant->meter;
    }
}
