/* What a contact does: stuns, guards, throws, knockdowns, combos and meter. The fighter is
 * tests/mechanics/fighters/master.json, whose jab lands 3 ticks after its press, and throw 4. */
#include "sim/meters.h"
#include "support/spar.h"
#include "support/test.h"

#define MOVES "fighters.master.moves."

static Spar *duel(const GameData *data, double gap, const char *first, const char *second)
{
    Spar *spar = spar_start(data, "master", "master", gap);
    spar_keys(spar, 0, 0, first);
    spar_keys(spar, 1, 0, second);
    return spar;
}

static Spar *close_duel(const char *first, const char *second)
{
    return duel(mechanics_data(), 1.6, first, second);
}

/* After a contact: how many ticks sooner the first seat is free. */
static Ticks advantage(Spar *spar)
{
    Ticks free_on[2] = { 0 };
    for (Ticks tick = spar->world.tick; free_on[0] == 0 || free_on[1] == 0; tick++) {
        spar_run_to(spar, tick);
        for (int seat = 0; seat < 2; seat++) {
            const Fighter *fighter = &spar->world.fighters[seat];
            if (free_on[seat] == 0 && fighter_is_free(fighter) && !fighter->frozen)
                free_on[seat] = tick;
        }
    }
    return free_on[1] - free_on[0];
}

static const struct {
    const char *keys, *guard;
    Ticks startup, on_hit, on_block;
} ROWS[] = {
    { "5a1", "5block*60", 4, 5, 2 },
    { "5a2", "5block*60", 9, -2, -6 },
    { "2a2", "2block*60", 5, 0, -2 },
    { "6a2", "5block*60", 20, 3, -2 },
    { "2a3", "2block*60", 7, 16 + 30 + 10 - 27, -12 }, /* it falls, lies and rises */
};

TEST_EACH(a_table_row_plays_as_it_is_published, COUNT_OF(ROWS))
{
    Spar *spar = close_duel(ROWS[row].keys, "5");
    ck_assert_int_eq(spar_await(spar, EVENT_HIT, 0)->tick, ROWS[row].startup - 1);
    ck_assert_int_eq(advantage(spar), ROWS[row].on_hit);

    spar = close_duel(ROWS[row].keys, ROWS[row].guard);
    ck_assert_int_eq(spar_await(spar, EVENT_BLOCKED, 0)->event.damage, 0);
    ck_assert_int_eq(advantage(spar), ROWS[row].on_block);
}

TEST(changing_startup_changes_nothing_else)
{
    Spar *spar = duel(mechanics_data_with(MOVES "jab.table.startup=11"), 2, "5a1", "5");
    ck_assert_int_eq(spar_await(spar, EVENT_HIT, 0)->tick, 10);
    ck_assert_int_eq(advantage(spar), 5);
}

TEST(an_advantage_counts_the_knockdown)
{
    Spar *spar = duel(mechanics_data_with(MOVES "sweep.table.on_hit=20"), 2, "2a3", "5");
    spar_await(spar, EVENT_HIT, 0);
    ck_assert_int_eq(advantage(spar), 20);
}

static const struct {
    const char *attack, *guard;
    EventType result;
    int flags;
} GUARDS[] = {
    { "5a1", "2block*60", EVENT_BLOCKED, 0 },
    { "5a1", "4*60", EVENT_BLOCKED, 0 },
    { "5a1", "1*60", EVENT_BLOCKED, 0 },
    { "5a1", "6*60", EVENT_HIT, 0 },
    { "5a1", "5*3 4", EVENT_BLOCKED, 0 },
    { "5a1", "4*3", EVENT_HIT, 0 },
    { "2a2", "1*60", EVENT_BLOCKED, HIT_LOW },
    { "2a2", "2*60", EVENT_HIT, HIT_LOW },
    { "2a2", "4*60", EVENT_HIT, HIT_LOW | HIT_WRONG_GUARD },
    { "2a2", "5block*60", EVENT_HIT, HIT_LOW | HIT_WRONG_GUARD },
    { "6a2", "2block*60", EVENT_HIT, HIT_OVERHEAD | HIT_WRONG_GUARD },
    { "6a2", "1*19 4", EVENT_BLOCKED, HIT_OVERHEAD },
    { "6a2", "1*20 4", EVENT_HIT, HIT_OVERHEAD | HIT_WRONG_GUARD },
    { "5a5", "5block*60", EVENT_HIT, HIT_THROW },
};

