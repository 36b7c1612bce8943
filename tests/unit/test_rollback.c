#include "net/rollback.h"
#include "support/fight.h"
#include "support/frozen.h"
#include "support/test.h"

#define JAB ((Input){ .pressed = BUTTON_BIT(BUTTON_A1) })
#define BLOCK ((Input){ .held = BUTTON_BIT(BUTTON_BLOCK) })

static Rollback rollback;
static Snapshot snapshot;

/* Two dragons in range. A jab on tick 0 lands on tick 7. */
static void start_duel(int32_t second_hp)
{
    const GameData *data = frozen_data();
    const int32_t kind = frozen_fighter(data, "dragon");
    const Setup setup = { .mode = MODE_MATCH,
                          .skip_countdown = true,
                          .seat_count = 2,
                          .seats = {
                              { .kind = kind, .has_x = true, .x = -FIXED_ONE },
                              { .kind = kind, .has_x = true, .x = FIXED_ONE, .hp = second_hp },
                          } };
    rollback_start(&rollback, match_new(data, &setup), 0, 0);
}

static void give(int seat, Input input, int ticks)
{
    for (int i = 0; i < ticks; i++)
        rollback_add(&rollback, seat, rollback.inputs[seat].length, input);
}

static void play(Input input, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        ck_assert(rollback_can_step(&rollback));
        give(0, input, 1);
        rollback_step(&rollback);
    }
}

static int cues(CueKind kind)
{
    int count = 0;
    rollback_snapshot(&rollback, &snapshot);
    for (int i = 0; i < snapshot.cue_count; i++)
        count += snapshot.cues[i].kind == kind;
    return count;
}

static int sounds(void)
{
    rollback_snapshot(&rollback, &snapshot);
    return rollback_take_sounds(&rollback, &snapshot);
}

/* Every input comes a whole window late, with an aim that no guess can have had. */
static void sync_test(const GameData *data, int32_t kind, int32_t other, uint32_t seed)
{
    const Setup setup = { .mode = MODE_MATCH,
                          .skip_countdown = true,
                          .seat_count = 2,
                          .seats = { { .kind = kind }, { .kind = other } } };
    Match *offline = match_new(data, &setup);
    Rng rng = rng_stream(1, seed);
    Input inputs[MAX_SEATS] = { 0 };
    for (Ticks tick = 0; tick < 900 && match_world(offline)->phase != PHASE_MATCH_OVER; tick++) {
        for (int seat = 0; seat < 2; seat++) {
            inputs[seat].pressed = 0;
            if (rng_below(&rng, 6) == 0)
                inputs[seat].held = inputs[seat].pressed =
                    BUTTON_BIT(rng_below(&rng, BUTTON_COUNT));
            inputs[seat].aim = (int16_t)(tick % 400 - 200);
        }
        match_step(offline, inputs);
    }
    const TimelineStep *steps = match_timeline(offline)->steps;
    rollback_start(&rollback, match_new(data, &setup), 0, 0);
    for (Ticks tick = 0; tick < match_length(offline); tick++) {
        while (rollback_can_step(&rollback) &&
               rollback_position(&rollback) < match_length(offline)) {
            const Ticks next = rollback_position(&rollback);
            rollback_add(&rollback, 0, next, steps[next].inputs[0]);
            rollback_step(&rollback);
        }
        const Ticks guessed = rollback_position(&rollback) - tick;
        rollback_add(&rollback, 1, tick, steps[tick].inputs[1]);
        ck_assert_int_eq(rollback_settle(&rollback), guessed);
    }
    assert_same_history(rollback.match, offline);
    match_free(offline);
    match_free(rollback.match);
    rollback_free(&rollback);
}

TEST(every_fighter_plays_the_same_with_a_rollback_on_every_tick)
{
    const GameData *data = frozen_data();
    for (int32_t kind = 0; kind < data->rules.fighter_count; kind++)
        sync_test(data, kind, (kind + 1) % data->rules.fighter_count, (uint32_t)kind);
}

