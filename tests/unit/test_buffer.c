#include "support/bout.h"
#include "support/test.h"

/* Seat 0 whiffs a jab on tick 0, and presses cross on a later one. */
static Bout *jab_then_cross(const GameData *data, Ticks press)
{
    Bout *bout = bout_start(data, "dragon", "dragon", 6);
    bout_tap(bout, 0, 0, BUTTON_A1);
    bout_tap(bout, 0, press, BUTTON_A2);
    return bout;
}

static const char *move_on(Bout *bout, int seat, Ticks tick)
{
    bout_run_to(bout, tick);
    return bout_move(bout, seat);
}

TEST(a_buffered_punch_starts_as_the_window_ends_and_only_once)
{
    Bout *bout = jab_then_cross(frozen_data(), 1);
    ck_assert_str_eq(move_on(bout, 0, 27), "jab");
    ck_assert_int_eq(bout->a->buffered, BUTTON_A2);
    ck_assert_str_eq(move_on(bout, 0, 28), "cross");
    ck_assert_int_eq(bout->a->frame, 0);
    ck_assert_int_eq(bout->a->buffered, NONE);
    ck_assert_str_eq(move_on(bout, 0, 28 + 31), "");
}

TEST(latest_buffered_press_wins)
{
    Bout *bout = jab_then_cross(frozen_data(), 5);
    bout_tap(bout, 0, 20, BUTTON_A3);
    ck_assert_str_eq(move_on(bout, 0, 28), "hook");
}

TEST(a_fresh_press_on_the_ending_tick_replaces_the_buffer)
{
    Bout *bout = jab_then_cross(frozen_data(), 5);
    bout_tap(bout, 0, 28, BUTTON_A4);
    ck_assert_str_eq(move_on(bout, 0, 28), "uppercut");
    ck_assert_str_eq(move_on(bout, 0, 28 + 37), "");
}

TEST(a_button_with_no_move_leaves_the_buffer_alone)
{
    Bout *bout = jab_then_cross(frozen_data(), 5);
    bout_tap(bout, 0, 20, BUTTON_A6);
    ck_assert_str_eq(move_on(bout, 0, 28), "cross");
}

TEST(after_hit_frame_takes_only_later_presses)
{
    const GameData *data = frozen_data_with("timing.buffer=after_hit_frame");
    ck_assert_str_eq(move_on(jab_then_cross(data, 7), 0, 28), "");
    ck_assert_str_eq(move_on(jab_then_cross(data, 8), 0, 28), "cross");
}

TEST(with_the_buffer_off_only_a_free_fighter_punches)
{
    const GameData *data = frozen_data_with("timing.buffer=off");
    ck_assert_str_eq(move_on(jab_then_cross(data, 27), 0, 28), "");
    ck_assert_str_eq(move_on(jab_then_cross(data, 28), 0, 28), "cross");
}

TEST(a_buffered_punch_without_the_stamina_is_dropped)
{
    Bout *bout = jab_then_cross(frozen_data(), 5);
    bout->a->stamina = 14 * HUNDRED;
    bout_run_to(bout, 100);
    ck_assert_int_eq(bout_count(bout, EVENT_START), 1);
    ck_assert_int_eq(bout_event(bout, EVENT_TIRED, 0)->tick, 28);
}

TEST(a_clean_hit_clears_the_buffer)
{
    Bout *bout = bout_start(frozen_data(), "dragon", "dragon", 2);
    bout_tap(bout, 0, 0, BUTTON_A1);
    bout_tap(bout, 1, 2, BUTTON_A3);
    bout_tap(bout, 1, 4, BUTTON_A2);
    bout_run_to(bout, 6);
    ck_assert_int_eq(bout->b->buffered, BUTTON_A2);
    ck_assert_str_eq(move_on(bout, 1, 19), "");
}

TEST_EACH(only_the_last_frames_of_a_reaction_take_a_press, 2)
{
    /* Hit on 7, it acts on 19, so the last six frames are ticks 13 to 18. */
    Bout *bout = bout_start(frozen_data(), "dragon", "dragon", 2);
    bout_tap(bout, 0, 0, BUTTON_A1);
    bout_tap(bout, 1, 12 + row, BUTTON_A1);
    ck_assert_str_eq(move_on(bout, 1, 19), row == 0 ? "" : "jab");
}

TEST(hitstop_freezes_both_and_keeps_a_press)
{
    const GameData *data =
        frozen_data_with("timing.hitstop_frames=4", "timing.buffer=after_hit_frame");
    Bout *bout = jab_then_cross(data, 9);
    bout_place(bout, 1, -1);
    bout_run_to(bout, 11);
    ck_assert_int_eq(bout->a->frame, 7);
    ck_assert_int_eq(bout->b->frame, 0);
    ck_assert_int_eq(bout->b->at.x, UNITS(-1));
    ck_assert_str_eq(move_on(bout, 0, 31), "jab");
    ck_assert_str_eq(move_on(bout, 0, 32), "cross");
}

TEST(a_blocker_s_press_in_hitstop_comes_out_even_with_the_buffer_off)
{
    Bout *bout = bout_start(frozen_data_with("timing.hitstop_frames=4", "timing.buffer=off"),
                            "dragon", "dragon", 2);
    bout_tap(bout, 0, 0, BUTTON_A1);
    bout_hold(bout, 1, 0, BUTTON_BLOCK, 30);
    bout_tap(bout, 1, 8, BUTTON_A2);
    ck_assert_str_eq(move_on(bout, 1, 11), "");
    ck_assert_str_eq(move_on(bout, 1, 12), "cross");
}

TEST(a_jump_pressed_just_before_the_end_of_a_punch_is_kept)
{
    Bout *bout = bout_start(frozen_data(), "dragon", "dragon", 6);
    bout_tap(bout, 0, 0, BUTTON_A1);
    bout_tap(bout, 0, 24, BUTTON_UP);
    bout_run_to(bout, 28);
    ck_assert_int_eq(bout->a->state, STATE_JUMP);
}
