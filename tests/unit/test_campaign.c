/* Bots play the levels: each can be finished, and the last boss asks for parries. */
#include "match/recorder.h"
#include "match/replay.h"
#include "sim/fields.h"
#include "sim/level.h"
#include "support/frozen.h"
#include "support/hands.h"
#include "support/playthrough.h"
#include "support/problems.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>

enum {
    LEVELS = 5,
    LIVES = 10,
    SEEDS = 40,
    RHYTHM_TICKS = 10,
};

SLOW_TEST_EACH(a_bot_finishes_each_shipped_level, LEVELS)
{
    const GameData *data = shipped_data(NULL);
    ck_assert_int_gt(data->rules.level_count, row);
    Setup setup = level_setup(&data->rules, row, 1);
    World world = { .winner = NONE };
    for (; world.winner != LEVEL_PLAYERS && setup.seed <= LIVES; setup.seed++) {
        playthrough_live(&data->rules, &setup, ROVER_PARRIER, 1, &world);
        level_resume(&world, &setup);
    }
    ck_assert_msg(world.winner == LEVEL_PLAYERS, "the bot got no further than column %d of %s",
                  world.fighters[0].at.x / FIXED_ONE, data->rules.names.levels[row].id);
    ck_assert_int_eq(world.course.arena, data->rules.levels[row].arena_count);
}

TEST_EACH(two_bots_finish_each_level_together, LEVELS)
{
    const Rules *rules = &frozen_data()->rules;
    const Setup setup = level_setup(rules, row, 1);
    World world;
    playthrough_live(rules, &setup, ROVER_PARRIER, 2, &world);
    ck_assert_int_eq(world.winner, LEVEL_PLAYERS);
    ck_assert(!world.fighters[1].gone);
}

/* The one key that brings what is active nearest to what the bot wants, or NONE. Tap mode needs a
 * direction again and again. */
static int control_for(Input wanted, const Keyboard *keyboard, Ticks since_direction)
{
    const Buttons taps = wanted.pressed & (Buttons)~wanted.held;
    const bool due =
        keyboard->mode == KEY_MODE_TAP && wanted.held && since_direction >= RHYTHM_TICKS;
    if (taps)
        return __builtin_ctz(taps);
    if (wanted.held == stick_peek(&keyboard->sticks[0]).held && !due)
        return NONE;
    return wanted.held ? __builtin_ctz(wanted.held) : CONTROL_STOP;
}

/* One life in which the step sees only what the keyboard makes of taps with no releases. */
static void live_by_taps(Match *match, const Rover *rover, KeyMode mode)
{
    const Rules *rules = &match_data(match)->rules;
    const World *world = match_world(match);
    Hands *hands = hands_new(mode);
    Ticks steered = 0;
    for (Ticks ready = 0; world->phase == PHASE_FIGHT && world->tick < PLAYTHROUGH_TICKS;) {
        const int control =
            control_for(rover_input(rover, rules, world), &hands->keyboard, world->tick - steered);
        if (control != NONE && world->tick >= ready) {
            hands_tap(hands, 0, control);
            ready = world->tick + HANDS_TAP_TICKS;
            steered = control <= BUTTON_RIGHT ? world->tick : steered;
        }
        Input inputs[MAX_SEATS];
        hands_take(hands, rules, world, inputs);
        match_step(match, inputs);
    }
}

TEST_EACH(each_level_can_be_finished_with_tap_or_latched_keys_and_replays_exactly, 2 * LEVELS)
{
    const GameData *data = frozen_data();
    Setup setup = level_setup(&data->rules, row / 2, 1);
    Match *match = match_new(data, &setup);
    for (int life = 0; life < LIVES; life++) {
        const Rover rover = rover_new(0, ROVER_PARRIER, (uint64_t)life);
        live_by_taps(match, &rover, row % 2 ? KEY_MODE_LATCHED : KEY_MODE_TAP);
        if (match_world(match)->winner != LEVEL_ENEMIES)
            break;
        level_resume(match_world(match), &setup);
        setup.tally.retries++;
        match_restart(match, &setup);
    }
    ck_assert_int_eq(match_world(match)->winner, LEVEL_PLAYERS);

    Problems problems = { 0 };
    ReplayReport report;
    ck_assert(recorder_save(match, scratch_path("run.replay"), &problems));
    Match *replay = replay_read_file(scratch_path("run.replay"), &report, &problems);
    assert_no_problems(&problems);
    match_seek(replay, match_length(replay));
    ck_assert_uint_eq(world_hash(match_world(replay)), world_hash(match_world(match)));
    match_free(replay);
    match_free(match);
}

TEST(walking_and_slashing_clears_the_first_level)
{
    const Rules *rules = &frozen_data()->rules;
    ck_assert_int_eq(playthrough_wins(rules, level_setup(rules, 0, 0), ROVER_SLASHER, 5), 5);
}

TEST(the_last_boss_beats_a_slasher_and_parrying_wins_30_points_more)
{
    const Rules *rules = &frozen_data()->rules;
    const Setup setup = playthrough_last_fight(rules, LEVELS - 1, 0);
    const int slasher = playthrough_wins(rules, setup, ROVER_SLASHER, SEEDS);
    const int parrier = playthrough_wins(rules, setup, ROVER_PARRIER, SEEDS);
    ck_assert_int_lt(2 * slasher, SEEDS);
    ck_assert_int_ge(100 * (parrier - slasher), 30 * SEEDS);
}
