#include "sim/meters.h"
#include "support/spar.h"
#include "support/test.h"

enum {
    G = 20
};

/* Seat 0 guards on tick G, and a 10-damage slash reaches it `delay` ticks later. */
static Spar *guard_a_slash(const GameData *data, Ticks delay)
{
    Spar *spar = spar_start(data, "blade", "blade", 2);
    spar_tap(spar, 0, G, BUTTON_BLOCK);
    spar_tap(spar, 1, G + delay - 5, BUTTON_A1);
    spar_run_to(spar, G + delay);
    return spar;
}

static bool guards_on(Spar *spar, Ticks tick)
{
    spar_tap(spar, 0, tick, BUTTON_BLOCK);
    spar_run_to(spar, tick);
    return spar->a->state == STATE_BLOCK && spar->a->frame == 0;
}

TEST_EACH(a_guard_parries_then_halves_then_lets_hits_through, 7)
{
    const struct {
        Ticks delay;
        EventType event;
        int hp;
    } cases[] = { { -1, EVENT_HIT, 90 },     { 0, EVENT_PARRIED, 100 }, { 23, EVENT_PARRIED, 100 },
                  { 24, EVENT_BLOCKED, 95 }, { 59, EVENT_BLOCKED, 95 }, { 60, EVENT_HIT, 90 },
                  { 75, EVENT_HIT, 90 } };
    Spar *spar = guard_a_slash(frozen_data(), cases[row].delay);
    ck_assert_int_eq(spar_count(spar, cases[row].event), 1);
    ck_assert_int_eq(spar->a->hp, cases[row].hp);
}

TEST(a_parry_stuns_the_attacker_ends_the_guard_and_clears_its_cooldown)
{
    Spar *spar = guard_a_slash(frozen_data(), 10);
    ck_assert_int_eq(spar->b->state, STATE_STUNNED);
    ck_assert(!fighter_hitbox_is_out(spar->rules, spar->b, 0));
    ck_assert_int_eq(spar->a->state, STATE_IDLE);
    ck_assert(guards_on(spar, G + 11));
    spar_run_to(spar, G + 10 + 29);
    ck_assert_int_eq(spar->b->state, STATE_STUNNED);
    spar_run_to(spar, G + 10 + 30);
    ck_assert_int_eq(spar->b->state, STATE_IDLE);
}

TEST(a_guarded_hit_does_not_push_and_starts_recovery_and_cooldown_at_once)
{
    Spar *spar = guard_a_slash(frozen_data(), 30);
    spar_run_to(spar, G + 30 + 15);
    ck_assert_int_eq(fighter_guard_phase(spar->rules, spar->a), GUARD_RECOVERING);
    spar_run_to(spar, G + 30 + 16);
    ck_assert_int_eq(spar->a->state, STATE_IDLE);
    ck_assert_int_eq(spar->a->at.x, UNITS(-1));
    ck_assert(!guards_on(spar, G + 30 + 29));
    ck_assert(guards_on(spar, G + 30 + 30));
}

TEST(an_untouched_guard_can_start_again_30_ticks_after_its_guard_phase)
{
    Spar *spar = spar_start(frozen_data(), "blade", "blade", 6);
    ck_assert(guards_on(spar, G));
    ck_assert(!guards_on(spar, G + 10));
    ck_assert(!guards_on(spar, G + 89));
    ck_assert(guards_on(spar, G + 90));
}

TEST(another_action_ends_a_guard_but_a_direction_still_held_does_not)
{
    Spar *spar = spar_start(frozen_data(), "blade", "blade", 10);
    spar_hold(spar, 0, 0, BUTTON_RIGHT, 100);
    spar_tap(spar, 0, G + 5, BUTTON_A1);
    ck_assert(guards_on(spar, G));
    spar_run_to(spar, G + 4);
    ck_assert_int_eq(spar->a->state, STATE_BLOCK);
    spar_run_to(spar, G + 5);
    ck_assert_str_eq(spar_move(spar, 0), "slash");
    ck_assert(!guards_on(spar, G + 5 + 29));
    ck_assert(guards_on(spar, G + 5 + 30));
}