TEST_EACH(a_guard_stops_what_suits_its_height, COUNT_OF(GUARDS))
{
    Spar *spar = close_duel(GUARDS[row].attack, GUARDS[row].guard);
    spar_run_to(spar, 40);
    ck_assert_int_eq(spar_count(spar, EVENT_HIT) + spar_count(spar, EVENT_BLOCKED), 1);
    ck_assert_int_eq(spar_event(spar, GUARDS[row].result, 0)->event.flags, GUARDS[row].flags);
}

TEST_EACH(nothing_guards_an_unblockable, 2)
{
    Spar *spar = spar_start(mechanics_data_with(MOVES "jab.table.guard=unblockable"), "master",
                            row ? "blade" : "dragon", 2);
    spar_keys(spar, 0, 0, "5a1");
    spar_keys(spar, 1, 0, "5block*9");
    ck_assert_int_eq(spar_await(spar, EVENT_HIT, 0)->tick, 3);
}

TEST(a_guard_can_go_low_during_block_stun)
{
    const GameData *data = mechanics_data_with(MOVES "jab.table.on_block=20");
    Spar *spar = duel(data, 1.6, "5a1 5*11 2a2", "5block*10 2*20");
    ck_assert_int_eq(spar_await(spar, EVENT_BLOCKED, 1)->tick, 16);
}

TEST_EACH(data_says_whether_the_button_covers_a_cross_up, 2)
{
    const GameData *data = mechanics_data_with(row ? "match.block.covers_behind=true"
                                                   : "match.block.covers_behind=false");
    Spar *spar = duel(data, 1.5, "5a1", "5block*9");
    spar_join(spar, "master", 1.8, 0); /* nearer, so the blocker turns its back */
    ck_assert(spar_await(spar, row ? EVENT_BLOCKED : EVENT_HIT, 0)->event.flags & HIT_CROSS_UP);
}

TEST(a_crouching_move_stays_low_and_so_does_a_crouching_victim)
{
    Spar *spar = close_duel("2a2", "2*5");
    spar_run_to(spar, 20);
    ck_assert_int_eq(fighter_hurtbox(spar->rules, spar->a).top, UNITS(2));
    ck_assert_int_eq(spar->b->state, STATE_HIT);
    ck_assert_int_eq(fighter_hurtbox(spar->rules, spar->b).top, UNITS(2));
}

TEST_EACH(a_blow_has_its_own_hitstop_and_chip, 2)
{
    Spar *spar = close_duel("6 2 3a1", row ? "5block*9" : "5");
    spar_run_to(spar, 5);
    ck_assert_int_eq(spar->a->hitstop, row ? 4 : 7);
    ck_assert_int_eq(spar->b->hitstop, row ? 4 : 7);
    ck_assert_int_eq(spar->b->hp, 200 - (row ? 2 : 16));
}

TEST(a_projectile_does_not_freeze_its_owner)
{
    Spar *spar = duel(mechanics_data(), 3, "2 6a1", "5");
    spar_await(spar, EVENT_HIT, 0);
    ck_assert_int_eq(spar->a->hitstop, 0);
    ck_assert_int_eq(spar->b->hitstop, 5);
}

TEST_EACH(data_can_ask_for_no_damage_from_engine_2, 4)
{
    const bool blocks = row % 2;
    const GameData *data =
        frozen_data_with(blocks ? "match.damage.blocked=0"
                                : "fighters.dragon.moves.jab.stages.0.hitboxes.0.damage=0");
    Spar *spar = spar_start(data, "dragon", "dragon", 2);
    Rules rules = data->rules;
    rules.engine = 1 + row / 2;
    spar->rules = &rules;
    spar_keys(spar, 0, 0, "5a1");
    spar_keys(spar, 1, 0, blocks ? "5block*9" : "5");
    spar_await(spar, blocks ? EVENT_BLOCKED : EVENT_HIT, 0);
    ck_assert_int_eq(spar->b->hp, rules.engine == 1 ? 79 : 80);
}

TEST_EACH(the_push_that_a_wall_stops_goes_to_the_attacker, 3)
{
    /* The long kick pushes 1, and its victim is 0.3 from the wall. */
    const GameData *data = mechanics_data_with(row == 2 ? "match.movement.corner_push=false"
                                                        : "match.movement.corner_push=true");
    Spar *spar = duel(data, 2, "5a2", row == 1 ? "5block*40" : "5");
    spar_place(spar, 0, 4);
    spar_place(spar, 1, 6.4);
    spar_run_to(spar, 50);
    ck_assert_int_eq(spar->b->at.x, UNITS(6.7));
    ck_assert_int_eq(spar->a->at.x, row == 2 ? UNITS(4) : UNITS(3.3));
}

