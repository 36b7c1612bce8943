/* A scripted player against the CPU on an 80x24 pty, with the shipped data. It prints each figure
 * beside its target, and fails if one is missed. */
#include "base/rng.h"
#include "terminal/session.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

enum {
    SECONDS = 30,
    MAX_SAMPLES = 2000,
    GIVE_UP_MS = 500,
    PERCENTILE = 95,
};

#define MATCH "play", "--seed", "1", "--cpu", "2:0.7", "--set", "match.rounds_to_win=9"

static bool missed;

static void bench_report(const char *name, double value, const char *unit, double low, double high)
{
    const bool met = value >= low && value <= high;
    printf("%-26s %8.2f %-8s target %g to %g%s\n", name, value, unit, low, high,
           met ? "" : "  MISSED");
    missed |= !met;
}

static Session *bench_open(const char *const *args, const char *ready)
{
    Session *game = SESSION(.args = args, .home = BUILD_DIR, .env = WORDS("RINGSIDE_DATA"));
    if (!session_wait_for(game, ready)) {
        fprintf(stderr, "the game did not start:\n%s", session_screen(game));
        exit(EXIT_FAILURE);
    }
    return game;
}

static double bench_seconds_since(Micros start)
{
    return (double)(clock_now() - start) / MICROS_PER_SECOND;
}

static double bench_seconds(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / MICROS_PER_SECOND;
}

/* An ordinary match. The processor time includes loading the data. */
static void bench_cost(Rng *rng)
{
    static const char SCRIPT[] = "ddddffggrteeawq";
    const Micros start = clock_now();
    Session *game = bench_open(WORDS(MATCH), "Round 1");
    while (bench_seconds_since(start) < SECONDS) {
        session_tap(game, (Key)SCRIPT[rng_below(rng, COUNT_OF(SCRIPT) - 1)]);
        session_run_for(game, 120 + rng_below(rng, 200));
    }
    session_send(game, "\x03");
    missed |= session_wait_exit(game) != 0;
    const double seconds = bench_seconds_since(start);

    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    const double busy = bench_seconds(usage.ru_utime) + bench_seconds(usage.ru_stime);
    bench_report("output", (double)game->bytes_read / 1000 / seconds, "KB/s", 0, 15);
    bench_report("processor", 100 * busy / seconds, "% core", 0, 3);
    bench_report("peak resident", (double)usage.ru_maxrss * 1024 / 1e6, "MB", 0, 16);
    session_close(game);
}

/* From a key to the frame in which the sim has acted on it; NONE if a blow came first. The HUD
 * echoes a key sooner, and idle poses change by themselves, so neither would be a fair signal. */
static Micros bench_sample(Session *game, Key key, const char *state)
{
    const Micros start = clock_now();
    const Micros deadline = start + MILLISECONDS(GIVE_UP_MS);
    session_tap(game, key);
    while (session_shows(game, "P1 idle") && clock_now() < deadline)
        session_pump(game, deadline);
    const Micros took = clock_now() - start;
    return session_shows(game, state) || session_shows(game, "P1 idle") ? took : NONE;
}

static int bench_compare(const void *a, const void *b)
{
    const Micros difference = *(const Micros *)a - *(const Micros *)b;
    return (difference > 0) - (difference < 0);
}

/* The tick on the screen, at the moment that it changes. */
static int bench_fresh_tick(Session *game)
{
    const int stale = session_number_after(game, "tick ");
    const Micros deadline = clock_now() + MILLISECONDS(GIVE_UP_MS);
    while (session_number_after(game, "tick ") == stale && clock_now() < deadline)
        session_pump(game, deadline);
    return session_number_after(game, "tick ");
}

/* The debug overlay shows the tick and each fighter's state. Health is raised so that the round
 * lasts, since keys do nothing between rounds. */
static void bench_timing(Rng *rng)
{
    static Micros samples[MAX_SAMPLES];
    int count = 0;
    Session *game = bench_open(
        WORDS(MATCH, "--debug", "--p1", "dragon", "--set", "fighters.dragon.hp=999"), "PAUSED");
    session_type(game, " ");
    session_run_for(game, GIVE_UP_MS);
    const int first_tick = bench_fresh_tick(game);
    const Micros start = clock_now();
    while (bench_seconds_since(start) < SECONDS && count < MAX_SAMPLES) {
        session_run_for(game, 30 + rng_below(rng, 40));
        if (!session_shows(game, "P1 idle"))
            continue;
        samples[count] = bench_sample(game, 'e', "P1 block");
        count += samples[count] != NONE;
        session_tap(game, 'x');
    }
    const double rate = (bench_fresh_tick(game) - first_tick) / bench_seconds_since(start);
    session_close(game);

    qsort(samples, (size_t)count, sizeof samples[0], bench_compare);
    const Micros slow = samples[count * PERCENTILE / HUNDRED];
    bench_report("key to output, p95", (double)slow / 1000, "ms", 0, 20);
    bench_report("keys timed", count, "", 50, MAX_SAMPLES);
    bench_report("speed", rate, "ticks/s", 59.7, 60.3);
}

int main(void)
{
    Rng rng = rng_stream(1, 0);
    bench_cost(&rng);
    bench_timing(&rng);
    return missed ? EXIT_FAILURE : EXIT_SUCCESS;
}
