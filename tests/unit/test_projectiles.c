#include "support/spar.h"
#include "support/test.h"

#include <stdio.h>

#define WRECKER "fighters.wrecker."
#define SAPPER "fighters.sapper."

/* With a team-mate for company, nothing is in the way. */
static Spar *alone(const GameData *data, const char *id, double x)
{
    Spar *spar = spar_start(data, id, "dragon", 2);
    spar->setup.seats[0].team = spar->setup.seats[1].team = 1;
    spar_place(spar, 1, x < 0 ? 6.7 : -6.7);
    spar_place(spar, 0, x);
    return spar;
}

static Spar *fire_at(const GameData *data, const char *id, Button button, double gap)
{
    Spar *spar = spar_start(data, id, "sapper", gap);
    spar_tap(spar, 0, 0, button);
    return spar;
}

TEST_EACH(a_bomb_lands_within_a_column_of_its_mark_at_every_aim, 3)
{
    const double from = -5.5 + 5.5 * row;
    for (int16_t aim = (int16_t)((-6.7 - from) * 100); aim <= (6.7 - from) * 100; aim += 3) {
        Spar *spar = alone(frozen_data(), "sapper", from);
        spar_tap(spar, 0, 0, BUTTON_A3);
        spar->script[0][0].aim = (int16_t)(aim != 0 ? aim : 1);
        const Point landed = spar_await(spar, EVENT_EXPLOSION, 0)->event.at;
        ck_assert_int_eq(landed.y, 0);
        ck_assert_int_le(int_abs(landed.x - UNITS(from + aim / 100.0)), UNITS(0.05));
    }
}

TEST(a_bomb_leaves_at_thirty_degrees_and_can_go_backwards)
{
    Spar *spar = spar_start(frozen_data(), "sapper", "dragon", 4);
    spar_place(spar, 1, 6.5);
    spar_place(spar, 0, 4);
    spar_tap(spar, 0, 0, BUTTON_A3);
    spar->script[0][0].aim = -800;
    spar_run_to(spar, 10);
    const Point velocity = spar_projectile(spar, 0, 0)->velocity;
    ck_assert_int_eq(spar->a->facing, 1);
    ck_assert_double_eq_tol((double)velocity.y / -velocity.x, 0.577, 0.03);
}

TEST(left_and_right_move_the_mark_from_the_opponent)
{
    Spar *spar = spar_start(frozen_data(), "sapper", "dragon", 8);
    spar_hold(spar, 0, 0, BUTTON_A3, 30);
    spar_hold(spar, 0, 1, BUTTON_LEFT, 20);
    spar_run_to(spar, 29);
    ck_assert_int_eq(fighter_aim_mark(spar->rules, &spar->world, spar->a).x, UNITS(4 - 20 * 0.12));
}

static const struct {
    const char *fighter;
    Button button;
    const char *lifetime;
    bool explodes;
} KINDS[] = {
    { "sapper", BUTTON_A3, SAPPER "projectiles.bomb.lifetime", true },
    { "wrecker", BUTTON_A3, WRECKER "projectiles.grenade.lifetime", true },
    { "wrecker", BUTTON_A5, WRECKER "projectiles.cluster.lifetime", true },
    { "wrecker", BUTTON_A4, WRECKER "projectiles.hook.lifetime", false },
    { "wrecker", BUTTON_A6, WRECKER "projectiles.car.lifetime", false },
};
enum {
    EXPLOSIVE_KINDS = 3,
    HOOK = 3,
    CAR = 4
};

static Spar *fire_alone(int kind, Ticks lifetime)
{
    char set[128];
    snprintf(set, sizeof set, "%s=%d", KINDS[kind].lifetime, lifetime);
    Spar *spar = alone(frozen_data_with(set), KINDS[kind].fighter, -4);
    spar_tap(spar, 0, 0, KINDS[kind].button);
    return spar;
}

TEST_EACH(on_expiry_an_explosive_explodes_and_anything_else_vanishes, COUNT_OF(KINDS))
{
    Spar *spar = fire_alone(row, 5);
    const Ticks fired = spar_await(spar, EVENT_SHOT, 0)->tick;
    spar_run_to(spar, fired + 4);
    ck_assert_int_eq(spar->a->projectile_count, 1);
    spar_run_to(spar, fired + 5);
    ck_assert_int_eq(spar_count(spar, EVENT_EXPLOSION), KINDS[row].explodes);
    if (!KINDS[row].explodes)
        ck_assert_int_eq(spar->a->projectile_count, 0);
}

TEST_EACH(an_explosive_explodes_on_terrain, EXPLOSIVE_KINDS)
{
    const Point at = spar_await(fire_alone(row, 1800), EVENT_EXPLOSION, 0)->event.at;
    ck_assert(at.y == 0 || at.x == UNITS(7.2));
}

