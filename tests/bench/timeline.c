/* Measures seeks, reruns and the memory of an hour's history, between two top CPUs. */
#include "match/match.h"

#include <malloc.h>
#include <stdio.h>
#include <time.h>

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    SEEKS = 2000,
    RERUNS = 20
};

/* Processor time, so that other programs do not count. */
static double milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double megabytes_in_use(void)
{
    const struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / 1e6;
}

static void play_until(Match *match, Ticks length)
{
    match_seek(match, match_length(match));
    while (match_length(match) < length)
        match_step(match, NULL);
}

static bool report(const char *what, double figure, double target, const char *unit)
{
    printf("%-36s %8.2f %s (target %g)\n", what, figure, unit, target);
    return figure <= target;
}

static double slowest_rerun(const Match *match)
{
    static Problems problems;
    double slowest = 0;
    for (int i = 0; i < RERUNS; i++) {
        const double start = milliseconds();
        match_free(match_rerun(match, match_data(match), &problems));
        const double spent = milliseconds() - start;
        slowest = spent > slowest ? spent : slowest;
    }
    return slowest;
}

static double slowest_seek(Match *match)
{
    Rng rng = 1;
    double slowest = 0;
    for (int i = 0; i < SEEKS; i++) {
        const double start = milliseconds();
        match_seek(match, rng_below(&rng, match_length(match)));
        const double spent = milliseconds() - start;
        slowest = spent > slowest ? spent : slowest;
    }
    return slowest;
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
    Setup setup = { .mode = MODE_TRAINING, .seat_count = 2 };
    const char *const ids[] = { "sapper", "wrecker" };
    for (int seat = 0; seat < setup.seat_count; seat++)
        setup.seats[seat] =
            (Entrant){ .kind = int_max(0, rules_find_fighter(&data->rules, ids[seat])),
                       .refills = REFILL_HEALTH };

    const double before = megabytes_in_use();
    Match *match = match_new(data, &setup);
    for (int seat = 0; seat < setup.seat_count; seat++)
        match_set_source(match, seat,
                         source_cpu((CpuSpec){ CPU_BALANCED, CPU_TOP_LEVEL }, 1, seat));
    play_until(match, MINUTE);
    bool met = report("slowest rerun of a 60-second round", slowest_rerun(match), 16, "ms");
    play_until(match, 10 * MINUTE);
    met &= report("slowest seek in 10 minutes", slowest_seek(match), 16, "ms");
    play_until(match, 60 * MINUTE);
    met &= report("history of an hour", megabytes_in_use() - before, 64, "MB");
    printf("%d contacts, the last at tick %d\n", match_timeline(match)->contact_count,
           timeline_previous_contact(match_timeline(match), match_length(match) + 1) - 1);
    match_free(match);
    game_data_release(data);
    return !met;
}
