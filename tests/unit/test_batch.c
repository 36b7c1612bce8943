/* How a batch deals out its matches, and the statistics of its reports. */
#include "base/memory.h"
#include "base/rng.h"
#include "batch/stats.h"
#include "support/test.h"

#include <stdlib.h>

static Batch *round_robin(int fighters, int64_t matches)
{
    Batch *batch = memory_new(1, sizeof *batch);
    batch->plan = (BatchPlan){ .matches = matches, .round_robin = true, .shard = 1, .shards = 1 };
    for (int p1 = 0; p1 < fighters; p1++) {
        for (int p2 = p1 + 1; p2 < fighters; p2++)
            batch->pairs[batch->pair_count++] = (BatchPair){ .sides = { p1, p2 } };
    }
    return batch;
}

TEST_EACH(shards_cover_every_match_once, 4)
{
    const int64_t shards[] = { 1, 7, 100, MAX_BATCH_SHARDS };
    const int64_t matches = row == 3 ? MAX_BATCH_MATCHES : 3;
    Batch *batch = round_robin(row == 3 ? MAX_KINDS : 5, matches);
    batch->plan.shards = shards[row];
    int64_t next = 0;
    bool joined = true;
    for (batch->plan.shard = 1; batch->plan.shard <= shards[row]; batch->plan.shard++) {
        joined = joined && batch_first(batch) == next && batch_end(batch) >= next;
        next = batch_end(batch);
    }
    ck_assert(joined);
    ck_assert_int_eq(next, matches * batch->pair_count);
    free(batch);
}

TEST_EACH(each_fighter_takes_seat_1_in_half_its_matches, 4)
{
    const int matches = row + 1;
    Batch *batch = round_robin(12, matches);
    int firsts[12] = { 0 };
    for (int64_t index = 0; index < batch_end(batch); index++) {
        const Fixture fixture = batch_fixture(batch, index);
        firsts[batch->pairs[fixture.pair].sides[fixture.sides[0]]]++;
    }
    for (int fighter = 0; fighter < 12; fighter++)
        ck_assert_int_le(abs(2 * firsts[fighter] - 11 * matches), matches % 2);
    free(batch);
}

TEST(neighbouring_seeds_share_no_match)
{
    Batch *batch = round_robin(2, 100);
    uint64_t seeds[300];
    int repeats = 0;
    for (int i = 0; i < COUNT_OF(seeds); i++) {
        batch->plan.seed = (uint64_t)i / 100;
        seeds[i] = batch_fixture(batch, i % 100).seed;
        for (int j = 0; j < i; j++)
            repeats += seeds[j] == seeds[i];
    }
    ck_assert_int_eq(repeats, 0);
    free(batch);
}

/* With z = 1.96, 50 of 100 is 0.5 +/- z sqrt(25 + z^2 / 4) / (100 + z^2), and none of 10 reaches
 * z^2 / (10 + z^2). */
TEST(intervals_are_wilsons_and_a_draw_is_half_a_win)
{
    const Rate even = stats_rate((Standing){ 40, 40, 20 });
    ck_assert_double_eq(even.rate, 0.5);
    ck_assert_double_eq_tol(even.low, 0.4038, 1e-4);
    ck_assert_double_eq_tol(even.high, 0.5962, 1e-4);
    const Rate none = stats_rate((Standing){ 0, 10, 0 });
    ck_assert_double_eq_tol(none.low, 0, 1e-9);
    ck_assert_double_eq_tol(none.high, 0.2775, 1e-4);
}

/* 18 losses became wins and 7 wins losses: z = (11 - 1) / sqrt(25) = 2. */
TEST(a_shift_is_judged_by_the_matches_that_changed)
{
    const Shift shift = { 2 * (18 - 7), 4 * (18 + 7) };
    ck_assert_double_eq_tol(stats_chance(shift), 0.0455, 1e-4);
    ck_assert_double_eq_tol(stats_margin(shift, 100), 0.0956,
                            1e-4); /* 1.96 sqrt(25 - 1.21) / 100 */
    ck_assert_double_eq(stats_chance((Shift){ 0, 0 }), 1);
}

TEST(the_smallest_of_many_chances_is_corrected_most)
{
    double chances[] = { 0.04, 0.01, 0.6, 0.03 };
    const double corrected[] = { 0.09, 0.04, 0.6, 0.09 };
    stats_correct(chances, COUNT_OF(chances));
    for (int i = 0; i < COUNT_OF(chances); i++)
        ck_assert_double_eq_tol(chances[i], corrected[i], 1e-9);
}

TEST(noise_alone_raises_an_alarm_in_under_5_percent_of_reports)
{
    Rng rng = 1;
    int alarms = 0;
    for (int report = 0; report < 400; report++) {
        double chances[78];
        for (int test = 0; test < COUNT_OF(chances); test++) {
            Shift shift = { 0 };
            for (int match = 0; match < 100; match++) {
                const int32_t before = rng_below(&rng, 2);
                const int32_t moved = 2 * (rng_below(&rng, 2) - before);
                shift.sum += moved;
                shift.squares += moved * moved;
            }
            chances[test] = stats_chance(shift);
        }
        stats_correct(chances, COUNT_OF(chances));
        bool alarm = false;
        for (int test = 0; test < COUNT_OF(chances); test++)
            alarm = alarm || chances[test] < 0.05;
        alarms += alarm;
    }
    ck_assert_int_le(alarms, 400 / 20);
}
