/* Bots play the levels: each can be finished, each is harder than the last, and bosses last. */
#include "match/recorder.h"
#include "match/replay.h"
#include "sim/fields.h"
#include "sim/level.h"
#include "sim/start.h"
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
    CURVE_SEEDS = 100,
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

static void assert_finished_by_taps(const GameData *data, int32_t level, KeyMode mode)
{
    Setup setup = level_setup(&data->rules, level, 1);
    Match *match = match_new(data, &setup);
    for (int life = 0; life < LIVES; life++) {
        const Rover rover = rover_new(0, ROVER_PARRIER, (uint64_t)life);
        live_by_taps(match, &rover, mode);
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

TEST_EACH(each_level_can_be_finished_with_tap_or_latched_keys_and_replays_exactly, 2 * LEVELS)
{
    assert_finished_by_taps(frozen_data(), row / 2, row % 2 ? KEY_MODE_LATCHED : KEY_MODE_TAP);
}

SLOW_TEST_EACH(each_shipped_level_can_be_finished_with_tap_keys, LEVELS)
{
    assert_finished_by_taps(shipped_data(NULL), row, KEY_MODE_TAP);
}

SLOW_TEST_EACH(a_weak_and_a_strong_bot_each_clear_every_level_less_often_than_the_last, 2)
{
    const Rules *rules = &shipped_data(NULL)->rules;
    int before = CURVE_SEEDS + 1;
    for (int32_t level = 0; level < LEVELS; level++) {
        const int wins = playthrough_wins(rules, level_setup(rules, level, 0),
                                          row ? ROVER_STRONG : ROVER_WEAK, CURVE_SEEDS);
        ck_assert_msg(wins < before, "level %d: %d after %d", level + 1, wins, before);
        before = wins;
    }
}

SLOW_TEST_EACH(a_boss_shows_each_phase_for_ten_seconds_and_three_moves_even_to_the_best_bot, 3)
{
    const Rules *rules = &shipped_data(NULL)->rules;
    const BossFight fight = playthrough_boss(rules, 2 + row, ROVER_PARRIER, 5);
    ck_assert_int_gt(rules->fighters[fight.kind].phase_count, 0);
    for (int phase = 0; phase <= rules->fighters[fight.kind].phase_count; phase++) {
        ck_assert_int_ge(fight.ticks[phase], 10 * TICKS_PER_SECOND);
        ck_assert_int_ge(fight.moves[phase], 3);
    }
}

/* 100 seconds in the first level's parry lesson, standing still or else jumping in with slashes. */
SLOW_TEST_EACH(the_parry_lesson_neither_kills_nor_lets_by_a_player_who_never_parries, 2)
{
    const Rules *rules = &shipped_data(NULL)->rules;
    const Setup setup = playthrough_last_fight(rules, 0, 1);
    World world;
    Events events;
    int knocked_out = 0;
    world_start(rules, &world, &setup);
    while (world.tick < 100 * TICKS_PER_SECOND) {
        Input inputs[MAX_SEATS] = { 0 };
        const Fixed gap = world.fighters[world.seat_count].at.x - world.fighters[0].at.x;
        if ((row && gap > 2 * FIXED_ONE) || !world.course.locked)
            inputs[0].held = BUTTON_BIT(BUTTON_RIGHT);
        if (row && world.tick % 20 == 0)
            inputs[0].pressed = BUTTON_BIT(world.tick % 100 ? BUTTON_A1 : BUTTON_UP);
        world_step(rules, &world, inputs, &events);
        for (int i = 0; i < events.count; i++)
            knocked_out += events.list[i].type == EVENT_KO;
    }
    ck_assert(world.course.locked && world.phase == PHASE_FIGHT);
    ck_assert(row ? knocked_out > 1 : world.course.tally.taken > 0);
}

/* A save names a level by its id and a checkpoint by its number. The frozen levels are the
 * released ones. */
SLOW_TEST_EACH(a_released_save_means_the_same_checkpoint_of_the_same_level, LEVELS)
{
    const Rules *released = &frozen_data()->rules;
    const Rules *shipped = &shipped_data(NULL)->rules;
    ck_assert_str_eq(shipped->names.levels[row].id, released->names.levels[row].id);
    ck_assert_int_eq(shipped->levels[row].checkpoint_count, released->levels[row].checkpoint_count);
    for (int32_t flag = 1; flag < released->levels[row].checkpoint_count; flag++) {
        const Rules *both[] = { released, shipped };
        int32_t ahead[2];
        for (int i = 0; i < 2; i++) {
            Setup setup = level_setup(both[i], row, 1);
            World world;
            setup.checkpoint = flag;
            world_start(both[i], &world, &setup);
            ahead[i] = both[i]->levels[row].arena_count - world.course.arena;
        }
        ck_assert_int_eq(ahead[0], ahead[1]);
    }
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
