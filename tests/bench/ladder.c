/* How hard the shipped ladder is: the share of matches that a weak and a strong CPU win. */
#include "support/climber.h"

#include <stdio.h>

enum {
    RUNS = 120
};

int main(void)
{
    static Problems problems;
    static Ladder ladder;
    char text[PROBLEM_LINE_SIZE];
    const GameData *data = game_data_load(
        &(DataOptions){ .shipped = SOURCE_DIR "/data", .rules = "tournament" }, &problems);
    if (!data || !ladder_load(data, &ladder, &problems)) {
        fprintf(stderr, "%s\n", problem_format(problems_worst(&problems), text));
        return 1;
    }
    int weak[MAX_RUNGS];
    int strong[MAX_RUNGS];
    climber_wins(&ladder, &data->rules, CLIMBER_WEAK, RUNS, weak);
    climber_wins(&ladder, &data->rules, CLIMBER_STRONG, RUNS, strong);
    printf("%-20s %7s %7s\n", "matches won", "weak", "strong");
    for (int rung = 0; rung < ladder.rung_count; rung++)
        printf("%2d %-17s %6.1f%% %6.1f%%\n", rung + 1,
               cpu_spec_format(ladder.rungs[rung].cpu, text), 100.0 * weak[rung] / RUNS,
               100.0 * strong[rung] / RUNS);
    const double matches = RUNS * ladder.rung_count / 3.0;
    for (int third = 0; third < 3; third++)
        printf("third %-14d %6.1f%% %6.1f%%\n", third + 1,
               100 * climber_third(&ladder, weak, third) / matches,
               100 * climber_third(&ladder, strong, third) / matches);
    game_data_release(data);
    return 0;
}
