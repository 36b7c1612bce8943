#include "support/playthrough.h"

#include "base/state.h"
#include "sim/level.h"
#include "sim/start.h"

void playthrough_live(const Rules *rules, const Setup *setup, RoverStyle style, int players,
                      World *world)
{
    world_start(rules, world, setup);
    while (world->phase == PHASE_FIGHT && world->tick < PLAYTHROUGH_TICKS) {
        Input inputs[MAX_SEATS] = { 0 };
        Events events;
        for (int seat = 0; seat < players; seat++) {
            const Rover rover = rover_new(seat, style, setup->seed);
            inputs[seat] = rover_input(&rover, rules, world);
        }
        world_step(rules, world, inputs, &events);
    }
}

Setup playthrough_last_fight(const Rules *rules, int32_t level, uint64_t seed)
{
    const Level *map = &rules->levels[level];
    Setup setup = level_setup(rules, level, seed);
    while (setup.checkpoint + 1 < map->checkpoint_count &&
           map->checkpoints[setup.checkpoint + 1].x < map->arenas[map->arena_count - 1].left)
        setup.checkpoint++;
    return setup;
}

int playthrough_wins(const Rules *rules, Setup setup, RoverStyle style, int seeds)
{
    int wins = 0;
    for (setup.seed = 1; setup.seed <= (uint64_t)seeds; setup.seed++) {
        World world;
        playthrough_live(rules, &setup, style, 1, &world);
        wins += world.winner == LEVEL_PLAYERS;
    }
    return wins;
}