TEST_EACH(an_unparriable_hit_does_half_in_both_phases_and_stuns_no_one, 2)
{
    const GameData *data =
        frozen_data_with("fighters.blade.moves.slash.stages.0.hitboxes.0.parriable=false");
    Spar *spar = guard_a_slash(data, row ? 40 : 10);
    ck_assert_int_eq(spar->a->hp, 95);
    ck_assert_int_eq(spar->a->state, STATE_BLOCK);
    ck_assert_int_eq(spar->b->state, STATE_ATTACK);
}

TEST(a_parried_shot_changes_owner_and_steers_back_to_its_firer)
{
    Spar *spar = spar_start(frozen_data(), "blade", "wrecker", 8);
    spar_tap(spar, 1, 0, BUTTON_A2);
    spar_hold(spar, 1, 41, BUTTON_RIGHT, 10);
    spar_tap(spar, 0, 22, BUTTON_BLOCK);
    spar_await(spar, EVENT_PARRIED, 0);
    ck_assert_int_eq(spar_projectile(spar, 1, 0)->owner, 0);
    ck_assert_int_gt(spar_projectile(spar, 1, 0)->velocity.x, 0);
    ck_assert_int_ne(spar->b->state, STATE_STUNNED);
    spar_run_to(spar, spar->world.tick + 3);
    ck_assert_int_lt(spar_projectile(spar, 1, 0)->velocity.y, 0); /* down toward the chest */
    const Event *hit = &spar_await(spar, EVENT_HIT, 0)->event;
    ck_assert_int_eq(hit->by, 0);
    ck_assert_int_eq(hit->to, 1);
}

TEST(the_meter_gains_17_for_a_hit_and_50_for_a_parry_and_is_lost_to_a_hit)
{
    Spar *spar = guard_a_slash(frozen_data(), 10);
    ck_assert_int_eq(spar->a->meter, 50 * SIXTY);
    spar_tap(spar, 0, G + 11, BUTTON_A1);
    spar_await(spar, EVENT_HIT, 0);
    ck_assert_int_eq(spar->a->meter, 67 * SIXTY);
    spar_hold(spar, 1, 70, BUTTON_LEFT, 10);
    spar_tap(spar, 1, 80, BUTTON_A1);
    spar_await(spar, EVENT_HIT, 1);
    ck_assert_int_eq(spar->a->meter, 0);
}

TEST(the_meter_drains_ten_a_second_after_300_ticks)
{
    Spar *spar = guard_a_slash(frozen_data(), 10);
    spar_run_to(spar, G + 10 + 300);
    ck_assert_int_eq(spar->a->meter, 50 * SIXTY);
    spar_run_to(spar, G + 10 + 301);
    ck_assert_int_lt(spar->a->meter, 50 * SIXTY);
    spar_run_to(spar, G + 10 + 360);
    ck_assert_int_eq(spar->a->meter, 40 * SIXTY);
}

static Spar *slash_with_meter(int meter, int hp)
{
    Spar *spar = spar_start(frozen_data(), "blade", "sapper", 1);
    spar->a->meter = meter * SIXTY;
    spar->a->hp = hp;
    for (int i = 0; i < 3; i++)
        spar_tap(spar, 0, 20 * i, BUTTON_A1);
    spar_await(spar, EVENT_HIT, 0);
    return spar;
}

TEST(a_full_meter_heals_the_hurt)
{
    ck_assert_int_eq(slash_with_meter(82, 50)->a->hp, 50);
    ck_assert_int_eq(slash_with_meter(83, 95)->a->hp, 100);
    const Spar *spar = slash_with_meter(83, 50);
    ck_assert_int_eq(spar->a->hp, 70);
    ck_assert_int_eq(spar->a->meter, 0);
    ck_assert(!spar->a->enhanced);
}

TEST(a_full_meter_gives_the_unhurt_one_hit_of_four_times_that_earns_nothing)
{
    Spar *spar = slash_with_meter(83, 100);
    ck_assert_int_eq(spar_await(spar, EVENT_HIT, 1)->event.damage, 40);
    ck_assert_int_eq(spar->a->meter, 0);
    ck_assert_int_eq(spar_await(spar, EVENT_HIT, 2)->event.damage, 10);
}
