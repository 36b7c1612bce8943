/* Measures the lab's seeks, what-ifs and memory, on a fight between two top CPUs. */
#include "bench/measure.h"
#include "lab/lab.h"
#include "load/find.h"

#include <malloc.h>
#include <math.h>
#include <stdio.h>

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    SEEKS = 2000,
    WHAT_IFS = 20
};

static double megabytes_in_use(void)
{
    const struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / 1e6;
}

static void play_until(Lab *lab, Cpu *player, Ticks length)
{
    const Match *match = lab->now.match;
    lab_seek(lab, match_length(match));
    while (match_length(match) < length)
        lab_advance(lab, cpu_input(player, &match_data(match)->rules, match_world(match)));
}

/* All that a key in the panel does: load the rules, run the inputs again, find the difference. */
static double slowest_what_if(Lab *lab, const Tunable *power)
{
    static Problems problems;
    double slowest = 0;
    for (int i = 1; i <= WHAT_IFS; i++) {
        const double start = milliseconds();
        if (!edits_set(&lab->edits, power, power->value + 5 * i, true, &problems) ||
            !lab_preview_edits(lab, &problems))
            return INFINITY;
        const Difference difference = lab_difference(lab);
        const double spent = milliseconds() - start;
        slowest = spent > slowest ? spent : slowest;
        if (i == WHAT_IFS)
            puts(difference.outcome.why);
    }
    return slowest;
}

static double slowest_seek(Lab *lab)
{
    Rng rng = 1;
    double slowest = 0;
    for (int i = 0; i < SEEKS; i++) {
        const double start = milliseconds();
        lab_seek(lab, rng_below(&rng, match_length(lab->now.match)));
        const double spent = milliseconds() - start;
        slowest = spent > slowest ? spent : slowest;
    }
    return slowest;
}

static bool measure(const GameData *data)
{
    const double before = megabytes_in_use();
    Lab *lab = lab_new(data, int_max(0, rules_find_fighter(&data->rules, "sapper")),
                       int_max(0, rules_find_fighter(&data->rules, "wrecker")), 1);
    const Tunable *power = edits_tunable(&lab->edits, "fighters.sapper.power");
    Cpu player;
    cpu_start(&player, 0, CPU_TOP_LEVEL, CPU_BALANCED, 1);
    lab->dummy.action = DUMMY_CPU;
    lab->dummy.cpu.level = CPU_TOP_LEVEL;
    lab_drive(lab, 0);

    play_until(lab, &player, MINUTE);
    bool met =
        power && report("slowest what-if, 60-second round", slowest_what_if(lab, power), 16, "ms");
    play_until(lab, &player, 10 * MINUTE);
    met &= report("slowest seek in 10 minutes", slowest_seek(lab), 16, "ms");
    play_until(lab, &player, 60 * MINUTE);
    met &= report("an hour, under old and new rules", megabytes_in_use() - before, 64, "MB");
    lab_end_comparison(lab);
    met &= report("an hour, under one set of rules", megabytes_in_use() - before, 64, "MB");
    lab_reset(lab, PLACE_MIDDLE, NULL);
    play_until(lab, &player, 61 * MINUTE);
    met &=
        power && report("the same what-if, after that hour", slowest_what_if(lab, power), 32, "ms");
    printf("%d contacts\n", match_timeline(lab->now.match)->contact_count);
    lab_free(lab);
    return met;
}

int main(void)
{
    static Problems problems;
    const GameData *data =
        game_data_load(&(DataOptions){ .shipped = SOURCE_DIR "/data" }, &problems);
    if (!data) {
        fputs("the data does not load; run ringside check\n", stderr);
        return 1;
    }
    const bool met = measure(data);
    game_data_release(data);
    return !met;
}
