/* The lab's timeline, meter and comparison. Dragon's jab is 28 ticks and lands on its 7th; his
 * cross is 31 and lands on its 7th. */
#include "measure/frames.h"
#include "sim/fields.h"
#include "support/drill.h"
#include "support/fight.h"
#include "support/frozen.h"
#include "support/problems.h"
#include "support/test.h"

#include <string.h>

#define JAB_BOX "fighters.dragon.moves.jab.stages.0.hitboxes.0."

static Problems problems;

static Lab *one_two(DummyGuard guard)
{
    Lab *lab = drill_new(frozen_data(), "dragon", "dragon");
    lab->dummy.guard = guard;
    drill_tap(lab, 0, BUTTON_A1);
    drill_tap(lab, 10, BUTTON_A2);
    drill_wait(lab, 80);
    return lab;
}

static int activity(const Lab *lab, Ticks tick, int fighter)
{
    return meter_activity(&lab->now.meter.ticks[tick], fighter);
}

TEST(the_meter_shows_each_phase_of_a_jab_and_of_its_victim)
{
    Lab *lab = drill_new(frozen_data(), "dragon", "dragon");
    drill_tap(lab, 0, BUTTON_A1);
    drill_wait(lab, 30);
    for (Ticks tick = 0; tick < 30; tick++) {
        const Activity after = tick < 28 ? ACTIVITY_RECOVERY : ACTIVITY_FREE;
        const Activity before = tick < 7 ? ACTIVITY_STARTUP : ACTIVITY_ACTIVE;
        ck_assert_int_eq(activity(lab, tick, 0), tick <= 7 ? before : after);
        ck_assert_int_eq(activity(lab, tick, 1),
                         tick >= 7 && tick < 19 ? ACTIVITY_HIT_STUN : ACTIVITY_FREE);
        ck_assert_int_eq(lab->now.meter.ticks[tick].cells[1] & METER_CONTACT,
                         tick == 7 ? METER_CONTACT : 0);
    }
    lab_free(lab);
}

TEST_EACH(advantage_is_known_on_the_tick_of_contact, 2)
{
    Lab *lab = drill_new(frozen_data_with("timing.hitstop_frames=3"), "dragon", "dragon");
    lab->dummy.guard = row ? DUMMY_BLOCKS : DUMMY_NO_GUARD;
    drill_tap(lab, 0, BUTTON_A1);
    drill_tap(lab, 7, BUTTON_A2);
    ck_assert_int_eq(frame_meter_last_contact(&lab->now.meter, 0, 8)->advantage,
                     row ? 8 - 28 : 19 - 28);
    lab_free(lab);
}

TEST(advantage_agrees_with_the_frame_data_of_every_fighter)
{
    const GameData *data = frozen_data();
    int compared = 0;
    for (int kind = 0; kind < data->rules.fighter_count; kind++) {
        const FrameData *frames = frames_of(&data->rules, kind);
        const FrameRow *first = &frames->rows[0];
        Lab *lab = lab_new(data, kind, kind, 1);
        drill_tap(lab, 0, (Button)data->rules.moves[first->move].button);
        drill_wait(lab, 200);
        const Note *contact = frame_meter_last_contact(&lab->now.meter, 0, 200);
        if (contact && first->distance == FRAMES_DISTANCE && contact->tick == first->hit_frame) {
            ck_assert_int_eq(contact->advantage, first->on_hit);
            compared++;
        }
        lab_free(lab);
    }
    ck_assert_int_ge(compared, 12);
}

TEST_EACH(damage_is_explained_by_each_factor_that_made_it, 2)
{
    Lab *lab = one_two(DUMMY_NO_GUARD);
    if (row)
        drill_edit(lab, "match.damage.bonus_cap", 120);
    Text text = { 0 };
    frame_meter_explain_damage(&lab->edits.data->rules,
                               &frame_meter_last_contact(&lab->now.meter, 0, 80)->event, &text);
    ck_assert_str_eq(text.bytes,
                     row ? "11 = 7 base x 1.2 power x 1.12 chain x 1.35 combo (bonuses capped at "
                           "1.2) / 0.9 defence"
                         : "14 = 7 base x 1.2 power x 1.12 chain x 1.35 combo / 0.9 defence");
    text_free(&text);
    lab_free(lab);
}

