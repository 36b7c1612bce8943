/* A jab lands 7 ticks after its press and reels its victim for 12. A slash lands after 5. */
#include "load/find.h"
#include "support/drill.h"
#include "support/frozen.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static Lab *guarded(const char *own, const char *dummy, DummyGuard guard)
{
    Lab *lab = drill_new(frozen_data(), own, dummy);
    lab->dummy.guard = guard;
    return lab;
}

static int count(const char *log, const char *word)
{
    int found = 0;
    for (; (log = strstr(log, word)); log++)
        found++;
    return found;
}

static const struct {
    DummyGuard guard;
    const char *log;
} GUARDS[] = {
    { DUMMY_NO_GUARD, "7 hit jab, 35 hit jab, 207 hit jab" },
    { DUMMY_BLOCKS, "7 blocked jab, 35 blocked jab, 207 blocked jab" },
    { DUMMY_BLOCKS_AFTER_HIT, "7 hit jab, 35 blocked jab, 207 hit jab" },
    { DUMMY_PARRIES, "7 blocked jab, 35 blocked jab, 207 blocked jab" },
};

TEST_EACH(a_boxer_guards_as_it_was_told, COUNT_OF(GUARDS))
{
    Lab *lab = guarded("dragon", "dragon", GUARDS[row].guard);
    drill_tap(lab, 0, BUTTON_A1);
    drill_tap(lab, 28, BUTTON_A1);
    drill_tap(lab, 200, BUTTON_A1);
    drill_wait(lab, 240);
    ck_assert_str_eq(drill_log(lab, 0, false), GUARDS[row].log);
    lab_free(lab);
}

TEST(a_timed_guard_parries_on_the_tick_of_the_hit)
{
    Lab *lab = guarded("dragon", "blade", DUMMY_PARRIES);
    drill_tap(lab, 0, BUTTON_A1);
    drill_wait(lab, 20);
    ck_assert_str_eq(drill_log(lab, 0, false), "7 parried jab");
    lab_free(lab);
}

TEST(a_timed_guard_that_is_told_to_block_lets_its_parry_pass)
{
    Lab *lab = drill_new(frozen_data_with("match.guard.parry_ticks=3"), "dragon", "blade");
    lab->dummy.guard = DUMMY_BLOCKS;
    drill_tap(lab, 0, BUTTON_A1);
    drill_wait(lab, 20);
    ck_assert_str_eq(drill_log(lab, 0, false), "7 blocked jab");
    lab_free(lab);
}

TEST(a_random_guard_blocks_some_attacks_and_the_same_ones_after_a_rewind)
{
    Lab *lab = drill_new(frozen_data_with("fighters.boxer.moves.jab.stages.0.hitboxes.0.push=0"),
                         "dragon", "dragon");
    lab->dummy.guard = DUMMY_BLOCKS_AT_RANDOM;
    for (int i = 0; i < 40; i++)
        drill_tap(lab, 50 * i, BUTTON_A1);
    drill_wait(lab, 2000);
    const int blocked = count(drill_log(lab, 0, false), "blocked");
    ck_assert_int_eq(blocked + count(drill_log(lab, 0, false), "hit"), 40);
    ck_assert(blocked >= 10 && blocked <= 30);

    const uint64_t hash = match_timeline(lab->now.match)->steps[1999].hash;
    lab_seek(lab, 1000);
    for (int i = 20; i < 40; i++)
        drill_tap(lab, 50 * i, BUTTON_A1);
    drill_wait(lab, 2000);
    ck_assert_uint_eq(match_timeline(lab->now.match)->steps[1999].hash, hash);
    lab_free(lab);
}

static const struct {
    DummyGuard guard;
    const char *sets[2];
    const char *log;
} REVERSALS[] = {
    { DUMMY_NO_GUARD, { "timing.buffer=whole_window", "timing.hitstop_frames=0" }, "19 start jab" },
    { DUMMY_NO_GUARD, { "timing.buffer=off", "timing.hitstop_frames=4" }, "23 start jab" },
    { DUMMY_BLOCKS, { "timing.block_frames=0", "timing.hitstop_frames=0" }, "8 start jab" },
    { DUMMY_BLOCKS, { "timing.block_frames=0", "timing.hitstop_frames=4" }, "12 start jab" },
    { DUMMY_BLOCKS, { "timing.block_frames=9", "timing.buffer=off" }, "16 start jab" },
};