TEST_EACH(an_explosive_explodes_on_a_fighter, EXPLOSIVE_KINDS)
{
    Spar *spar = fire_at(frozen_data(), KINDS[row].fighter, KINDS[row].button, 5);
    const Point at = spar_await(spar, EVENT_EXPLOSION, 0)->event.at;
    ck_assert_int_gt(at.y, UNITS(1));
    ck_assert_int_le(int_abs(at.x - UNITS(2.5)), UNITS(0.9));
    ck_assert_int_lt(spar->b->hp, 100);
}

TEST(a_bomb_on_a_fighter_does_its_own_damage_and_its_blast_s)
{
    Spar *spar = fire_at(frozen_data(), "sapper", BUTTON_A3, 5);
    spar_await(spar, EVENT_EXPLOSION, 0);
    ck_assert_int_eq(spar_event(spar, EVENT_HIT, 0)->event.damage, 8);
    /* It goes off 0.3 from the body, or 0.42 at a corner: 6 x 0.85 or 6 x 0.79. */
    ck_assert_int_ge(spar_event(spar, EVENT_HIT, 1)->event.damage, 4);
    ck_assert_int_le(spar_event(spar, EVENT_HIT, 1)->event.damage, 5);
}

TEST(a_constant_force_speeds_a_grenade_up)
{
    Spar *spar = fire_at(frozen_data_with(WRECKER "projectiles.grenade.force.x=0.004"), "wrecker",
                         BUTTON_A3, 12);
    const Ticks fired = spar_await(spar, EVENT_SHOT, 0)->tick;
    const Fixed speed = spar_projectile(spar, 0, 0)->velocity.x;
    spar_run_to(spar, fired + 10);
    ck_assert_int_eq(spar_projectile(spar, 0, 0)->velocity.x - speed, UNITS(0.04));
}

TEST(a_car_lands_and_lies_there_harmless)
{
    Spar *spar = fire_alone(CAR, 600);
    const Point at = spar_await(spar, EVENT_IMPACT, 0)->event.at;
    spar->b->team = 2;
    spar->b->at.x = at.x;
    spar_run_to(spar, 300);
    ck_assert_int_eq(spar_projectile(spar, 0, 0)->at.x, at.x);
    ck_assert_int_eq(spar_projectile(spar, 0, 0)->at.y, 0);
    ck_assert_int_eq(spar_count(spar, EVENT_HIT), 0);
}

TEST(a_car_hits_once_and_bounces_off)
{
    Spar *spar = fire_at(frozen_data(), "wrecker", BUTTON_A6, 6);
    spar_await(spar, EVENT_HIT, 0);
    ck_assert_int_lt(spar_projectile(spar, 0, 0)->velocity.x, 0);
    spar_run_to(spar, 400);
    ck_assert_int_eq(spar_count(spar, EVENT_HIT), 1);
}

TEST(a_hook_vanishes_on_terrain)
{
    Spar *spar = fire_alone(HOOK, 600);
    ck_assert_int_eq(spar_await(spar, EVENT_IMPACT, 0)->event.at.x, UNITS(7.2));
    ck_assert_int_eq(spar->a->projectile_count, 0);
    ck_assert_int_eq(spar_count(spar, EVENT_EXPLOSION), 0);
}

TEST(a_hook_attaches_pulls_its_owner_in_and_explodes)
{
    Spar *spar = fire_at(frozen_data(), "wrecker", BUTTON_A4, 7);
    spar_await(spar, EVENT_HIT, 0);
    ck_assert_int_eq(spar_projectile(spar, 0, 0)->attached, 1);
    ck_assert_int_eq(spar->a->at.x, UNITS(-3.5));
    spar_await(spar, EVENT_EXPLOSION, 0);
    ck_assert_int_eq(spar->b->at.x - spar->a->at.x, UNITS(1.8));
    ck_assert_int_eq(spar_count(spar, EVENT_HIT), 2);
}

TEST_EACH(a_cluster_bursts_into_an_even_ring_mirrored_with_its_owner, 2)
{
    const GameData *data = frozen_data_with(WRECKER "explosions.cluster.ring.count=3",
                                            WRECKER "explosions.cluster.ring.speed=0.1");
    const int facing = row ? -1 : 1;
    const Point ring[] = { { 1000, 0 }, { -500, 866 }, { -500, -866 } };
    Spar *spar = alone(data, "wrecker", -4 * facing);
    spar_tap(spar, 0, 0, BUTTON_A5);
    spar_await(spar, EVENT_EXPLOSION, 0);
    for (int i = 0; i < COUNT_OF(ring); i++) {
        ck_assert_int_eq(spar_projectile(spar, 0, i)->velocity.x, ring[i].x * facing);
        ck_assert_int_eq(spar_projectile(spar, 0, i)->velocity.y, ring[i].y);
    }
    spar_run_to(spar, 400);
    ck_assert_int_eq(spar_count(spar, EVENT_EXPLOSION), 1 + 3);
}