SLOW_TEST(the_tournament_has_corner_push)
{
    Spar *spar = spar_start(shipped_data("tournament"), "dragon", "dragon", 2);
    spar_place(spar, 0, 5);
    spar_place(spar, 1, spar->world.right / (double)FIXED_ONE);
    spar_keys(spar, 0, 0, "5a1");
    spar_await(spar, EVENT_HIT, 0);
    const Fixed struck_from = spar->a->at.x;
    spar_await_free(spar, 0);
    ck_assert_int_lt(spar->a->at.x, struck_from);
}

TEST(a_hit_can_drain_stamina_and_a_guard_break_has_its_own_hitstop)
{
    const GameData *data =
        mechanics_data_with("fighters.master.stamina=2", "fighters.master.regen=0",
                            MOVES "jab.table.drain=1", MOVES "jab.table.block_cost=1");
    Spar *spar = duel(data, 1.6, "5a1 5*29 5a1", "5*25 5block*20");
    ck_assert_int_eq(spar_await(spar, EVENT_GUARD_BREAK, 0)->tick, 33);
    ck_assert_int_eq(spar->a->hitstop, 9);
}

TEST_EACH(a_counter_hit_adds_damage_and_stun, 2)
{
    /* The victim's chop is active from frame 19. */
    Spar *spar = close_duel(row ? "5*16 5a1" : "5*15 5a1", "6a2");
    const Event *hit = &spar_await(spar, EVENT_HIT, 0)->event;
    ck_assert_int_eq(hit->flags & HIT_COUNTER, row ? 0 : HIT_COUNTER);
    ck_assert_int_eq(hit->damage, row ? 10 : 11);
    ck_assert_int_eq(spar->b->length, row ? 14 : 16);
}

/* Throws. */

TEST_EACH(a_throw_is_broken_within_16_ticks, 2)
{
    Spar *spar = close_duel("5a5", row ? "5*21 5a5" : "5*20 5a5");
    ck_assert_int_eq(spar_await(spar, EVENT_GRAB, 0)->tick, 4);
    ck_assert_int_eq(spar_await(spar, row ? EVENT_HIT : EVENT_THROW_BREAK, 0)->tick, 20);
    ck_assert_int_eq(spar->b->hp, row ? 180 : 200);
    ck_assert_int_eq(advantage(spar), row ? 16 + 30 + 10 - 22 : 0);
    ck_assert_int_eq(spar->b->at.x - spar->a->at.x, UNITS(3.6));
}

static const struct {
    const char *victim, *attack, *answer;
    EventType result;
} BREAKS[] = {
    { "master", "5a5", "5*9 5a1", EVENT_HIT },
    { "master", "5a5", "5*9 5a1 5a2", EVENT_THROW_BREAK },
    { "master", "5a5", "5a5", EVENT_THROW_BREAK },
    { "master", "5a5", "5*3 5a5", EVENT_THROW_BREAK },
    { "master", "2a5", "5*12 5a5", EVENT_HIT }, /* a command grab */
    { "dragon", "5a5", "5*9 5a3", EVENT_THROW_BREAK },
};

TEST_EACH(only_a_throw_breaks_a_throw, COUNT_OF(BREAKS))
{
    Spar *spar = spar_start(mechanics_data(), "master", BREAKS[row].victim, 1.6);
    spar_keys(spar, 0, 0, BREAKS[row].attack);
    spar_keys(spar, 1, 0, BREAKS[row].answer);
    spar_await(spar, BREAKS[row].result, 0);
    ck_assert_int_eq(spar->b->hp < fighter_kind(spar->rules, spar->b)->hp,
                     BREAKS[row].result == EVENT_HIT);
}

TEST_EACH(a_strike_on_the_same_tick_beats_a_throw, 2)
{
    Spar *spar = close_duel("5a5", row ? "5*2 5a1" : "5 5a1");
    spar_run_to(spar, 10);
    ck_assert_int_eq(spar_count(spar, EVENT_GRAB), row);
    ck_assert_int_eq(spar_count(spar, EVENT_HIT), !row);
}

static const struct {
    const char *attack, *guard;
    Ticks free_on;
} STUNS[] = {
    { "5a1", "5", 3 + 14 },
    { "5a1", "5block*99", 3 + 11 },
    { "2a3", "5", 6 + 16 + 30 + 10 },
};

