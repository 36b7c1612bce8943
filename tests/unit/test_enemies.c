/* The seven enemies against their table, and the rules of hitboxes, shields and stun meters. */
#include "load/find.h"
#include "support/spar.h"
#include "support/test.h"

enum {
    START = 40 /* by then a hovering enemy is at its height */
};

static const struct {
    const char *id;
    int32_t hp;
    Ticks stun;
} ENEMIES[] = {
    { "shooter", 40, 0 },   { "brawler", 50, 80 }, { "flyer", 40, 0 },     { "shield", 30, 80 },
    { "warden", 200, 152 }, { "seer", 200, 60 },   { "glitch", 500, 212 },
};

/* `ahead` is a distance at which the attack reaches a standing fighter. */
static const struct {
    const char *enemy;
    const char *move;
    double ahead;
    int form;
    int start, end;
    int damage;
    bool parriable;
    bool all_round;
} ATTACKS[] = {
    { "shooter", "explode", 2, 0, 33, 40, 20, false, true },
    { "brawler", "punch", 3, 0, 20, 25, 20, true, false },
    { "brawler", "slam", 3, 0, 19, 23, 20, true, false },
    { "warden", "stab", 5, 0, 27, 36, 20, true, false },
    { "warden", "slam", 4, 0, 25, 31, 20, true, false },
    { "warden", "explode", 3, 0, 26, 37, 40, false, true },
    { "seer", "laser", 8, 0, 32, 50, 20, false, false },
    { "glitch", "uppercut", 3, 0, 8, 10, 20, true, false },
    { "glitch", "slam", 4, 0, 9, 11, 20, true, false },
    { "glitch", "dash", 2.5, 1, 15, 45, 20, true, false },
    { "glitch", "laser", 8, 1, 14, 33, 20, false, false },
};

static Ticks first_tick(int row)
{
    return START + 4 * (ATTACKS[row].start - 1);
}

static Ticks last_tick(int row)
{
    return first_tick(row) + 4 * (ATTACKS[row].end - ATTACKS[row].start + 1) - 1;
}

/* The enemy is in seat 1, and starts the attack on START, facing that way. */
static Spar *attack(int row, int facing)
{
    static const GameData *data;
    data = data ? data : frozen_data_with("match.arena_limit=40");
    Spar *spar = spar_start(data, "blade", ATTACKS[row].enemy, -2 * facing * ATTACKS[row].ahead);
    const int32_t move = rules_find_move(spar->rules, spar->b->kind, ATTACKS[row].move);
    spar->b->form = ATTACKS[row].form;
    spar_tap(spar, 1, START, (Button)spar->rules->moves[move].button);
    spar_run_to(spar, START);
    ck_assert_str_eq(spar_move(spar, 1), ATTACKS[row].move);
    ck_assert_int_eq(spar->b->facing, facing);
    return spar;
}

/* Holds the victim at that distance from the enemy, wherever the enemy goes. */
static void follow(Spar *spar, double offset, Ticks until)
{
    while (spar->world.tick <= until) {
        spar->a->at.x = spar->b->at.x + UNITS(offset);
        spar_run_to(spar, spar->world.tick);
    }
}

TEST_EACH(an_enemy_has_the_health_and_stun_of_the_table, COUNT_OF(ENEMIES))
{
    const GameData *data = frozen_data();
    const FighterKind *kind = &data->rules.fighters[frozen_fighter(data, ENEMIES[row].id)];
    ck_assert_int_eq(kind->hp, ENEMIES[row].hp);
    ck_assert_int_eq(kind->parry_stun, ENEMIES[row].stun);
    ck_assert_int_eq(kind->power, HUNDRED);
    ck_assert_int_eq(kind->defence, HUNDRED);
}

TEST_EACH(a_hitbox_first_hits_on_four_times_its_start_less_one, COUNT_OF(ATTACKS))
{
    for (int facing = -1; facing <= 1; facing += 2) {
        Spar *spar = attack(row, facing);
        follow(spar, facing * ATTACKS[row].ahead, first_tick(row) - 1);
        ck_assert_int_eq(spar->a->hp, 100);
        follow(spar, facing * ATTACKS[row].ahead, first_tick(row));
        ck_assert_int_eq(spar->a->hp, 100 - ATTACKS[row].damage);
    }
}

TEST_EACH(a_hitbox_hits_on_its_last_tick_and_not_on_the_next, COUNT_OF(ATTACKS))
{
    for (int late = 0; late <= 1; late++) {
        Spar *spar = attack(row, 1);
        spar->a->immune_until = last_tick(row) + late;
        follow(spar, ATTACKS[row].ahead, last_tick(row) + 8);
        ck_assert_int_eq(spar->a->hp, late ? 100 : 100 - ATTACKS[row].damage);
    }
}

TEST_EACH(only_an_explosion_reaches_behind_its_owner, COUNT_OF(ATTACKS))
{
    for (int facing = -1; facing <= 1; facing += 2) {
        Spar *spar = attack(row, facing);
        follow(spar, -facing * ATTACKS[row].ahead, last_tick(row));
        ck_assert_int_eq(spar->a->hp < 100, ATTACKS[row].all_round);
    }
}

