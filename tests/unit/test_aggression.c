/* How enemies choose: aggression, conditions, gates, and fights that heat up. */
#include "support/spar.h"
#include "support/test.h"

#include <stdio.h>

enum {
    SEEDS = 100,
    WINDOW = 6 * TICKS_PER_SECOND,
};

static Spar *facing(const GameData *data, const char *enemy, double gap, uint64_t seed)
{
    Spar *spar = spar_start(data, "blade", enemy, gap);
    spar->setup.seed = seed;
    spar->setup.seats[0].refills = spar->setup.seats[1].refills = REFILL_HEALTH;
    spar->setup.seats[1].thinks = true;
    spar_restart(spar);
    return spar;
}

static const GameData *brawler_with(const char *choices)
{
    char set[256];
    snprintf(set, sizeof set, "fighters.brawler.ai.choices=[%s]", choices);
    return frozen_data_with(set);
}

static const char NEVER[] = "{\"gate\": \"threshold\", \"above\": 100, \"move\": \"slam\"}";

TEST(aggression_grows_by_5_a_second_and_by_damage_up_to_100)
{
    Spar *spar = facing(brawler_with(NEVER), "brawler", 2, 1);
    spar_tap(spar, 0, 60, BUTTON_A1);
    spar_run_to(spar, 59);
    ck_assert_int_eq(spar->b->mind.aggression, 5 * SIXTY);
    spar_run_to(spar, 119);
    ck_assert_int_eq(spar->b->mind.aggression, 20 * SIXTY);
    spar_run_to(spar, 1500);
    ck_assert_int_eq(spar->b->mind.aggression, 100 * SIXTY);
}

TEST(a_threshold_fires_above_its_value_and_resets_aggression)
{
    Spar *spar = facing(frozen_data(), "shooter", 6, 1);
    spar_run_to(spar, 95); /* 96 ticks make exactly 8 */
    ck_assert_str_eq(spar_move(spar, 1), "");
    spar_run_to(spar, 96);
    ck_assert_str_eq(spar_move(spar, 1), "shoot");
    ck_assert_int_eq(spar->b->mind.aggression, 0);
}

TEST(a_roll_fires_when_it_is_at_most_the_aggression_and_caps_that_at_50)
{
    const GameData *data = brawler_with("{\"gate\": \"roll\", \"move\": \"slam\"}");
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Spar *spar = facing(data, "brawler", 6, seed);
        spar_run_to(spar, 0);
        const int32_t roll = spar->b->mind.last_roll;
        ck_assert(roll >= 0 && roll <= 99);
        for (int short_by = 0; short_by <= (roll > 0); short_by++) {
            spar = facing(data, "brawler", 6, seed);
            spar->b->mind.aggression = roll * SIXTY - 5 - short_by; /* the tick adds 5 */
            spar_run_to(spar, 0);
            ck_assert_str_eq(spar_move(spar, 1), short_by ? "" : "slam");
            if (!short_by)
                ck_assert_int_eq(spar->b->mind.aggression, int_min(roll, 50) * SIXTY);
        }
    }
}

TEST(rolls_come_every_15_to_30_ticks)
{
    Spar *spar = facing(brawler_with("{\"gate\": \"roll\", \"do\": \"wait\", \"ticks\": 1}"),
                        "brawler", 6, 1);
    Ticks least = INT32_MAX;
    Ticks most = 0;
    Ticks last = 0;
    spar_run_to(spar, 0);
    for (Ticks tick = 1; tick < 3000; tick++) {
        const Rng before = spar->b->mind.rng;
        spar_run_to(spar, tick);
        if (spar->b->mind.rng != before) {
            least = int_min(least, tick - last);
            most = int_max(most, tick - last);
            last = tick;
        }
    }
    ck_assert_int_eq(least, 15);
    ck_assert_int_eq(most, 30);
}

TEST(the_first_choice_whose_conditions_hold_is_taken)
{
    const GameData *data = brawler_with("{\"form\": 1, \"hp_below\": 25, \"move\": \"slam\"},"
                                        "{\"move\": \"punch\"}");
    for (int32_t hp = 24; hp <= 25; hp++) {
        Spar *spar = facing(data, "brawler", 6, 1);
        spar->b->hp = hp;
        spar_run_to(spar, 0);
        ck_assert_str_eq(spar_move(spar, 1), hp < 25 ? "slam" : "punch");
    }
}

