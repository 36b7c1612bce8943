/* The library's worlds: made, reset, stepped, saved and restored. */
#include "api/handles.h"

#include "base/memory.h"
#include "sim/fields.h"

#include <stdlib.h>

_Static_assert((int)RINGSIDE_MAX_SEATS == MAX_SEATS && (int)RINGSIDE_UNIT == FIXED_ONE &&
                   RINGSIDE_A6 == BUTTON_BIT(BUTTON_A6) &&
                   (int)RINGSIDE_MODE_TRAINING == MODE_TRAINING &&
                   (int)RINGSIDE_PHASE_MATCH_OVER == PHASE_MATCH_OVER &&
                   (int)RINGSIDE_STATE_RISE == STATE_COUNT - 1,
               "the public numbers are the engine's");

static bool api_read_seat(const GameData *data, const RingsideSeat *seat, Entrant *entrant,
                          CpuSpec *cpu, Problems *problems)
{
    const Fixed limit = data->rules.round.arena_limit;
    *cpu = CPU_DEFAULT_SPEC;
    *entrant = (Entrant){
        .kind = seat->fighter ? game_data_fighter(data, seat->fighter, NOWHERE, "fighter", problems)
                              : 0,
        .team = seat->team,
        .has_x = seat->has_x != 0,
        .x = seat->x,
        .hp = seat->hp,
        .thinks = seat->cpu != NULL,
    };
    return entrant->kind != NONE && handles_in_range("team", seat->team, 0, MAX_SEATS) &&
           handles_in_range("hp", seat->hp, 0, data->rules.fighters[entrant->kind].hp) &&
           handles_in_range("x", seat->x, -limit, limit) &&
           (!seat->cpu || cpu_spec_parse(seat->cpu, cpu, NOWHERE, "cpu", problems));
}

static bool api_read_setup(const GameData *data, const RingsideSetup *given, Setup *setup,
                           CpuSpec cpus[], Problems *problems)
{
    *setup = (Setup){ .mode = (WorldMode)given->mode,
                      .seed = given->seed,
                      .seat_count = given->seat_count };
    bool ok = handles_in_range("mode", given->mode, 0, RINGSIDE_MODE_TRAINING) &&
              handles_in_range("seat_count", given->seat_count, 2, MAX_SEATS);
    for (int i = 0; ok && i < given->seat_count; i++)
        ok = api_read_seat(data, &given->seats[i], &setup->seats[i], &cpus[i], problems);
    return ok;
}

int ringside_reset(RingsideWorld *world, const RingsideSetup *setup)
{
    if (!handles_given(world, "world") || !handles_given(setup, "setup"))
        return -1;
    Setup checked;
    CpuSpec cpus[MAX_SEATS];
    Problems problems;
    problems_clear(&problems);
    if (!api_read_setup(world->data, setup, &checked, cpus, &problems)) {
        if (problems.errors > 0)
            handles_fail(&problems);
        return -1;
    }
    bout_start(&world->bout, &world->data->rules, &checked);
    for (int seat = 0; seat < checked.seat_count; seat++) {
        if (checked.seats[seat].thinks)
            world->bout.sources[seat] = source_cpu(cpus[seat], checked.seed, seat);
    }
    return 0;
}

RingsideWorld *ringside_world_new(const RingsideRules *rules, const RingsideSetup *setup)
{
    if (!handles_given(rules, "rules"))
        return NULL;
    RingsideWorld *world = memory_new(1, sizeof(*world));
    world->data = game_data_retain(rules->data);
    if (ringside_reset(world, setup) == 0)
        return world;
    ringside_world_free(world);
    return NULL;
}

void ringside_world_free(RingsideWorld *world)
{
    if (world)
        game_data_release(world->data);
    free(world);
}

int ringside_step(RingsideWorld *world, const RingsideInput *inputs)
{
    if (!handles_given(world, "world"))
        return -1;
    Bout *bout = &world->bout;
    for (int seat = 0; seat < bout->world.seat_count; seat++) {
        const RingsideInput input = inputs ? inputs[seat] : (RingsideInput){ 0 };
        bout->inputs[seat] =
            (Input){ input.held & ALL_BUTTONS, input.pressed & ALL_BUTTONS, input.aim };
    }
    if (bout->position < MAX_WORLD_TICKS)
        bout_step(bout);
    return bout->world.phase;
}

enum {
    CACHE_LINE = 64,
    WORLDS_AHEAD = 4
};

__attribute__((always_inline)) static inline void api_prefetch_bytes(const void *start, size_t size)
{
#pragma GCC unroll 16
    for (size_t at = 0; at < size; at += CACHE_LINE)
        __builtin_prefetch((const char *)start + at, 1);
}

/* Thousands of worlds do not fit in the cache, so each duel is fetched while others are stepped. */
__attribute__((always_inline)) static inline void api_prefetch(const RingsideWorld *world)
{
    const Bout *bout = &world->bout;
    const Fighter *fighters = bout->world.fighters;
    api_prefetch_bytes(&bout->events.count, offsetof(Bout, world.fighters[0].move_ready[1]) -
                                                offsetof(Bout, events.count));
    api_prefetch_bytes(&fighters[1], offsetof(Fighter, move_ready[1]));
    __builtin_prefetch(&bout->sources[0]);
    __builtin_prefetch(&bout->sources[1]);
}

void ringside_step_many(RingsideWorld *const *worlds, size_t count, const RingsideInput *inputs,
                        RingsideObservation *observations)
{
    if (count > 0 && !handles_given((const void *)worlds, "worlds"))
        return;
    for (size_t i = 0; i < count; i++) {
        if (!handles_given(worlds[i], "one of the worlds"))
            return;
    }
    for (size_t i = 0; i < count; i++) {
        if (i + WORLDS_AHEAD < count)
            api_prefetch(worlds[i + WORLDS_AHEAD]);
        ringside_step(worlds[i], inputs ? &inputs[i * MAX_SEATS] : NULL);
        if (observations)
            ringside_observe(worlds[i], &observations[i]);
    }
}

uint64_t ringside_hash(const RingsideWorld *world)
{
    return handles_given(world, "world") ? world_hash(&world->bout.world) : 0;
}

static void api_copy(RingsideWorld *to, const RingsideWorld *from)
{
    if (to->data != from->data) {
        game_data_release(to->data);
        to->data = game_data_retain(from->data);
    }
    bout_copy(&to->bout, &from->bout);
}

RingsideSave *ringside_save(const RingsideWorld *world, RingsideSave *reuse)
{
    if (!handles_given(world, "world"))
        return NULL;
    RingsideSave *save = reuse ? reuse : memory_new(1, sizeof(*save));
    api_copy(&save->world, world);
    return save;
}

void ringside_restore(RingsideWorld *world, const RingsideSave *save)
{
    if (handles_given(world, "world") && handles_given(save, "save"))
        api_copy(world, &save->world);
}

void ringside_save_free(RingsideSave *save)
{
    if (save)
        game_data_release(save->world.data);
    free(save);
}