TEST_EACH(at_top_speed_a_piercing_shot_hits_each_body_and_a_plain_one_the_first, 2)
{
    const GameData *data = frozen_data_with(WRECKER "moves.rivet.stages.0.shots.0.velocity.x=5",
                                            row ? WRECKER "projectiles.rivet.piercing=true"
                                                : WRECKER "projectiles.rivet.piercing=false");
    Spar *spar = fire_at(data, "wrecker", BUTTON_A2, 10);
    spar_join(spar, "dragon", 3, 0);
    ck_assert_int_eq(spar_await(spar, EVENT_HIT, 0)->event.to, row ? 1 : 2);
    spar_run_to(spar, 100);
    ck_assert_int_eq(spar_count(spar, EVENT_HIT), row ? 2 : 1);
    ck_assert_int_eq(spar->a->projectile_count, 0);
}

/* Seat 0 lays a mine at x = 0 on tick 0, and seat 1 stands with its body `gap` from it. */
static Spar *lay_mine(const GameData *data, double gap)
{
    Spar *spar = spar_start(data, "sapper", "sapper", 2);
    spar_place(spar, 0, -0.6);
    spar_place(spar, 1, gap + 0.5);
    spar_tap(spar, 0, 0, BUTTON_A4);
    return spar;
}

static const GameData *big_mines(void)
{
    return frozen_data_with(SAPPER "explosions.mine.damage=30", SAPPER "explosions.mine.radius=3",
                            SAPPER "explosions.mine.knockback.x=0.3");
}

TEST(a_mine_goes_off_after_180_ticks_and_launches_its_owner_unhurt)
{
    Spar *spar = lay_mine(frozen_data(), 0);
    ck_assert_int_eq(spar_await(spar, EVENT_EXPLOSION, 0)->tick, 180);
    ck_assert_int_eq(spar->b->hp, 95);
    ck_assert_int_ge(spar->b->length, 30);
    spar_run_to(spar, 190);
    ck_assert_int_gt(spar->a->at.y, UNITS(2));
    ck_assert_int_eq(spar->a->hp, 100);
}

TEST_EACH(a_blast_fades_with_the_distance_to_the_nearest_point_of_the_body, 4)
{
    Spar *spar = lay_mine(big_mines(), row);
    spar_run_to(spar, 180);
    ck_assert_int_eq(spar->b->hp, 100 - 10 * (3 - row));
    ck_assert_int_eq(spar->b->knockback, UNITS(0.1 * (3 - row)));
    ck_assert_int_eq(spar_count(spar, EVENT_HIT), row < 3);
}

/* A team-mate lays another from the far side, `delay` ticks later, 2 from the body. */
static Spar *lay_two_mines(Ticks delay)
{
    Spar *spar = lay_mine(big_mines(), 1);
    spar->setup.seats[0].team = 1;
    spar_join(spar, "sapper", 4.6, 1);
    spar_tap(spar, 2, delay, BUTTON_A4);
    return spar;
}

TEST(blasts_on_one_tick_are_summed_into_one_hit)
{
    Spar *spar = lay_two_mines(0);
    spar_run_to(spar, 180);
    ck_assert_int_eq(spar_count(spar, EVENT_HIT), 1);
    ck_assert_int_eq(spar->b->hp, 100 - 20 - 10);
    ck_assert_int_eq(spar->b->knockback, UNITS(0.2 - 0.1));
}

TEST_EACH(a_blast_s_victim_ignores_hits_for_eight_ticks, 2)
{
    Spar *spar = lay_two_mines(8 + row);
    spar_run_to(spar, 200);
    ck_assert_int_eq(spar_count(spar, EVENT_EXPLOSION), 2);
    ck_assert_int_eq(spar_count(spar, EVENT_HIT), 1 + row);
}

TEST(an_explosion_sets_off_the_next_after_its_delay)
{
    const GameData *data = frozen_data_with(WRECKER "explosions.grenade.chain.0.delay=9",
                                            WRECKER "explosions.grenade.chain.0.x=2");
    Spar *spar = fire_at(data, "wrecker", BUTTON_A3, 5);
    const Logged *second = spar_await(spar, EVENT_EXPLOSION, 1);
    const Logged *first = spar_event(spar, EVENT_EXPLOSION, 0);
    ck_assert_int_eq(second->tick, first->tick + 9);
    ck_assert_int_eq(second->event.at.x, first->event.at.x + UNITS(2));
}

TEST(a_full_pool_drops_the_shot_with_an_event_and_spares_other_fighters)
{
    const GameData *data =
        frozen_data_with(SAPPER "moves.mine.cooldown=0", SAPPER "projectiles.mine.lifetime=1800");
    Spar *spar = spar_start(data, "sapper", "sapper", 10);
    for (int i = 0; i <= POOL_SIZE; i++)
        spar_tap(spar, 0, 20 * i, BUTTON_A4);
    spar_tap(spar, 1, 20 * POOL_SIZE, BUTTON_A4);
    ck_assert_int_eq(spar_await(spar, EVENT_POOL_FULL, 0)->tick, 20 * POOL_SIZE);
    ck_assert_int_eq(spar->a->projectile_count, POOL_SIZE);
    ck_assert_int_eq(spar->b->projectile_count, 1);
    ck_assert_int_eq(spar_await(spar, EVENT_EXPLOSION, 0)->tick, 1800);
}