TEST_EACH(a_shooter_backs_off_when_close_holds_at_mid_range_and_closes_from_afar, 4)
{
    static const double GAPS[] = { 3, 3.1, 10, 10.1 };
    static const int WAYS[] = { 1, 0, 0, -1 };
    Spar *spar = facing(frozen_data(), "shooter", GAPS[row], 1);
    spar_run_to(spar, 0);
    ck_assert_int_eq(int_sign(spar->b->velocity.x), WAYS[row]);
}

TEST(nothing_is_chosen_during_a_timed_walk_of_45_ticks)
{
    Spar *spar = facing(frozen_data(), "shooter", 3, 1);
    spar->b->mind.aggression = 50 * SIXTY;
    spar_run_to(spar, 44);
    ck_assert_int_eq(spar->b->state, STATE_WALK);
    spar_run_to(spar, 45);
    ck_assert_str_eq(spar_move(spar, 1), "shoot");
}

TEST(nothing_is_chosen_in_a_move_or_a_stun)
{
    Spar *spar = facing(brawler_with("{\"move\": \"slam\"}"), "brawler", 2.5, 1);
    spar_tap(spar, 0, 60, BUTTON_BLOCK);
    ck_assert_int_eq(spar_await(spar, EVENT_PARRIED, 0)->tick, 72);
    ck_assert_int_eq(spar_await(spar, EVENT_START, 1)->tick, 72 + 80);
}

TEST_EACH(a_cornered_shooter_explodes_only_below_25_health, 2)
{
    Spar *spar = facing(frozen_data(), "shooter", 2, 1);
    spar->b->hp = 25 - row;
    spar->b->mind.aggression = 100 * SIXTY;
    spar_run_to(spar, 0);
    ck_assert_str_eq(spar_move(spar, 1), row ? "explode" : "");
    spar_run_to(spar, 170);
    ck_assert_int_eq(spar->b->hp, row ? 0 : 25);
}

/* Each with a distance at which it has a roll-gated attack. */
static const struct {
    const char *id;
    double gap;
} ROLLERS[] = {
    { "brawler", 2.2 }, { "shield", 2.2 }, { "warden", 2.4 }, { "seer", 5 }, { "glitch", 2.4 },
};

/* Both are held in place, and the enemy's blows pass through, so only its choices change. */
static int rolled_attacks(Spar *spar, double gap, Ticks ticks)
{
    const Brain *brain = &fighter_kind(spar->rules, spar->b)->brain;
    int count = 0;
    for (Ticks i = 0; i < ticks; i++) {
        spar->a->immune_until = spar->world.tick + 1;
        spar->a->at.x = 0;
        spar->b->at.x = UNITS(gap);
        spar_run_to(spar, spar->world.tick);
        count += spar->b->state == STATE_ATTACK && spar->b->frame == 0 &&
                 brain->choices[spar->b->mind.last_choice].gate == GATE_ROLL;
    }
    return count;
}

TEST_EACH(roll_gated_attacks_come_more_often_as_a_fight_goes_on, COUNT_OF(ROLLERS))
{
    int early = 0;
    int late = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Spar *spar = facing(frozen_data(), ROLLERS[row].id, ROLLERS[row].gap, seed);
        early += rolled_attacks(spar, ROLLERS[row].gap, WINDOW);
        late += rolled_attacks(spar, ROLLERS[row].gap, WINDOW);
    }
    ck_assert_int_gt(early, 0);
    ck_assert_int_gt(2 * late, 3 * early);
}

TEST_EACH(roll_gated_attacks_come_more_often_after_damage, COUNT_OF(ROLLERS))
{
    /* A bomb's worth, from behind any shield, that holds nobody up. */
    const GameData *data = frozen_data_with(
        "fighters.blade.moves.slash.stages.0.hitboxes.0.damage=24",
        "fighters.blade.moves.slash.stages.0.hitboxes.0.reach=6",
        "fighters.blade.moves.slash.stages.0.hitboxes.0.stun=0", "fighters.shield.shield=null");
    int counts[2] = { 0 };
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        for (int hurt = 0; hurt <= 1; hurt++) {
            Spar *spar = facing(data, ROLLERS[row].id, ROLLERS[row].gap, seed);
            if (hurt)
                spar_tap(spar, 0, 0, BUTTON_A1);
            counts[hurt] += rolled_attacks(spar, ROLLERS[row].gap, WINDOW);
            ck_assert_int_eq(spar_count(spar, EVENT_HIT), hurt);
        }
    }
    ck_assert_int_gt(4 * counts[1], 5 * counts[0]);
}
