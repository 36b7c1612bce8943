#include "measure/follow_up.h"
#include "sim/query.h"
#include "support/frozen.h"
#include "support/spar.h"
#include "support/test.h"

/* Plays it for the first seat against a block, and returns the damage done. */
static int play(const Rules *rules, World world, const Route *route)
{
    const int32_t hp = world.fighters[1].hp;
    Events events;
    while (world.tick < route_end(route) + 200) {
        const Input inputs[MAX_SEATS] = { route_input(rules, route, world.tick),
                                          { .held = BUTTON_BIT(BUTTON_BLOCK) } };
        world_step(rules, &world, inputs, &events);
    }
    return hp - world.fighters[1].hp;
}

static const char *id_of(const GameData *data, const RouteLink *link)
{
    return data->rules.names.moves[link->move].id;
}

TEST(a_free_opponent_leaves_nothing_sure)
{
    Route route;
    const Spar *spar = spar_start(frozen_data(), "dragon", "dragon", 2.0);
    ck_assert(!follow_up_find(&frozen_data()->rules, &spar->world, 0, &route));
    ck_assert_int_eq(route.damage, 0);
}

TEST_EACH(a_punish_is_the_hardest_blow_that_is_in_time, 3)
{
    /* The missed uppercut lasts 37 ticks. Hit frames are 9, 8 and 7, and damage is 11, 9 and 7
     * at a power of 1.2. */
    static const struct {
        Ticks at;
        const char *move;
        int damage;
    } cases[] = { { 26, "uppercut", 13 }, { 27, "hook", 10 }, { 28, "cross", 8 } };
    const GameData *data = frozen_data_with(
        "fighters.bull.moves.uppercut.stages.0.hitboxes.0.reach=1.1", "fighters.bull.defence=1");
    Spar *spar = spar_start(data, "dragon", "bull", 2.0);
    spar_tap(spar, 1, 0, BUTTON_A4);
    spar_run_to(spar, cases[row].at);
    Route route;
    ck_assert(follow_up_find(&data->rules, &spar->world, 0, &route));
    ck_assert_str_eq(id_of(data, &route.links[0]), cases[row].move);
    ck_assert_int_eq(route.damage, cases[row].damage);
    ck_assert_int_eq(play(&data->rules, spar->world, &route), route.damage);
    spar_run_to(spar, 29);
    ck_assert(!follow_up_find(&data->rules, &spar->world, 0, &route));
}

TEST(it_walks_up_to_a_move_that_missed)
{
    Spar *spar = spar_start(frozen_data(), "dragon", "dragon", 3.0);
    spar_tap(spar, 1, 0, BUTTON_A4);
    spar_run_to(spar, 10);
    Route route;
    ck_assert(follow_up_find(&frozen_data()->rules, &spar->world, 0, &route));
    ck_assert_int_eq(route.links[0].approach, APPROACH_WALK);
    ck_assert_int_eq(play(&frozen_data()->rules, spar->world, &route), route.damage);
}

TEST(it_carries_on_a_chain_that_has_hit)
{
    Spar *spar = spar_start(frozen_data(), "sapper", "sapper", 1.5);
    spar_tap(spar, 0, 0, BUTTON_A1);
    spar_run_to(spar, 7);
    Route route;
    ck_assert(follow_up_find(&frozen_data()->rules, &spar->world, 0, &route));
    ck_assert_int_ge(route.damage, 5 + 10);
    ck_assert_int_eq(play(&frozen_data()->rules, spar->world, &route), route.damage);
}

TEST_EACH(a_hit_is_cancelled_into_a_super_only_with_the_meter_for_it, 2)
{
    const GameData *data = mechanics_data();
    Spar *spar = spar_start(data, "master", "master", 2.0);
    spar->a->meter = row * 100 * SIXTY;
    spar_hold(spar, 0, 0, BUTTON_DOWN, 1);
    spar_tap(spar, 0, 0, BUTTON_A2);
    spar_await(spar, EVENT_HIT, 0);
    Route route;
    ck_assert(follow_up_find(&data->rules, &spar->world, 0, &route));
    ck_assert(route.links[0].cancel);
    bool super = false;
    for (int i = 0; i < route.count; i++)
        super |= data->rules.moves[route.links[i].move].cost > 0;
    ck_assert_int_eq(super, row);
    ck_assert_int_eq(play(&data->rules, spar->world, &route), route.damage);
}