TEST(the_meter_holds_the_last_exchange_while_nothing_happens)
{
    Lab *lab = drill_new(frozen_data(), "dragon", "dragon");
    drill_tap(lab, 100, BUTTON_A1);
    drill_wait(lab, 900);
    ck_assert_int_eq(frame_meter_window(&lab->now.meter, 0, 110, 60), 98);
    ck_assert_int_eq(frame_meter_window(&lab->now.meter, 0, 899, 60), 98);
    lab_free(lab);
}

static const struct {
    const char *path;
    const char *outcome;
    const char *timing;
    int32_t value;
    DummyGuard guard;
} WHAT_IFS[] = {
    { "timing.hit_frames", "tick 35: cross was blocked, now hits (P1 on P2)",
      "tick 19: P2 was blocking, now is in hit stun", 29, DUMMY_BLOCKS_AFTER_HIT },
    { "timing.commit_frames.jab", "", "tick 6: jab lands 1 tick sooner (P1 on P2)", 26,
      DUMMY_NO_GUARD },
    { "timing.startup_frames.cross", "", "tick 35: cross lands 3 ticks later (P1 on P2)", 10,
      DUMMY_NO_GUARD },
    { JAB_BOX "damage", "tick 7: jab dealt 5, now deals 12 (P1 on P2)", "", 9, DUMMY_NO_GUARD },
    { JAB_BOX "reach", "tick 7: jab hit, now misses (P1 on P2)", "", FIXED_ONE, DUMMY_NO_GUARD },
    { "timing.buffer", "tick 35: cross hit, now does not come out (P1 on P2)",
      "tick 28: P1 was in startup, now is free", BUFFER_OFF, DUMMY_NO_GUARD },
    { "timing.commit_frames.hook", "", "", 35, DUMMY_NO_GUARD },
};

TEST_EACH(a_what_if_names_the_first_tick_that_differs_and_why, COUNT_OF(WHAT_IFS))
{
    Lab *lab = one_two(WHAT_IFS[row].guard);
    drill_edit(lab, WHAT_IFS[row].path, WHAT_IFS[row].value);
    const Difference difference = lab_difference(lab);
    ck_assert_str_eq(difference.outcome.why, WHAT_IFS[row].outcome);
    ck_assert_str_eq(difference.timing.why, WHAT_IFS[row].timing);
    ck_assert_int_eq(match_position(lab->now.match), 80);
    lab_free(lab);
}

TEST(a_punish_that_comes_too_late_is_reported_with_the_hit_that_beats_it)
{
    Lab *lab = drill_new(frozen_data(), "dragon", "dragon");
    lab->dummy.reversal = BUTTON_A1;
    drill_tap(lab, 0, BUTTON_A1);
    drill_tap(lab, 17, BUTTON_A1);
    drill_wait(lab, 30);
    ck_assert_str_eq(drill_log(lab, 1, false), "26 hit jab");
    /* The second jab now starts on 18 and lands on 25, a tick before the reversal would. */
    drill_edit(lab, "timing.startup_frames.jab", 7);
    drill_edit(lab, "timing.commit_frames.jab", 18);
    ck_assert_str_eq(lab_difference(lab).outcome.why,
                     "tick 25: jab did not come out, now hits (P1 on P2)");
    lab_free(lab);
}

TEST(a_returned_bomb_that_only_lands_later_is_the_same_attack)
{
    Lab *lab = drill_new(frozen_data(), "sapper", "blade");
    lab->dummy.guard = DUMMY_PARRIES;
    drill_tap(lab, 0, BUTTON_A3);
    drill_wait(lab, 100);
    ck_assert_ptr_nonnull(strstr(drill_log(lab, 1, false), "hit bomb"));
    drill_edit(lab, "fighters.sapper.moves.bomb.stages.0.length", 58);
    ck_assert_str_eq(lab_difference(lab).outcome.why, "");
    drill_edit(lab, "fighters.sapper.moves.bomb.stages.0.shots.0.frame", 11);
    ck_assert_str_eq(lab_difference(lab).outcome.why, "");
    lab_free(lab);
}

