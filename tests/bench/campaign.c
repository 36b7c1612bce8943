/* How hard the shipped levels are: the share of seeds on which each bot needs only one life, and
 * how long each boss lasts. */
#include "load/game_data.h"
#include "sim/level.h"
#include "support/playthrough.h"

#include <stdio.h>

enum {
    SEEDS = 200
};

static void report_level(const Rules *rules, const char *label, Setup setup)
{
    printf("%-28s", label);
    for (RoverStyle style = 0; style < ROVER_STYLES; style++)
        printf(" %6.1f%%", 100.0 * playthrough_wins(rules, setup, style, SEEDS) / SEEDS);
    printf("\n");
}

static void report_boss(const Rules *rules, int32_t level)
{
    const BossFight fight = playthrough_boss(rules, level, ROVER_PARRIER, SEEDS);
    const FighterKind *kind = &rules->fighters[fight.kind];
    if (kind->phase_count == 0)
        return;
    printf("%-28s", rules->names.fighters[fight.kind].id);
    for (int phase = 0; phase <= kind->phase_count; phase++)
        printf(" %5.1f s, %2d moves", (double)fight.ticks[phase] / TICKS_PER_SECOND,
               fight.moves[phase]);
    printf("\n");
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
    printf("%-28s %7s %7s %7s %7s\n", "cleared on one life", "slasher", "weak", "strong",
           "parrier");
    for (int32_t level = 0; level < rules->level_count; level++) {
        report_level(rules, rules->names.levels[level].id, level_setup(rules, level, 0));
        report_level(rules, "  its last arena", playthrough_last_fight(rules, level, 0));
    }
    printf("\neach phase of a boss, against the parrier\n");
    for (int32_t level = 0; level < rules->level_count; level++)
        report_boss(rules, level);
    game_data_release(data);
    return 0;
}