TEST_EACH(no_throw_takes_a_fighter_within_6_ticks_of_a_stun, 2 * COUNT_OF(STUNS))
{
    /* The throw's two active frames end on the last safe tick, or on the one after. */
    const bool late = row % 2;
    Spar *spar = duel(mechanics_data(), 1.2, STUNS[row / 2].attack, STUNS[row / 2].guard);
    const Ticks last_active = STUNS[row / 2].free_on + 5 + late;
    spar_keys(spar, 0, last_active - 5, "5a5");
    spar_run_to(spar, last_active + 5);
    ck_assert_int_eq(spar_count(spar, EVENT_GRAB), late);
}

TEST_EACH(a_jump_escapes_a_throw, 2)
{
    Spar *spar = close_duel("5a5", row ? "5*5 8" : "5*4 8");
    spar_run_to(spar, 10);
    ck_assert_int_eq(spar_count(spar, EVENT_GRAB), row);
}

TEST(a_throw_may_swap_sides)
{
    Spar *spar = close_duel("4a5", "5");
    spar_run_to(spar, 50);
    ck_assert_int_eq(spar->b->at.x, spar->a->at.x - UNITS(1.6 + 1));
    ck_assert(spar->a->facing == -1 && spar->b->facing == 1);
}

TEST(a_victim_is_let_go_when_its_thrower_is_hit)
{
    Spar *spar = close_duel("5a5", "5");
    spar_join(spar, "master", -2.6, 0);
    spar_keys(spar, 2, 5, "5a1");
    spar_run_to(spar, 40);
    ck_assert_int_eq(spar->a->hp, 190);
    ck_assert_int_eq(spar->b->hp, 200);
    ck_assert(fighter_is_free(spar->b));
}

/* Knockdowns. The sweep lands on tick 6; its victim lies from 22, rises from 52 and acts on 62. */

TEST(a_knockdown_goes_from_the_fall_to_the_floor_to_the_rise)
{
    Spar *spar = close_duel("2a3", "5");
    spar_run_to(spar, 6);
    ck_assert_int_eq(fighter_ticks_until_free(spar->b), 56);
    ck_assert_int_eq(spar_await(spar, EVENT_KNOCKDOWN, 0)->tick, 22);
    ck_assert_int_eq(spar_await(spar, EVENT_RISE, 0)->tick, 52);
    ck_assert_int_eq(spar_await_free(spar, 1), 62);
}

TEST_EACH(a_riser_cannot_be_hit_until_it_can_act, 2)
{
    Spar *spar = close_duel(row ? "2a3 5*56 5a1" : "2a3 5*55 5a1", "5");
    spar_run_to(spar, 70);
    ck_assert_int_eq(spar_count(spar, EVENT_HIT), 1 + row);
}

TEST_EACH(a_reversal_is_buffered_at_the_end_of_the_rise, 2)
{
    Spar *spar = close_duel("2a3", row ? "5*53 6 2 3a1" : "5*54 6 2 3a1");
    ck_assert_str_eq(spar_move_on(spar, 1, 62), row ? "" : "rising_fist");
}

static const struct {
    const char *set, *keys;
    Ticks rises;
} RISES[] = {
    { MOVES "sweep.table.quick_rise=true", "5*22 8", 22 + 8 },
    { MOVES "sweep.table.quick_rise=true", "5*40 8", 41 },
    { MOVES "sweep.table.quick_rise=true", "5*21 8", 52 },
    { MOVES "sweep.table.quick_rise=false", "5*22 8", 52 },
    { "match.knockdown.quick_rise=0", "5*22 8", 52 },
};

TEST_EACH(up_on_the_floor_is_a_quick_rise, COUNT_OF(RISES))
{
    Spar *spar = duel(mechanics_data_with(RISES[row].set), 1.6, "2a3", RISES[row].keys);
    const Logged *rise = spar_await(spar, EVENT_RISE, 0);
    ck_assert_int_eq(rise->tick, RISES[row].rises);
    ck_assert_int_eq(rise->event.detail, RISES[row].rises != 52);
}

TEST_EACH(only_some_blows_reach_the_floor, 2)
{
    Spar *spar = close_duel(row ? "2a3 5*33 2a2" : "2a3 5*33 3a3", "5");
    spar_run_to(spar, 50);
    ck_assert_int_eq(spar_count(spar, EVENT_HIT), 2 - row);
}

TEST(juggle_points_run_out)
{
    Spar *spar = close_duel("2a3 5*33 3a3 5*17 3a3 5*17 3a3 5*17 3a3", "5");
    spar_run_to(spar, 80);
    ck_assert_int_eq(spar_count(spar, EVENT_START), 4);
    ck_assert_int_eq(spar_count(spar, EVENT_HIT), 3);
    ck_assert(spar_event(spar, EVENT_HIT, 2)->event.flags & HIT_JUGGLE);
}