TEST_EACH(a_reversal_comes_once_on_the_first_free_tick, COUNT_OF(REVERSALS))
{
    Lab *lab = drill_new(frozen_data_with(REVERSALS[row].sets[0], REVERSALS[row].sets[1]), "dragon",
                         "dragon");
    lab->dummy.guard = REVERSALS[row].guard;
    lab->dummy.reversal = BUTTON_A1;
    drill_tap(lab, 0, BUTTON_A1);
    drill_wait(lab, 120);
    ck_assert_str_eq(drill_log(lab, 1, true), REVERSALS[row].log);
    lab_free(lab);
}

static void record(Lab *lab, int slot, Button button)
{
    const Ticks start = match_position(lab->now.match);
    lab_start_recording(lab, slot);
    ck_assert_int_eq(lab->seat, 1);
    drill_tap(lab, start + 5, button);
    drill_wait(lab, start + 45);
    ck_assert_int_eq(lab_stop_recording(lab), 40);
    ck_assert_int_eq(lab->seat, 0);
}

TEST(slots_play_in_order_from_their_first_press_and_empty_ones_are_passed_over)
{
    Lab *lab = guarded("dragon", "dragon", DUMMY_NO_GUARD);
    record(lab, 0, BUTTON_A1);
    record(lab, 2, BUTTON_A3);
    drill_wait(lab, 250);
    ck_assert_str_eq(drill_log(lab, 1, true),
                     "5 start jab, 50 start hook, 110 start jab, 170 start hook, 230 start jab");
    lab_free(lab);
}

TEST(slots_played_at_random_all_come_up_but_not_in_turn)
{
    Lab *lab = guarded("dragon", "dragon", DUMMY_NO_GUARD);
    lab->dummy.action = DUMMY_PLAYS_AT_RANDOM;
    record(lab, 0, BUTTON_A1);
    record(lab, 1, BUTTON_A3);
    drill_wait(lab, 2500);
    const char *last = "";
    int repeats = 0;
    for (const Note *note = lab->now.meter.notes;
         note < lab->now.meter.notes + lab->now.meter.note_count; note++) {
        repeats += note->event.type == EVENT_START && strcmp(note->move, last) == 0;
        last = note->move;
    }
    ck_assert_int_gt(repeats, 5);
    ck_assert_int_gt(count(drill_log(lab, 1, true), "jab"), 8);
    ck_assert_int_gt(count(drill_log(lab, 1, true), "hook"), 8);
    lab_free(lab);
}

TEST(a_recorded_walk_goes_forward_from_either_side)
{
    Lab *lab = guarded("dragon", "dragon", DUMMY_NO_GUARD);
    record(lab, 0, BUTTON_LEFT);
    lab_reset(lab, PLACE_LEFT, NULL);
    drill_wait(lab, 45 + 21);
    ck_assert_int_eq(match_bout(lab->now.match)->inputs[1].pressed, BUTTON_BIT(BUTTON_RIGHT));
    lab_free(lab);
}

TEST_EACH(every_fighter_and_enemy_fights_back_as_a_cpu, 2)
{
    const GameData *data = frozen_data();
    for (int kind = row; kind < data->rules.fighter_count; kind += 2) {
        Lab *lab = lab_new(data, 0, kind, 1);
        lab->dummy.action = DUMMY_CPU;
        lab_drive(lab, 0);
        ck_assert_int_eq(lab_needs_reset(lab), data->rules.fighters[kind].brain.choice_count > 0);
        lab_reset(lab, PLACE_HERE, NULL);
        drill_wait(lab, 900);
        ck_assert_msg(*drill_log(lab, 1, true), "%s did nothing",
                      data->rules.names.fighters[kind].id);
        lab_free(lab);
    }
}

TEST_EACH(health_comes_back_only_with_the_refill, 2)
{
    Lab *lab = guarded("dragon", "dragon", DUMMY_NO_GUARD);
    lab->refills = row ? REFILL_HEALTH : 0;
    lab_reset(lab, PLACE_HERE, NULL);
    drill_tap(lab, 0, BUTTON_A1);
    drill_wait(lab, 200);
    ck_assert_int_eq(match_world(lab->now.match)->fighters[1].hp, row ? 80 : 75);
    lab_free(lab);
}

