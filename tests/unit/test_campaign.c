/* Bots play the levels: each can be finished, and the last boss asks for parries. */
#include "match/recorder.h"
#include "match/replay.h"
#include "sim/fields.h"
#include "sim/level.h"
#include "support/frozen.h"
#include "support/playthrough.h"
#include "support/problems.h"
#include "support/scratch.h"
#include "support/test.h"
#include "term/keyboard.h"

#include <stdlib.h>

enum {
    LEVELS = 5,
    LIVES = 10,
    SEEDS = 40,
    TAP_TICKS = 7, /* about as fast as fingers go, and slower than any key repeat */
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

/* The one key that brings what is latched nearest to what the bot wants, or NONE. */
static int control_for(Input wanted, Input latched)
{
    const Buttons taps = wanted.pressed & (Buttons)~wanted.held;
    if (taps)
        return __builtin_ctz(taps);
    if (wanted.held == latched.held)
        return NONE;
    return wanted.held ? __builtin_ctz(wanted.held) : CONTROL_STOP;
}

/* One life in which the step sees only what the keyboard makes of taps with no releases. */
static void live_latched(Match *match, const Rover *rover)
{
    const Bindings bindings = bindings_default();
    const World *world = match_world(match);
    Keyboard keyboard;
    keyboard_init(&keyboard, &bindings, KEY_MODE_LATCHED);
    for (Ticks ready = 0; world->phase == PHASE_FIGHT && world->tick < PLAYTHROUGH_TICKS;) {
        const Micros now = MILLISECONDS(1000) * (Micros)world->tick / TICKS_PER_SECOND;
        const int control = control_for(rover_input(rover, &match_data(match)->rules, world),
                                        keyboard_peek(&keyboard, 0));
        keyboard_follow(&keyboard, 0, true, false);
        if (control != NONE && world->tick >= ready) {
            keyboard_event(&keyboard, &(TermEvent){ .type = TERM_KEY_PRESS,
                                                    .key = bindings.keys[0][control],
                                                    .no_release = true,
                                                    .time = now });
            ready = world->tick + TAP_TICKS;
        }
        keyboard_update(&keyboard, now);
        match_step(match, (Input[MAX_SEATS]){ keyboard_take(&keyboard, 0) });
    }
}

TEST_EACH(each_level_can_be_finished_with_latched_controls_and_replays_exactly, LEVELS)
{
    const GameData *data = frozen_data();
    Setup setup = level_setup(&data->rules, row, 1);
    Match *match = match_new(data, &setup);
    for (int life = 0; life < LIVES; life++) {
        const Rover rover = rover_new(0, ROVER_PARRIER, (uint64_t)life);
        live_latched(match, &rover);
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