TEST(a_juggled_fighter_still_goes_to_the_floor)
{
    Spar *spar = close_duel("5a3 5*33 5a1", "5");
    ck_assert(spar_await(spar, EVENT_HIT, 1)->event.flags & HIT_JUGGLE);
    const Ticks down = spar_await(spar, EVENT_KNOCKDOWN, 0)->tick;
    ck_assert_int_eq(spar->b->at.y, 0);
    ck_assert_int_eq(spar_await(spar, EVENT_RISE, 0)->tick, down + 20);
}

TEST(a_combo_is_counted_scaled_and_loses_stun)
{
    static const int DAMAGE[] = { 10, 10, 8, 5, 5 };
    Spar *spar = duel(mechanics_data(), 1, "5a1 5*4 5a1 5*4 5a1 5*4 5a1 5*4 5a1", "5");
    for (int i = 0; i < COUNT_OF(DAMAGE); i++) {
        const Event *hit = &spar_await(spar, EVENT_HIT, i)->event;
        ck_assert_int_eq(hit->hits, i + 1);
        ck_assert_int_eq(hit->damage, DAMAGE[i]);
        ck_assert_int_eq(spar->b->length, 14 - i);
    }
    ck_assert_int_eq(spar->b->combo.damage, 38);
    spar_await_free(spar, 1);
    ck_assert_int_eq(spar->b->combo.hits, 0);
}

/* Meter. */

TEST_EACH(both_fighters_gain_meter, 2)
{
    Spar *spar = close_duel("5a1", row ? "5block*9" : "5");
    spar_run_to(spar, 400);
    ck_assert_int_eq(spar->a->meter, (row ? 8 : 20) * SIXTY);
    ck_assert_int_eq(spar->b->meter, (row ? 4 : 5) * SIXTY);
}

TEST(a_meter_fills_by_bars_up_to_its_last)
{
    Spar *spar = close_duel("5a1", "5");
    spar->a->meter = 190 * SIXTY;
    ck_assert_int_eq(spar_await(spar, EVENT_BAR, 0)->event.to, 0);
    ck_assert_int_eq(spar->a->meter, 2 * METER_FULL);
}

TEST_EACH(a_super_needs_its_cost_and_earns_nothing, 2)
{
    Spar *spar = duel(mechanics_data(), 3, "5a6", "5");
    spar->a->meter = METER_FULL - row;
    spar_run_to(spar, 60);
    ck_assert_int_eq(spar->b->hp, row ? 200 : 160);
    ck_assert_int_eq(spar->a->meter, row ? METER_FULL - 1 : 0);
}

TEST(a_super_freezes_everything_and_keeps_a_press)
{
    Spar *spar = duel(mechanics_data(), 10, "5*50 5a6", "2 6a1 5*58 5a1");
    spar->a->meter = METER_FULL;
    spar_run_to(spar, 50);
    const World before = spar->world;
    spar_run_to(spar, 70);
    ck_assert_int_eq(spar->world.clock, before.clock);
    ck_assert_int_eq(spar_projectile(spar, 1, 0)->at.x, before.pools[1][0].at.x);
    ck_assert_int_eq(spar->a->frame, 0);
    ck_assert_str_eq(spar_move(spar, 1), "");
    ck_assert_str_eq(spar_move_on(spar, 1, 71), "jab");
    ck_assert_int_eq(spar->a->frame, 1);
}

TEST_EACH(a_meter_may_last_into_the_next_round, 2)
{
    const GameData *data = mechanics_data_with(row ? "fighters.master.meter.carries=false"
                                                   : "fighters.master.meter.carries=true");
    Spar *spar = duel(data, 1.6, "5a1", "5");
    spar->setup.mode = MODE_MATCH;
    spar->setup.skip_countdown = true;
    spar->setup.seats[1].hp = 1;
    spar_restart(spar);
    spar_await(spar, EVENT_FIGHT, 0);
    ck_assert_int_eq(spar->a->meter, row ? 0 : 20 * SIXTY);
}

TEST_EACH(of_two_projectiles_one_that_is_no_stronger_ends, 2)
{
    Spar *spar = duel(mechanics_data(), 10, "2 6a1", row ? "5a6" : "2 6a1");
    spar->b->meter = METER_FULL;
    spar_run_to(spar, 120);
    ck_assert_int_eq(spar_count(spar, EVENT_CLASH), 2 - row);
    ck_assert_int_eq(spar->a->hp, row ? 160 : 200);
    ck_assert_int_eq(spar->b->hp, 200);
}