/* The master's low kick lands on frame 4, and his chop, an overhead, on 19. */
static const char *const HEIGHTS[DUMMY_HEIGHT_COUNT] = {
    [DUMMY_GUARDS_CORRECTLY] = "4 blocked low_kick, 119 blocked chop",
    [DUMMY_GUARDS_HIGH] = "4 hit low_kick, 119 blocked chop",
    [DUMMY_GUARDS_LOW] = "4 blocked low_kick, 119 hit chop",
};

TEST_EACH(it_guards_high_low_or_correctly_by_button_or_by_holding_back, 4 * DUMMY_HEIGHT_COUNT)
{
    Lab *lab =
        drill_new(row & 1 ? mechanics_data_with("fighters.master.guard=none") : mechanics_data(),
                  "master", "master");
    lab->dummy.action = row & 2 ? DUMMY_CROUCHES : DUMMY_STANDS;
    lab->dummy.guard = DUMMY_BLOCKS;
    lab->dummy.height = (DummyHeight)(row / 4);
    drill_perform(lab, 0, "low_kick");
    drill_perform(lab, 100, "chop");
    drill_wait(lab, 130);
    ck_assert_str_eq(drill_log(lab, 0, false), HEIGHTS[row / 4]);
    lab_free(lab);
}

static Lab *close_masters(void)
{
    return drill_new(mechanics_data_with("fighters.master.moves.throw.table.reach=2.4"), "master",
                     "master");
}

TEST_EACH(it_breaks_a_throw_if_told_to_but_never_a_command_grab, 2)
{
    Lab *lab = close_masters();
    lab->dummy.breaks_throws = row ? DUMMY_ALWAYS : DUMMY_NEVER;
    drill_perform(lab, 0, "throw");
    drill_wait(lab, 100);
    lab_reset(lab, PLACE_MIDDLE, NULL);
    drill_perform(lab, 100, "piledriver");
    drill_wait(lab, 150);
    ck_assert_str_eq(drill_log(lab, 0, false), row ? "5 throw_break throw, 123 hit piledriver"
                                                   : "20 hit throw, 123 hit piledriver");
    lab_free(lab);
}

static Ticks first_free_tick(const Lab *lab, Ticks from)
{
    while (meter_activity(&lab->now.meter.ticks[from], 1) != ACTIVITY_FREE)
        from++;
    return from;
}

static const char *const OPENERS[] = { "sweep", "jab", "low_kick", "throw" };

TEST_EACH(a_motion_comes_out_on_its_first_free_tick, 4 * COUNT_OF(OPENERS))
{
    Ticks free_ticks[2];
    for (int reverses = 0; reverses < 2; reverses++) {
        Lab *lab = close_masters();
        const Rules *rules = &match_data(lab->now.match)->rules;
        const int32_t kind = match_world(lab->now.match)->fighters[1].kind;
        lab->dummy.rises_quickly = row & 1 ? DUMMY_ALWAYS : DUMMY_NEVER;
        if (reverses)
            lab->dummy.reversal = REVERSAL_FIRST_MOVE +
                                  rules_find_move(rules, kind, "rising_fist") -
                                  rules->fighters[kind].first_move;
        lab_reset(lab, row & 2 ? PLACE_LEFT : PLACE_RIGHT, NULL);
        drill_perform(lab, 0, OPENERS[row / 4]);
        drill_wait(lab, 150);
        free_ticks[reverses] =
            reverses ? (Ticks)strtol(drill_log(lab, 1, true), NULL, 10) : first_free_tick(lab, 7);
        ck_assert_int_eq(count(drill_log(lab, 1, true), "rising_fist"), reverses);
        lab_free(lab);
    }
    ck_assert_int_eq(free_ticks[1], free_ticks[0]);
}

TEST(a_quick_rise_leaves_the_floor_after_8_of_the_sweep_s_30_ticks)
{
    Ticks free_ticks[2];
    for (int quick = 0; quick < 2; quick++) {
        Lab *lab = close_masters();
        lab->dummy.rises_quickly = quick ? DUMMY_ALWAYS : DUMMY_NEVER;
        drill_perform(lab, 0, "sweep");
        drill_wait(lab, 150);
        free_ticks[quick] = first_free_tick(lab, 7);
        lab_free(lab);
    }
    ck_assert_int_eq(free_ticks[0] - free_ticks[1], 30 - 8);
}
