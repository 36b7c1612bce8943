/* How hard the shipped levels are: the share of seeds on which each bot needs only one life. */
#include "load/game_data.h"
#include "sim/level.h"
#include "support/playthrough.h"

#include <stdio.h>

enum {
    SEEDS = 200
};

static void report(const Rules *rules, const char *label, Setup setup)
{
    printf("%-28s %6.1f%% %6.1f%%\n", label,
           100.0 * playthrough_wins(rules, setup, ROVER_SLASHER, SEEDS) / SEEDS,
           100.0 * playthrough_wins(rules, setup, ROVER_PARRIER, SEEDS) / SEEDS);
}

int main(void)
{
    static Problems problems;
    char line[PROBLEM_LINE_SIZE];
    const GameData *data =
        game_data_load(&(DataOptions){ .shipped = SOURCE_DIR "/data" }, &problems);
    if (!data) {
        fprintf(stderr, "%s\n", problem_format(problems_worst(&problems), line));
        return 1;
    }
    const Rules *rules = &data->rules;
    printf("%-28s %7s %7s\n", "cleared on one life", "slasher", "parrier");
    for (int32_t level = 0; level < rules->level_count; level++) {
        report(rules, rules->names.levels[level].id, level_setup(rules, level, 0));
        report(rules, "  its last arena", playthrough_last_fight(rules, level, 0));
    }
    game_data_release(data);
    return 0;
}
