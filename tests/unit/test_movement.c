#include "support/bout.h"
#include "support/test.h"

static Bout *far_apart(void)
{
    return bout_start(frozen_data(), "dragon", "dragon", 12);
}

TEST(a_jump_rises_falls_lands_and_recovers)
{
    /* From 0.33 under 0.018 a tick: 18 ticks up, and on the floor again on the 36th. */
    Bout *bout = far_apart();
    bout_tap(bout, 0, 0, BUTTON_UP);
    bout_run_to(bout, 17);
    ck_assert_int_eq(bout->a->state, STATE_JUMP);
    ck_assert_int_eq(bout->a->at.y, UNITS(18 * 0.33 - 0.018 * 18 * 19 / 2));
    bout_run_to(bout, 34);
    ck_assert_int_eq(bout->a->state, STATE_FALL);
    bout_run_to(bout, 35);
    ck_assert_int_eq(bout->a->state, STATE_LAND);
    ck_assert_int_eq(bout->a->at.y, 0);
    bout_run_to(bout, 39);
    ck_assert_int_eq(bout->a->state, STATE_IDLE);
}

TEST(there_is_a_second_jump_and_no_third)
{
    Bout *bout = far_apart();
    bout_tap(bout, 0, 0, BUTTON_UP);
    bout_tap(bout, 0, 20, BUTTON_UP);
    bout_tap(bout, 0, 45, BUTTON_UP);
    bout_run_to(bout, 20);
    ck_assert_int_eq(bout->a->velocity.y, UNITS(0.33 - 0.018));
    bout_run_to(bout, 45);
    ck_assert_int_eq(bout->a->state, STATE_FALL);
}

TEST(a_boxer_cannot_punch_in_the_air)
{
    Bout *bout = far_apart();
    bout_tap(bout, 0, 0, BUTTON_UP);
    bout_tap(bout, 0, 5, BUTTON_A1);
    bout_run_to(bout, 60);
    ck_assert_int_eq(bout_count(bout, EVENT_START), 0);
}

TEST(a_dash_lasts_15_ticks_and_then_waits_60)
{
    Bout *bout = far_apart();
    bout_tap(bout, 0, 0, BUTTON_DASH);
    bout_tap(bout, 0, 74, BUTTON_DASH);
    bout_tap(bout, 0, 75, BUTTON_DASH);
    bout_run_to(bout, 14);
    ck_assert_int_eq(bout->a->state, STATE_DASH);
    bout_run_to(bout, 15);
    ck_assert_int_eq(bout->a->state, STATE_IDLE);
    ck_assert_int_eq(bout->a->at.x, UNITS(-6 + 15 * 0.2));
    bout_run_to(bout, 74);
    ck_assert_int_eq(bout->a->state, STATE_IDLE);
    bout_run_to(bout, 75);
    ck_assert_int_eq(bout->a->state, STATE_DASH);
}

TEST(holding_the_direction_through_a_dash_runs)
{
    Bout *bout = far_apart();
    bout_hold(bout, 0, 0, BUTTON_RIGHT, 25);
    bout_tap(bout, 0, 0, BUTTON_DASH);
    bout_run_to(bout, 24);
    ck_assert_int_eq(bout->a->state, STATE_RUN);
    ck_assert_int_eq(bout->a->at.x, UNITS(-6 + 15 * 0.2 + 10 * 0.081 * 1.7));
    bout_run_to(bout, 25);
    ck_assert_int_eq(bout->a->state, STATE_IDLE);
}

TEST(crouching_ducks_a_high_shot_but_not_a_punch)
{
    Bout *bout = bout_start(frozen_data(), "wrecker", "dragon", 6);
    bout_tap(bout, 0, 0, BUTTON_A2);
    bout_hold(bout, 1, 0, BUTTON_DOWN, 100);
    bout_run_to(bout, 99);
    ck_assert_int_eq(bout->b->state, STATE_CROUCH);
    ck_assert_int_eq(bout_count(bout, EVENT_SHOT), 1);
    ck_assert_int_eq(bout_count(bout, EVENT_HIT), 0);

    bout = bout_start(frozen_data(), "dragon", "dragon", 2);
    bout_tap(bout, 0, 0, BUTTON_A1);
    bout_hold(bout, 1, 0, BUTTON_DOWN, 100);
    ck_assert_int_eq(bout_await(bout, EVENT_HIT, 0)->tick, 7);
}

TEST(a_fighter_can_jump_over_another_and_both_turn)
{
    Bout *bout = bout_start(frozen_data(), "dragon", "dragon", 1.4);
    bout_tap(bout, 0, 0, BUTTON_UP);
    bout_hold(bout, 0, 4, BUTTON_RIGHT, 36);
    bout_run_to(bout, 45);
    ck_assert_int_gt(bout->a->at.x, bout->b->at.x);
    ck_assert_int_eq(bout->a->facing, -1);
    ck_assert_int_eq(bout->b->facing, 1);
}

TEST(walking_into_a_body_shares_the_push_until_the_wall)
{
    Bout *bout = bout_start(frozen_data(), "dragon", "dragon", 1);
    bout_hold(bout, 0, 0, BUTTON_RIGHT, 400);
    bout_run_to(bout, 9);
    ck_assert_int_eq(bout->b->at.x, UNITS(0.5 + 10 * 0.081 / 2));
    bout_run_to(bout, 399);
    ck_assert_int_eq(bout->a->at.x, UNITS(5.7));
    ck_assert_int_eq(bout->b->at.x, UNITS(6.7));
}

TEST(four_bodies_pressed_against_a_wall_do_not_overlap)
{
    Bout *bout = bout_start(frozen_data(), "dragon", "viper", 2);
    bout_join(bout, "bull", -4, 0);
    bout_join(bout, "tiger", 4, 0);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        bout_hold(bout, seat, 0, BUTTON_LEFT, 300);
    bout_run_to(bout, 299);
    const int from_the_left[] = { 2, 0, 1, 3 };
    for (int i = 0; i < MAX_SEATS; i++)
        ck_assert_int_eq(bout->world.fighters[from_the_left[i]].at.x, UNITS(-6.7 + i));
}

TEST(knockback_loses_two_fifteenths_a_tick)
{
    Bout *bout = bout_start(
        frozen_data_with("fighters.wrecker.moves.wrench.stages.0.hitboxes.0.knockback.x=0.45"),
        "wrecker", "dragon", 2);
    bout_tap(bout, 0, 0, BUTTON_A1);
    const Ticks hit = bout_await(bout, EVENT_HIT, 0)->tick;
    bout_run_to(bout, hit + 3);
    ck_assert_int_eq(bout->b->at.x, UNITS(1 + 0.45 + 0.39 + 0.338));
}
