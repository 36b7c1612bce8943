#include "support/contest.h"
#include "load/find.h"
#include "sim/query.h"

#include <check.h>

void contest_start(Bout *bout, const Rules *rules, WorldMode mode, uint64_t seed,
                   const Corner corners[])
{
    static Problems problems;
    Setup setup = { .mode = mode, .skip_countdown = true };
    for (const Corner *corner = corners; corner->fighter != NULL; corner++) {
        const int32_t kind = rules_find_fighter(rules, corner->fighter);
        if (kind == NONE)
            ck_abort_msg("no fighter %s", corner->fighter);
        setup.seats[setup.seat_count++] = (Entrant){ .kind = kind, .team = corner->team };
    }
    bout_start(bout, rules, &setup);
    for (int seat = 0; seat < setup.seat_count; seat++) {
        CpuSpec spec = CPU_DEFAULT_SPEC;
        if (corners[seat].player == NULL)
            continue;
        if (!cpu_spec_parse(corners[seat].player, &spec, NOWHERE, NULL, &problems))
            ck_abort_msg("no player %s", corners[seat].player);
        bout->sources[seat] = source_cpu(spec, seed, seat);
    }
}

bool contest_step(Bout *bout)
{
    const World *world = &bout->world;
    bout_step(bout);
    return world->mode == MODE_MATCH ? world->phase != PHASE_MATCH_OVER
                                     : world->phase == PHASE_FIGHT;
}

int contest_share(const Rules *rules, Corner first, Corner second, int matches)
{
    int halves = 0;
    for (int match = 0; match < matches; match++) {
        const int seat = match % 2;
        Corner corners[3] = { { 0 } };
        corners[seat] = first;
        corners[1 - seat] = second;
        Bout bout;
        contest_start(&bout, rules, MODE_MATCH, (uint64_t)match, corners);
        while (contest_step(&bout))
            continue;
        const int32_t winner = world_match_winner(&bout.world);
        halves += winner == NONE ? 1 : 2 * (winner == bout.world.fighters[seat].team);
    }
    return halves * 50 / matches;
}
