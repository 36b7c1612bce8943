#include "support/spar.h"
#include "support/test.h"
#include "view/pose.h"

static const struct {
    const char *id;
    Ticks commit;
    Ticks hit_frame;
    int stamina;
    double reach;
    double push;
} PUNCHES[] = {
    { "jab", 28, 7, 5, 2.60, 0.10 },
    { "cross", 31, 7, 10, 2.45, 0.25 },
    { "hook", 34, 8, 15, 2.25, 0.40 },
    { "uppercut", 37, 9, 25, 2.05, 0.50 },
};

static Spar *throw_punch(const GameData *data, int punch, double gap)
{
    Spar *spar = spar_start(data, "dragon", "dragon", gap);
    spar_tap(spar, 0, 0, (Button)(BUTTON_A1 + punch));
    return spar;
}

static Ticks measure_commit(const GameData *data, int punch)
{
    Spar *spar = throw_punch(data, punch, 6);
    do
        spar_run_to(spar, spar->world.tick);
    while (spar->a->state == STATE_ATTACK);
    return spar->world.tick - 1;
}

TEST(commits_grow_from_jab_to_uppercut)
{
    for (int punch = 1; punch < COUNT_OF(PUNCHES); punch++)
        ck_assert_int_lt(measure_commit(frozen_data(), punch - 1),
                         measure_commit(frozen_data(), punch));
}

TEST_EACH(a_punch_locks_its_owner_for_its_whole_commit, 4)
{
    Spar *spar = throw_punch(frozen_data(), row, 6);
    spar_hold(spar, 0, 1, BUTTON_LEFT, 60);
    spar_tap(spar, 0, 3, BUTTON_UP);
    spar_run_to(spar, PUNCHES[row].commit - 1);
    ck_assert_str_eq(spar_move(spar, 0), PUNCHES[row].id);
    ck_assert_int_eq(spar->a->frame, PUNCHES[row].commit - 1);
    ck_assert_int_eq(spar->a->at.x, UNITS(-3));
    ck_assert_int_eq(spar->a->stamina, (105 - PUNCHES[row].stamina) * HUNDRED);
    spar_run_to(spar, PUNCHES[row].commit);
    ck_assert_int_eq(spar->a->state, STATE_WALK);
}

TEST_EACH(a_punch_lands_on_its_hit_frame_at_exactly_its_reach, 4)
{
    Spar *spar = throw_punch(frozen_data(), row, PUNCHES[row].reach);
    ck_assert_int_eq(spar_await(spar, EVENT_HIT, 0)->tick, PUNCHES[row].hit_frame);
    spar_run_to(spar, 60);
    ck_assert_int_eq(spar->b->at.x, UNITS(PUNCHES[row].reach / 2 + PUNCHES[row].push));

    spar = throw_punch(frozen_data(), row, PUNCHES[row].reach + 0.0002);
    spar_run_to(spar, 60);
    ck_assert_int_eq(spar_count(spar, EVENT_HIT), 0);
}

TEST(a_punch_is_active_on_its_hit_frame_alone)
{
    /* 0.081 a tick closes 3.3 to 2.652 by tick 7, and to 2.571 by tick 8. */
    Spar *spar = throw_punch(frozen_data(), 0, 3.3);
    spar_hold(spar, 1, 0, BUTTON_LEFT, 20);
    spar_run_to(spar, 28);
    ck_assert_int_eq(spar_count(spar, EVENT_HIT), 0);
}

TEST(the_hit_frame_is_floored_exactly)
{
    const GameData *data =
        frozen_data_with("timing.commit_frames.uppercut=100", "timing.startup_ratio=0.29");
    ck_assert_int_eq(spar_await(throw_punch(data, 3, 2), EVENT_HIT, 0)->tick, 29);
}

TEST(a_hit_frame_of_zero_lands_on_the_press)
{
    const GameData *data = frozen_data_with("timing.startup_frames.jab=0");
    ck_assert_int_eq(spar_await(throw_punch(data, 0, 2), EVENT_HIT, 0)->tick, 0);
}

TEST(punch_speed_scales_the_window_when_asked)
{
    const GameData *data = frozen_data_with("timing.scale_by_punch_speed=true");
    ck_assert_int_eq(measure_commit(data, 0), 25); /* 28 / 1.1 */
    ck_assert_int_eq(spar_await(throw_punch(data, 0, 2), EVENT_HIT, 0)->tick, 6);
}

TEST(a_running_punch_keeps_its_timing_through_a_reload)
{
    Spar *spar = throw_punch(frozen_data(), 0, 2);
    spar_tap(spar, 0, 28, BUTTON_A1);
    spar_run_to(spar, 3);
    spar->rules = &frozen_data_with("timing.commit_frames.jab=12")->rules;
    ck_assert_int_eq(spar_await(spar, EVENT_HIT, 0)->tick, 7);
    spar_run_to(spar, 27);
    ck_assert_int_eq(spar->a->frame, 27);
    ck_assert_int_eq(spar_await(spar, EVENT_HIT, 1)->tick, 28 + 3);
}

static void assert_progress(const Fighter *fighter, Ticks done, Ticks total)
{
    ck_assert_int_eq(action_progress(fighter).done, done);
    ck_assert_int_eq(action_progress(fighter).total, total);
}

TEST_EACH(progress_is_frame_over_length_in_a_punch_and_its_hit, 4)
{
    Spar *spar = throw_punch(frozen_data(), row, 2);
    for (Ticks tick = 0; tick < PUNCHES[row].commit; tick++) {
        const Ticks since_hit = tick - PUNCHES[row].hit_frame;
        spar_run_to(spar, tick);
        assert_progress(spar->a, tick, PUNCHES[row].commit);
        if (since_hit >= 0 && since_hit < 12)
            assert_progress(spar->b, since_hit, 12);
        else
            assert_progress(spar->b, 0, 1);
    }
}

TEST(progress_reaches_one_at_the_end_of_a_knockout_and_stays)
{
    Spar *spar = throw_punch(frozen_data(), 0, 2);
    spar->b->hp = 1;
    spar_run_to(spar, 7 + 34);
    assert_progress(spar->b, 34, 35);
    spar_run_to(spar, 7 + 35);
    assert_progress(spar->b, 35, 35);
    spar_run_to(spar, 500);
    assert_progress(spar->b, 35, 35);
    ck_assert_int_eq(spar->a->state, STATE_DANCE);
}

TEST(progress_is_zero_for_loops)
{
    const FighterState loops[] = { STATE_IDLE,  STATE_WALK,    STATE_RUN,
                                   STATE_BLOCK, STATE_STUNNED, STATE_DANCE };
    for (int i = 0; i < COUNT_OF(loops); i++)
        assert_progress(&(Fighter){ .state = (int32_t)loops[i], .frame = 5, .length = 30 }, 0, 1);
}
