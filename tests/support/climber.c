#include "support/climber.h"

#include "match/bout.h"
#include "ui/ladder/climb.h"
#include "ui/select.h"

static bool climber_fight(Climb *climb, const Rules *rules, CpuSpec bot, uint64_t seed)
{
    Bout bout;
    const Lineup lineup = climb_begin_match(climb);
    const Setup setup = lineup_setup(&lineup, rules, seed);
    bout_start(&bout, rules, &setup);
    bout.sources[0] = source_cpu(bot, seed, 0);
    bout.sources[1] = source_cpu(lineup.seats[1].spec, seed, 1);
    while (bout.world.phase != PHASE_MATCH_OVER)
        bout_step(&bout);
    return climb_end_match(climb, &bout.world);
}

void climber_wins(const Ladder *ladder, const Rules *rules, CpuSpec bot, int runs,
                  int wins[MAX_RUNGS])
{
    int32_t roster[MAX_KINDS];
    const int count = select_roster(rules, roster);
    for (int rung = 0; rung < ladder->rung_count; rung++) {
        wins[rung] = 0;
        for (int run = 1; run <= runs; run++) {
            Climb climb = climb_start(ladder, rules, rules->names.fighters[roster[run % count]].id,
                                      (uint64_t)run);
            climb.rung = rung;
            wins[rung] += climber_fight(&climb, rules, bot, (uint64_t)run);
        }
    }
}

int climber_third(const Ladder *ladder, const int wins[MAX_RUNGS], int third)
{
    int sum = 0;
    for (int rung = 0; rung < ladder->rung_count; rung++)
        sum += 3 * rung / ladder->rung_count == third ? wins[rung] : 0;
    return sum;
}
