#include "support/spar.h"
#include "support/test.h"

/* Seat 0 whiffs a jab on tick 0, and presses cross on a later one. */
static Spar *jab_then_cross(const GameData *data, Ticks press)
{
    Spar *spar = spar_start(data, "dragon", "dragon", 6);
    spar_tap(spar, 0, 0, BUTTON_A1);
    spar_tap(spar, 0, press, BUTTON_A2);
    return spar;
}

TEST(a_buffered_punch_starts_as_the_window_ends_and_only_once)
{
    Spar *spar = jab_then_cross(frozen_data(), 1);
    ck_assert_str_eq(spar_move_on(spar, 0, 27), "jab");
    ck_assert_int_eq(spar->a->buffered, BUTTON_A2);
    ck_assert_str_eq(spar_move_on(spar, 0, 28), "cross");
    ck_assert_int_eq(spar->a->frame, 0);
    ck_assert_int_eq(spar->a->buffered, NONE);
    ck_assert_str_eq(spar_move_on(spar, 0, 28 + 31), "");
}

TEST(latest_buffered_press_wins)
{
    Spar *spar = jab_then_cross(frozen_data(), 5);
    spar_tap(spar, 0, 20, BUTTON_A3);
    ck_assert_str_eq(spar_move_on(spar, 0, 28), "hook");
}

TEST_EACH(a_press_on_the_ending_tick_waits_behind_the_buffer_from_engine_2, 2)
{
    Spar *spar = jab_then_cross(frozen_data(), 5);
    Rules rules = *spar->rules;
    rules.engine = 1 + row;
    spar->rules = &rules;
    spar_tap(spar, 0, 28, BUTTON_A4);
    ck_assert_str_eq(spar_move_on(spar, 0, 28), row ? "cross" : "uppercut");
    ck_assert_str_eq(spar_move_on(spar, 0, 28 + 37), row ? "uppercut" : "");
}

TEST(a_press_on_the_waking_tick_waits_behind_the_wake_buffer)
{
    Spar *spar = spar_start(frozen_data(), "dragon", "dragon", 2);
    spar_tap(spar, 0, 0, BUTTON_A1);
    spar_tap(spar, 1, 15, BUTTON_A1);
    spar_tap(spar, 1, 19, BUTTON_A2);
    ck_assert_str_eq(spar_move_on(spar, 1, 19), "jab");
    ck_assert_str_eq(spar_move_on(spar, 1, 19 + 28), "cross");
}

TEST(a_button_with_no_move_leaves_the_buffer_alone)
{
    Spar *spar = jab_then_cross(frozen_data(), 5);
    spar_tap(spar, 0, 20, BUTTON_A6);
    ck_assert_str_eq(spar_move_on(spar, 0, 28), "cross");
}

TEST(after_hit_frame_takes_only_later_presses)
{
    const GameData *data = frozen_data_with("timing.buffer=after_hit_frame");
    ck_assert_str_eq(spar_move_on(jab_then_cross(data, 7), 0, 28), "");
    ck_assert_str_eq(spar_move_on(jab_then_cross(data, 8), 0, 28), "cross");
}

TEST(with_the_buffer_off_only_a_free_fighter_punches)
{
    const GameData *data = frozen_data_with("timing.buffer=off");
    ck_assert_str_eq(spar_move_on(jab_then_cross(data, 27), 0, 28), "");
    ck_assert_str_eq(spar_move_on(jab_then_cross(data, 28), 0, 28), "cross");
}

TEST(a_buffered_punch_without_the_stamina_is_dropped)
{
    Spar *spar = jab_then_cross(frozen_data(), 5);
    spar->a->stamina = 14 * HUNDRED;
    spar_run_to(spar, 100);
    ck_assert_int_eq(spar_count(spar, EVENT_START), 1);
    ck_assert_int_eq(spar_event(spar, EVENT_TIRED, 0)->tick, 28);
}

TEST(a_clean_hit_clears_the_buffer)
{
    Spar *spar = spar_start(frozen_data(), "dragon", "dragon", 2);
    spar_tap(spar, 0, 0, BUTTON_A1);
    spar_tap(spar, 1, 2, BUTTON_A3);
    spar_tap(spar, 1, 4, BUTTON_A2);
    spar_run_to(spar, 6);
    ck_assert_int_eq(spar->b->buffered, BUTTON_A2);
    ck_assert_str_eq(spar_move_on(spar, 1, 19), "");
}

TEST_EACH(only_the_last_frames_of_a_reaction_take_a_press, 2)
{
    /* Hit on 7, it acts on 19, so the last six frames are ticks 13 to 18. */
    Spar *spar = spar_start(frozen_data(), "dragon", "dragon", 2);
    spar_tap(spar, 0, 0, BUTTON_A1);
    spar_tap(spar, 1, 12 + row, BUTTON_A1);
    ck_assert_str_eq(spar_move_on(spar, 1, 19), row == 0 ? "" : "jab");
}

TEST(hitstop_freezes_both_and_keeps_a_press)
{
    const GameData *data =
        frozen_data_with("timing.hitstop_frames=4", "timing.buffer=after_hit_frame");
    Spar *spar = jab_then_cross(data, 9);
    spar_place(spar, 1, -1);
    spar_run_to(spar, 11);
    ck_assert_int_eq(spar->a->frame, 7);
    ck_assert_int_eq(spar->b->frame, 0);
    ck_assert_int_eq(spar->b->at.x, UNITS(-1));
    ck_assert_str_eq(spar_move_on(spar, 0, 31), "jab");
    ck_assert_str_eq(spar_move_on(spar, 0, 32), "cross");
}

TEST(a_blocker_s_press_in_hitstop_comes_out_even_with_the_buffer_off)
{
    Spar *spar = spar_start(frozen_data_with("timing.hitstop_frames=4", "timing.buffer=off"),
                            "dragon", "dragon", 2);
    spar_tap(spar, 0, 0, BUTTON_A1);
    spar_hold(spar, 1, 0, BUTTON_BLOCK, 30);
    spar_tap(spar, 1, 8, BUTTON_A2);
    ck_assert_str_eq(spar_move_on(spar, 1, 11), "");
    ck_assert_str_eq(spar_move_on(spar, 1, 12), "cross");
}

TEST(a_jump_pressed_just_before_the_end_of_a_punch_is_kept)
{
    Spar *spar = spar_start(frozen_data(), "dragon", "dragon", 6);
    spar_tap(spar, 0, 0, BUTTON_A1);
    spar_tap(spar, 0, 24, BUTTON_UP);
    spar_run_to(spar, 28);
    ck_assert_int_eq(spar->a->state, STATE_JUMP);
}
