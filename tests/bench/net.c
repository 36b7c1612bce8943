/* Measures the cost of a rollback, and plays matches over simulated links. */
#include "batch/workload.h"
#include "bench/measure.h"
#include "support/mesh.h"

#include <stdlib.h>

enum {
    ROLLBACKS = 1000,
    MATCHES = 1000,
    STEADY_MATCHES = 50,
    HEADER_BYTES = 20 + 8 + 4 + 8, /* IP, UDP, and ENet's for a datagram and for a packet */
};

static Problems problems;

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* From a world of `chaos`, eight ticks run on guesses, and then all of them prove wrong. */
static double time_rollback(const GameData *data, int seed)
{
    static WorkloadTally tally;
    if (!workload_run(WORKLOAD_CHAOS, &data->rules, 100, (uint64_t)seed, &tally, &problems))
        exit(1);
    Match *match = match_new(data, &(Setup){ .mode = MODE_ROUND, .seat_count = MAX_SEATS });
    match_step(match, NULL);
    *(World *)match_world(match) = tally.world;
    Rollback rollback;
    rollback_start(&rollback, match, 0, 0);
    while (rollback_can_step(&rollback))
        rollback_step(&rollback);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        rollback_add(&rollback, seat, 0, (Input){ .held = BUTTON_BIT(BUTTON_LEFT) });
    const double start = milliseconds();
    const int depth = rollback_settle(&rollback);
    const double spent = milliseconds() - start;
    rollback_free(&rollback);
    match_free(match);
    return depth == ROLLBACK_WINDOW ? spent : 1e9;
}

static bool measure_rollbacks(const GameData *data)
{
    static double times[ROLLBACKS];
    for (int i = 0; i < ROLLBACKS; i++)
        times[i] = time_rollback(data, i);
    qsort(times, ROLLBACKS, sizeof times[0], by_size);
    report("8-tick chaos rollback, median", times[ROLLBACKS / 2], 0.1, "ms");
    return report("8-tick chaos rollback, 99th of 100", times[ROLLBACKS * 99 / 100], 0.1, "ms");
}

static const char *any_fighter(const GameData *data, Rng *rng)
{
    int32_t kind;
    do
        kind = rng_below(rng, data->rules.fighter_count);
    while (data->rules.fighters[kind].enemy);
    return data->rules.names.fighters[kind].id;
}

static Mesh *play(const GameData *data, int seed, int seats, Weather weather)
{
    Rng rng = rng_stream((uint64_t)seed, 1);
    RoomOptions options = { .seat_count = seats,
                            .delay = NONE,
                            .fighter = any_fighter(data, &rng) };
    Mesh *mesh = mesh_new(data, options, (uint64_t)seed);
    options.role = ROLE_GUEST;
    while (mesh->count < seats) {
        options.fighter = any_fighter(data, &rng);
        mesh_join(mesh, data, options, weather);
    }
    mesh_finish(mesh);
    return mesh;
}

static bool measure_agreement(const GameData *data)
{
    Rng rng = 1;
    int failures = 0;
    RoomTally sum = { 0 };
    for (int seed = 0; seed < MATCHES; seed++) {
        Weather weather = { 250, 40, 20, 10 };
        if (seed % 5 != 0)
            weather = (Weather){ rng_below(&rng, 251), rng_below(&rng, 41), rng_below(&rng, 21),
                                 rng_below(&rng, 11) };
        Mesh *mesh = play(data, seed, 2 + int_max(seed % 4 - 1, 0), weather);
        const Room *host = mesh->nodes[0].room;
        if (host->failed || !mesh_matches_offline(mesh)) {
            printf("seed %d: %s\n", seed, host->ending);
            failures++;
        }
        sum.steps += host->tally.steps;
        sum.rollbacks += host->tally.rollbacks;
        mesh_free(mesh);
    }
    printf("%d matches, whose hosts ran %lld ticks and rolled back %lld times\n", MATCHES,
           (long long)sum.steps, (long long)sum.rollbacks);
    return report("unlike their offline run", failures, 0, "matches");
}

static bool measure_steady_link(const GameData *data)
{
    RoomTally sum = { 0 };
    double busiest = 0;
    for (int seed = 0; seed < STEADY_MATCHES; seed++) {
        Mesh *mesh = play(data, seed, 2, (Weather){ .round_trip = 100, .jitter = 10, .loss = 5 });
        const Node *guest = &mesh->nodes[1];
        for (int side = 0; side < 2; side++) {
            const RoomTally *tally = &mesh->nodes[side].room->tally;
            const double bytes = (double)(guest->bytes[side] + guest->packets[side] * HEADER_BYTES);
            const double rate = bytes * TICKS_PER_SECOND / (double)tally->steps / 1000;
            busiest = rate > busiest ? rate : busiest;
            sum.steps += tally->steps;
            sum.stalls += tally->stalls;
            sum.yields += tally->yields;
        }
        mesh_free(mesh);
    }
    const double percent = 100 / (double)(sum.steps + sum.stalls + sum.yields);
    printf("at 100 ms with 5%% loss: %lld stalls and %lld yields to %lld steps\n",
           (long long)sum.stalls, (long long)sum.yields, (long long)sum.steps);
    const bool met =
        report("ticks stalled or yielded", (double)(sum.stalls + sum.yields) * percent, 1, "%");
    return report("busiest way of a two-player match", busiest, 8, "KB/s") && met;
}

int main(void)
{
    const GameData *data =
        game_data_load(&(DataOptions){ .shipped = SOURCE_DIR "/data" }, &problems);
    if (!data) {
        fputs("the data does not load; run ringside check\n", stderr);
        return 1;
    }
    bool met = measure_rollbacks(data);
    met &= measure_steady_link(data);
    met &= measure_agreement(data);
    game_data_release(data);
    return !met;
}