TEST(an_edit_that_no_fighter_feels_makes_no_difference_in_any_fight)
{
    const GameData *data = frozen_data();
    const GameData *edited = frozen_data_with("match.campaign.fall_damage=1");
    for (int kind = 0; kind < data->rules.fighter_count; kind++) {
        Lab *lab = lab_open(fight_between_cpus(data, data->rules.names.fighters[kind].id,
                                               kind % 2 ? "blade" : "sapper", 1500),
                            LAB_REPLAY);
        ck_assert(lab_reload(lab, edited, &problems));
        ck_assert_str_eq(lab_difference(lab).outcome.why, "");
        ck_assert_str_eq(lab_difference(lab).timing.why, "");
        lab_free(lab);
    }
}

TEST(play_after_a_what_if_goes_on_under_both_rules)
{
    Lab *lab = drill_new(frozen_data(), "dragon", "dragon");
    drill_edit(lab, JAB_BOX "damage", 9);
    drill_tap(lab, 0, BUTTON_A1);
    drill_wait(lab, 40);
    lab_reset(lab, PLACE_RIGHT, NULL);
    ck_assert_int_eq(lab_difference(lab).outcome.tick, NONE);
    drill_tap(lab, 50, BUTTON_A1);
    drill_wait(lab, 70);
    ck_assert_str_eq(lab_difference(lab).outcome.why,
                     "tick 57: jab dealt 5, now deals 12 (P1 on P2)");
    lab_seek(lab, 45);
    drill_tap(lab, 45, BUTTON_A1);
    drill_wait(lab, 70);
    ck_assert_int_eq(lab_difference(lab).outcome.tick, 52);
    lab_free(lab);
}

TEST(a_save_in_an_editor_is_compared_with_the_rules_just_before_it)
{
    Lab *lab = one_two(DUMMY_NO_GUARD);
    ck_assert(lab_reload(lab, frozen_data_with(JAB_BOX "damage=9"), &problems));
    ck_assert(lab_reload(lab, frozen_data_with(JAB_BOX "damage=3"), &problems));
    ck_assert(lab_reload(lab, frozen_data_with(JAB_BOX "damage=3.0"), &problems));
    ck_assert_str_eq(lab_difference(lab).outcome.why,
                     "tick 7: jab dealt 12, now deals 4 (P1 on P2)");
    lab_free(lab);
}

TEST(data_that_lacks_a_fighter_in_play_is_refused_and_loses_nothing)
{
    Lab *lab = drill_new(frozen_data(), "dragon", "bull");
    drill_tap(lab, 0, BUTTON_A1);
    ck_assert(!lab_reload(lab, frozen_data_with("fighters.bull=null"), &problems));
    assert_problem(&problems, "bull");
    drill_wait(lab, 10);
    ck_assert_str_eq(drill_log(lab, 0, false), "7 hit jab");
    ck_assert_ptr_eq(lab->edits.data, frozen_data());
    lab_free(lab);
}

TEST(after_a_rewind_the_history_plays_on_until_a_press_replaces_it)
{
    Lab *lab = one_two(DUMMY_NO_GUARD);
    lab_toggle_bookmark(lab);
    lab_seek(lab, 5);
    lab_toggle_bookmark(lab);
    drill_wait(lab, 9);
    ck_assert_int_eq(match_length(lab->now.match), 80);
    ck_assert_int_eq(lab_next_bookmark(lab, 1), 80);
    drill_tap(lab, 9, BUTTON_A3);
    drill_wait(lab, 60);
    ck_assert_str_eq(drill_log(lab, 0, false), "7 hit jab, 36 hit hook");
    ck_assert_int_eq(lab_next_bookmark(lab, 1), NONE);
    ck_assert_int_eq(lab_next_bookmark(lab, -1), 5);
    lab_free(lab);
}

TEST(a_state_comes_back_whole_and_under_the_present_rules)
{
    Lab *lab = one_two(DUMMY_NO_GUARD);
    ck_assert(!lab_load_state(lab, 1, &problems));
    lab_seek(lab, 20);
    lab_save_state(lab, 1);
    const uint64_t hash = fight_hash(lab->now.match);
    lab_seek(lab, 0);
    drill_tap(lab, 0, BUTTON_A4);
    ck_assert(lab_load_state(lab, 1, &problems));
    ck_assert_uint_eq(fight_hash(lab->now.match), hash);
    drill_edit(lab, "timing.commit_frames.jab", 24);
    ck_assert(lab_load_state(lab, 1, &problems));
    ck_assert_str_eq(drill_log(lab, 0, false), "6 hit jab, 31 hit cross");
    ck_assert_int_eq(lab_difference(lab).timing.tick, 6);
    lab_free(lab);
}