TEST_EACH(every_mechanic_plays_the_same_with_a_rollback_on_every_tick, 4)
{
    const GameData *data = mechanics_data_with("match.start_gap=1.5", "match.arena_limit=2",
                                               "fighters.master.meter.hit=60");
    const int32_t master = frozen_fighter(data, "master");
    sync_test(data, master, master, (uint32_t)row);
}

TEST(a_guess_keeps_held_buttons_and_aim_but_no_press)
{
    start_duel(0);
    give(1, (Input){ BLOCK.held, JAB.pressed, 250 }, 1);
    play((Input){ 0 }, 3);
    const Input guess = match_bout(rollback.match)->inputs[1];
    ck_assert(guess.held == BLOCK.held && guess.pressed == 0 && guess.aim == 250);
    give(1, guess, 2);
    ck_assert_int_eq(rollback_settle(&rollback), 0);
    ck_assert_int_eq(rollback.confirmed, 3);
}

TEST(no_more_than_eight_ticks_rest_on_a_guess)
{
    start_duel(0);
    play((Input){ 0 }, 8);
    ck_assert(!rollback_can_step(&rollback));
    give(1, BLOCK, 1);
    ck_assert_int_eq(rollback_settle(&rollback), 8);
    play((Input){ 0 }, 1);
    ck_assert(!rollback_can_step(&rollback));
    rollback_drain(&rollback);
    ck_assert_int_eq(match_length(rollback.match), 1);
}

TEST(an_input_cannot_be_changed_or_skipped_or_stored_far_ahead)
{
    start_duel(0);
    give(1, BLOCK, 1);
    rollback_add(&rollback, 1, 0, JAB);
    rollback_add(&rollback, 1, 2, JAB);
    ck_assert(rollback.inputs[1].length == 1 && rollback.inputs[1].inputs[0].pressed == 0);
    give(1, BLOCK, 2 * ROLLBACK_MAX_AHEAD);
    ck_assert_int_eq(rollback.inputs[1].length, ROLLBACK_MAX_AHEAD);
}

TEST(a_hit_that_was_really_blocked_leaves_no_spark)
{
    start_duel(0);
    play(JAB, 1);
    play((Input){ 0 }, 7);
    ck_assert_int_eq(cues(CUE_HIT), 1);
    give(1, BLOCK, 8);
    rollback_settle(&rollback);
    ck_assert(cues(CUE_HIT) == 0 && cues(CUE_BLOCK) == 1);
}

TEST(a_sound_plays_once_however_often_its_tick_is_run)
{
    start_duel(0);
    play(JAB, 1);
    play((Input){ 0 }, 7);
    ck_assert_int_eq(sounds(), 0);
    int heard = 0;
    for (int16_t tick = 0; tick < 20; tick++) {
        give(1, (Input){ .aim = (int16_t)(tick + 1) }, 1);
        ck_assert_int_eq(rollback_settle(&rollback), 8);
        play((Input){ 0 }, 1);
        heard += sounds();
    }
    ck_assert_int_eq(heard, 1);
}

/* 3 health falls to a jab's 5, and outlasts its chip damage of 1. */
TEST_EACH(a_ko_counts_only_once_it_is_confirmed, 2)
{
    start_duel(3);
    play(JAB, 1);
    play((Input){ 0 }, 7);
    ck_assert_int_eq(match_world(rollback.match)->wins[0], 1);
    ck_assert(cues(CUE_KO) == 0 && snapshot.phase == PHASE_FIGHT && snapshot.wins[0] == 0);
    give(1, row ? BLOCK : (Input){ 0 }, 8);
    rollback_settle(&rollback);
    ck_assert_int_eq(cues(CUE_KO), !row);
    ck_assert_int_eq(snapshot.wins[0], !row);
    ck_assert_int_eq(snapshot.phase, row ? PHASE_FIGHT : PHASE_ROUND_OVER);
}