TEST_EACH(a_parry_takes_the_hitbox_away_on_that_tick_unless_it_is_unparriable, COUNT_OF(ATTACKS))
{
    Spar *spar = attack(row, 1);
    const FighterKind *kind = fighter_kind(spar->rules, spar->b);
    spar->b->stagger = kind->stagger_limit - kind->stagger_parry;
    spar_tap(spar, 0, first_tick(row) - 10, BUTTON_BLOCK);
    follow(spar, ATTACKS[row].ahead, first_tick(row));
    ck_assert_int_eq(fighter_hitbox_is_out(spar->rules, spar->b, 0), !ATTACKS[row].parriable);
    ck_assert_int_eq(spar->a->hp, ATTACKS[row].parriable ? 100 : 100 - ATTACKS[row].damage / 2);
    if (!ATTACKS[row].parriable)
        return;
    ck_assert_int_eq(spar->b->state, STATE_STUNNED);
    ck_assert_int_eq(spar->b->length, kind->parry_stun);
    spar->b->struck = 0;
    follow(spar, ATTACKS[row].ahead, last_tick(row));
    ck_assert_int_eq(spar->a->hp, 100);
}

/* A shield that thinks turns only when it chooses, so a long wait keeps it facing one way. */
static Spar *shield_facing(int facing, const char *damage)
{
    const GameData *data =
        frozen_data_with("fighters.shield.ai.choices=[{\"do\": \"wait\", \"ticks\": 600}]", damage);
    Spar *spar = spar_start(data, "blade", "shield", 2);
    spar->setup.seats[1].thinks = true;
    spar_restart(spar);
    spar_run_to(spar, 0);
    spar->b->facing = facing;
    spar_tap(spar, 0, 1, BUTTON_A1);
    return spar;
}

#define SLASH_DAMAGE(amount) "fighters.blade.moves.slash.stages.0.hitboxes.0.damage=" #amount

TEST(a_hit_of_10_on_a_shield_does_nothing_and_draws_a_shove)
{
    Spar *spar = shield_facing(-1, SLASH_DAMAGE(10));
    spar_run_to(spar, 7);
    ck_assert_int_eq(spar->b->hp, 30);
    ck_assert_str_eq(spar_move(spar, 1), "shove");
    ck_assert_int_eq(spar_await(spar, EVENT_HIT, 0)->event.to, 0);
}

TEST(a_hit_of_11_on_a_shield_stuns_it_without_damage_and_the_next_lands)
{
    Spar *spar = shield_facing(-1, SLASH_DAMAGE(11));
    spar_run_to(spar, 6);
    ck_assert_int_eq(spar->b->hp, 30);
    ck_assert_int_eq(spar->b->state, STATE_STUNNED);
    ck_assert_int_eq(spar->b->length, 80);
    spar_tap(spar, 0, 30, BUTTON_A1);
    spar_run_to(spar, 35);
    ck_assert_int_eq(spar->b->hp, 19);
}

TEST(a_shield_takes_full_damage_from_behind)
{
    Spar *spar = shield_facing(1, SLASH_DAMAGE(10));
    spar_run_to(spar, 6);
    ck_assert_int_eq(spar->b->hp, 20);
}

TEST_EACH(a_shield_takes_full_damage_from_above_half_its_height, 2)
{
    Spar *spar = shield_facing(-1, SLASH_DAMAGE(10));
    spar_run_to(spar, 5);
    spar->a->at.y = UNITS(row ? 1.7 : 1.5);
    spar_run_to(spar, 6);
    ck_assert_int_eq(spar->b->hp, row ? 20 : 30);
}

TEST(a_shield_that_was_parried_takes_full_damage_from_the_front)
{
    Spar *spar = shield_facing(-1, SLASH_DAMAGE(10));
    spar_tap(spar, 0, 30, BUTTON_BLOCK);
    const Ticks parried = spar_await(spar, EVENT_PARRIED, 0)->tick;
    spar_tap(spar, 0, parried + 1, BUTTON_A1);
    spar_run_to(spar, parried + 6);
    ck_assert_int_eq(spar->b->hp, 20);
}

TEST(hits_and_parries_fill_a_stun_meter_and_only_a_full_one_stuns)
{
    Spar *spar = spar_start(frozen_data(), "blade", "glitch", 2.5);
    spar_tap(spar, 0, 0, BUTTON_A1);
    spar_tap(spar, 1, 20, BUTTON_A1);
    spar_tap(spar, 0, 40, BUTTON_BLOCK);
    spar_await(spar, EVENT_PARRIED, 0);
    ck_assert_int_eq(spar->b->stagger, 5 + 25);
    ck_assert_int_eq(spar->b->state, STATE_ATTACK);

    spar->b->stagger = 90;
    spar_tap(spar, 0, 100, BUTTON_A1);
    spar_tap(spar, 0, 130, BUTTON_A1);
    spar_run_to(spar, 134);
    ck_assert_int_eq(spar->b->stagger, 95);
    ck_assert_int_ne(spar->b->state, STATE_STUNNED);
    spar_run_to(spar, 135);
    ck_assert_int_eq(spar->b->state, STATE_STUNNED);
    ck_assert_int_eq(spar->b->stagger, 0);
}

TEST_EACH(each_recovery_swaps_the_form_and_all_its_moves, 2)
{
    Spar *spar = spar_start(frozen_data(), "blade", "glitch", 2.5);
    spar->b->form = row;
    spar->b->stagger = 95;
    spar_tap(spar, 0, 0, BUTTON_A1);
    spar_tap(spar, 1, 260, BUTTON_A1);
    spar_run_to(spar, 5 + 211);
    ck_assert_int_eq(spar->b->state, STATE_STUNNED);
    ck_assert_int_eq(spar->b->form, row);
    spar_run_to(spar, 5 + 212);
    ck_assert_int_eq(spar->b->form, !row);
    spar_run_to(spar, 260);
    ck_assert_str_eq(spar_move(spar, 1), row ? "uppercut" : "dash");
    ck_assert_int_eq(spar->b->at.y > 0, !row);
}