TEST_EACH(a_corner_reset_puts_the_dummy_against_that_wall, 4)
{
    const int seat = row % 2;
    const int side = row / 2 ? 1 : -1;
    Lab *lab = drill_new(frozen_data(), "dragon", "dragon");
    lab_drive(lab, seat);
    lab_reset(lab, side > 0 ? PLACE_RIGHT : PLACE_LEFT, NULL);
    const World *world = match_world(lab->now.match);
    ck_assert_int_eq(side * world->fighters[!seat].at.x, world->right);
    ck_assert_int_eq(side * world->fighters[seat].at.x, world->right - FRAMES_DISTANCE);
    lab_free(lab);
}

TEST(a_retry_keeps_my_inputs_and_lets_the_dummy_answer_afresh)
{
    Lab *lab = one_two(DUMMY_NO_GUARD);
    lab->dummy.guard = DUMMY_BLOCKS;
    lab_retry(lab);
    ck_assert_str_eq(drill_log(lab, 0, false), "7 blocked jab, 35 blocked cross");
    lab_free(lab);
}

TEST(taking_over_a_replay_leaves_the_other_seat_its_recorded_inputs)
{
    Match *match = fight_new(frozen_data(), MODE_ROUND, "dragon", "dragon");
    fight_wait(match, 10);
    fight_tap(match, 0, BUTTON_A1);
    fight_wait(match, 50);
    fight_tap(match, 1, BUTTON_A1);
    fight_wait(match, 20);
    Lab *lab = lab_open(match, LAB_REPLAY);
    ck_assert(!lab_advance(lab, (Input){ 0 }));
    ck_assert_str_eq(drill_log(lab, 0, false), "17 hit jab");
    lab_seek(lab, 5);
    lab_drive(lab, 0);
    lab->branches = true;
    drill_wait(lab, 100);
    ck_assert_str_eq(drill_log(lab, 0, false), "");
    ck_assert_str_eq(drill_log(lab, 1, false), "68 hit jab");
    lab_free(lab);
}

/* Three attempts of 150 ticks, in each of which a jab lands. It stands in the middle one. */
static Lab *three_attempts(void)
{
    Lab *lab = drill_new(frozen_data(), "dragon", "dragon");
    for (Ticks start = 0; start < 450; start += 150) {
        if (start > 0)
            lab_reset(lab, PLACE_MIDDLE, NULL);
        drill_tap(lab, start, BUTTON_A1);
        drill_wait(lab, start + 150);
    }
    lab_seek(lab, 200);
    return lab;
}

TEST_EACH(a_preview_runs_one_attempt_and_the_others_when_they_are_reached, 3)
{
    Problems found = { 0 };
    Lab *whole = three_attempts();
    Lab *lab = three_attempts();
    drill_edit(whole, "fighters.dragon.power", 3 * HUNDRED);
    for (int32_t power = 2; power <= 3; power++) {
        ck_assert(edits_set(&lab->edits, edits_tunable(&lab->edits, "fighters.dragon.power"),
                            power * HUNDRED, true, &found));
        ck_assert(lab_preview_edits(lab, &found));
    }
    ck_assert_int_eq(lab->now.meter.note_count, 2);
    ck_assert_int_eq(lab_difference(lab).outcome.tick, 157);
    for (Ticks position = 299; position >= 150; position--) {
        lab_seek(lab, position);
        lab_seek(whole, position);
        ck_assert(world_hash(match_world(lab->now.match)) ==
                  world_hash(match_world(whole->now.match)));
    }
    ck_assert(lab->now.partial);

    if (row < 2)
        lab_seek(lab, row == 0 ? 149 : 300);
    while (row == 2 && match_position(lab->now.match) < 300)
        lab_advance(lab, (Input){ 0 });
    ck_assert_int_eq(lab_difference(lab).outcome.tick, row == 0 ? 7 : 307);
    assert_same_history(lab->now.match, whole->now.match);
    lab_free(whole);
    lab_free(lab);
}
