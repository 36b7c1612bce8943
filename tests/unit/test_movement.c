#include "support/spar.h"
#include "support/test.h"

static Spar *far_apart(void)
{
    return spar_start(frozen_data(), "dragon", "dragon", 12);
}

TEST(a_jump_rises_falls_lands_and_recovers)
{
    /* From 0.33 under 0.018 a tick: 18 ticks up, and on the floor again on the 36th. */
    Spar *spar = far_apart();
    spar_tap(spar, 0, 0, BUTTON_UP);
    spar_run_to(spar, 17);
    ck_assert_int_eq(spar->a->state, STATE_JUMP);
    ck_assert_int_eq(spar->a->at.y, UNITS(18 * 0.33 - 0.018 * 18 * 19 / 2));
    spar_run_to(spar, 34);
    ck_assert_int_eq(spar->a->state, STATE_FALL);
    spar_run_to(spar, 35);
    ck_assert_int_eq(spar->a->state, STATE_LAND);
    ck_assert_int_eq(spar->a->at.y, 0);
    spar_run_to(spar, 39);
    ck_assert_int_eq(spar->a->state, STATE_IDLE);
}

TEST(there_is_a_second_jump_and_no_third)
{
    Spar *spar = far_apart();
    spar_tap(spar, 0, 0, BUTTON_UP);
    spar_tap(spar, 0, 20, BUTTON_UP);
    spar_tap(spar, 0, 45, BUTTON_UP);
    spar_run_to(spar, 20);
    ck_assert_int_eq(spar->a->velocity.y, UNITS(0.33 - 0.018));
    spar_run_to(spar, 45);
    ck_assert_int_eq(spar->a->state, STATE_FALL);
}

TEST(a_boxer_cannot_punch_in_the_air)
{
    Spar *spar = far_apart();
    spar_tap(spar, 0, 0, BUTTON_UP);
    spar_tap(spar, 0, 5, BUTTON_A1);
    spar_run_to(spar, 60);
    ck_assert_int_eq(spar_count(spar, EVENT_START), 0);
}

TEST(a_dash_lasts_15_ticks_and_then_waits_60)
{
    Spar *spar = far_apart();
    spar_tap(spar, 0, 0, BUTTON_DASH);
    spar_tap(spar, 0, 74, BUTTON_DASH);
    spar_tap(spar, 0, 75, BUTTON_DASH);
    spar_run_to(spar, 14);
    ck_assert_int_eq(spar->a->state, STATE_DASH);
    spar_run_to(spar, 15);
    ck_assert_int_eq(spar->a->state, STATE_IDLE);
    ck_assert_int_eq(spar->a->at.x, UNITS(-6 + 15 * 0.2));
    spar_run_to(spar, 74);
    ck_assert_int_eq(spar->a->state, STATE_IDLE);
    spar_run_to(spar, 75);
    ck_assert_int_eq(spar->a->state, STATE_DASH);
}

TEST(holding_the_direction_through_a_dash_runs)
{
    Spar *spar = far_apart();
    spar_hold(spar, 0, 0, BUTTON_RIGHT, 25);
    spar_tap(spar, 0, 0, BUTTON_DASH);
    spar_run_to(spar, 24);
    ck_assert_int_eq(spar->a->state, STATE_RUN);
    ck_assert_int_eq(spar->a->at.x, UNITS(-6 + 15 * 0.2 + 10 * 0.081 * 1.7));
    spar_run_to(spar, 25);
    ck_assert_int_eq(spar->a->state, STATE_IDLE);
}

TEST(crouching_ducks_a_high_shot_but_not_a_punch)
{
    Spar *spar = spar_start(frozen_data(), "wrecker", "dragon", 6);
    spar_tap(spar, 0, 0, BUTTON_A2);
    spar_hold(spar, 1, 0, BUTTON_DOWN, 100);
    spar_run_to(spar, 99);
    ck_assert_int_eq(spar->b->state, STATE_CROUCH);
    ck_assert_int_eq(spar_count(spar, EVENT_SHOT), 1);
    ck_assert_int_eq(spar_count(spar, EVENT_HIT), 0);

    spar = spar_start(frozen_data(), "dragon", "dragon", 2);
    spar_tap(spar, 0, 0, BUTTON_A1);
    spar_hold(spar, 1, 0, BUTTON_DOWN, 100);
    ck_assert_int_eq(spar_await(spar, EVENT_HIT, 0)->tick, 7);
}

TEST(a_fighter_can_jump_over_another_and_both_turn)
{
    Spar *spar = spar_start(frozen_data(), "dragon", "dragon", 1.4);
    spar_tap(spar, 0, 0, BUTTON_UP);
    spar_hold(spar, 0, 4, BUTTON_RIGHT, 36);
    spar_run_to(spar, 45);
    ck_assert_int_gt(spar->a->at.x, spar->b->at.x);
    ck_assert_int_eq(spar->a->facing, -1);
    ck_assert_int_eq(spar->b->facing, 1);
}

TEST(walking_into_a_body_shares_the_push_until_the_wall)
{
    Spar *spar = spar_start(frozen_data(), "dragon", "dragon", 1);
    spar_hold(spar, 0, 0, BUTTON_RIGHT, 400);
    spar_run_to(spar, 9);
    ck_assert_int_eq(spar->b->at.x, UNITS(0.5 + 10 * 0.081 / 2));
    spar_run_to(spar, 399);
    ck_assert_int_eq(spar->a->at.x, UNITS(5.7));
    ck_assert_int_eq(spar->b->at.x, UNITS(6.7));
}

TEST(four_bodies_pressed_against_a_wall_do_not_overlap)
{
    Spar *spar = spar_start(frozen_data(), "dragon", "viper", 2);
    spar_join(spar, "bull", -4, 0);
    spar_join(spar, "tiger", 4, 0);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        spar_hold(spar, seat, 0, BUTTON_LEFT, 300);
    spar_run_to(spar, 299);
    const int from_the_left[] = { 2, 0, 1, 3 };
    for (int i = 0; i < MAX_SEATS; i++)
        ck_assert_int_eq(spar->world.fighters[from_the_left[i]].at.x, UNITS(-6.7 + i));
}

TEST(knockback_loses_two_fifteenths_a_tick)
{
    Spar *spar = spar_start(
        frozen_data_with("fighters.wrecker.moves.wrench.stages.0.hitboxes.0.knockback.x=0.45"),
        "wrecker", "dragon", 2);
    spar_tap(spar, 0, 0, BUTTON_A1);
    const Ticks hit = spar_await(spar, EVENT_HIT, 0)->tick;
    spar_run_to(spar, hit + 3);
    ck_assert_int_eq(spar->b->at.x, UNITS(1 + 0.45 + 0.39 + 0.338));
}
