#include "support/playthrough.h"

#include "base/state.h"
#include "sim/level.h"
#include "sim/query.h"
#include "sim/start.h"

/* False once the life is over. */
static bool playthrough_step(const Rules *rules, const Setup *setup, RoverStyle style, int players,
                             World *world, Events *events)
{
    Input inputs[MAX_SEATS] = { 0 };
    if (world->phase != PHASE_FIGHT || world->tick >= PLAYTHROUGH_TICKS)
        return false;
    for (int seat = 0; seat < players; seat++) {
        const Rover rover = rover_new(seat, style, setup->seed);
        inputs[seat] = rover_input(&rover, rules, world);
    }
    world_step(rules, world, inputs, events);
    return true;
}

void playthrough_live(const Rules *rules, const Setup *setup, RoverStyle style, int players,
                      World *world)
{
    Events events;
    world_start(rules, world, setup);
    while (playthrough_step(rules, setup, style, players, world, &events))
        continue;
}

BossFight playthrough_boss(const Rules *rules, int32_t level, RoverStyle style, int seeds)
{
    const Level *map = &rules->levels[level];
    BossFight sum = { .kind = map->spawns[map->spawn_count - 1].kind };
    int wins = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        const Setup setup = playthrough_last_fight(rules, level, (uint64_t)seed);
        BossFight fight = sum;
        World world;
        Events events;
        world_start(rules, &world, &setup);
        while (playthrough_step(rules, &setup, style, 1, &world, &events)) {
            for (int i = world.seat_count; i < world.fighter_count; i++) {
                const Fighter *boss = &world.fighters[i];
                if (boss->kind != sum.kind || !fighter_stands(boss) || world.tick < boss->arrives)
                    continue;
                const int32_t phase = fighter_boss_phase(rules, boss);
                fight.ticks[phase]++;
                for (int e = 0; e < events.count; e++)
                    fight.moves[phase] +=
                        events.list[e].type == EVENT_START && events.list[e].by == i;
            }
        }
        if (world.winner == LEVEL_PLAYERS) {
            sum = fight;
            wins++;
        }
    }
    for (int phase = 0; wins > 0 && phase <= MAX_BOSS_PHASES; phase++) {
        sum.ticks[phase] /= wins;
        sum.moves[phase] /= wins;
    }
    return sum;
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
