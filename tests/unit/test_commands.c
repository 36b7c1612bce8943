/* Which move a run of keys means. The fighter is tests/mechanics/fighters/master.json. */
#include "sim/command.h"
#include "support/spar.h"
#include "support/test.h"

#include <string.h>

static Spar *apart(const GameData *data)
{
    return spar_start(data, "master", "master", 8);
}

static const struct {
    const char *keys;
    const char *move;
} MEANINGS[] = {
    { "5a1", "jab" },
    { "2a1", "jab" }, /* no move of its own */
    { "2a2", "low_kick" },
    { "1a2", "low_kick" },
    { "3a2", "low_kick" }, /* down before forward */
    { "6a2", "chop" },
    { "2 5a2", "long_kick" },
    { "3a3", "stomp" },
    { "1a3", "sweep" },
    { "2 3 6a1", "fireball" },
    { "2 6a1", "fireball" },
    { "2*90 3 6 5a1", "fireball" },
    { "2 5*11 6a1", "fireball" }, /* 12 ticks to a step */
    { "2 5*12 6a1", "jab" },
    { "2 6 5*11 5a1", "fireball" },
    { "2 6 5*12 5a1", "jab" },
    { "2 6*12 6a1", "fireball" },
    { "2 6*13 6a1", "jab" },
    { "2 6 4a1", "jab" },
    { "6 2 3a1", "rising_fist" },
    { "6 2 6a1", "rising_fist" },
    { "6 2a1", "jab" },
    { "2 3 6 2 3 6a1", "rising_fist" }, /* with no meter for the super */
    { "6 3 2 1 4a5", "piledriver" },
    { "6 2 4a5", "piledriver" },
    { "2 4a5", "back_throw" },
    { "5a1a2", "throw" },
    { "5a1 5*2 5a2", "throw" }, /* 3 ticks to a chord */
    { "5a1 5*3 5a2", "jab" },
    { "5a2 5a1", "throw" },
    { "4*30 6a3", "shoulder" },
    { "4*29 6a3", "launcher" },
    { "1*15 4*15 6a3", "shoulder" },
    { "4*15 5 4*15 6a3", "launcher" },
    { "4*30 5*11 6a3", "shoulder" },
    { "4*30 5*12 6a3", "launcher" },
    { "5a3*30 5", "haymaker" },
    { "5a3*29 5", "" },
    { "4 5 4", "hop_back" },
    { "4 5*11 4", "hop_back" },
    { "4 5*12 4", "" },
    { "4*12 5 4", "hop_back" },
    { "4*13 5 4", "" }, /* a walk is no tap */
    { "4 2 4", "" },
    { "8 5*5 5a2", "jump_kick" },
    { "8 5a2 5*2", "jump_kick" }, /* kept through the pre-jump */
    { "5a6", "" },                /* a follow-up alone, and a super with no meter */
};

TEST_EACH(keys_mean_the_most_specific_move_facing_either_way, COUNT_OF(MEANINGS))
{
    for (int seat = 0; seat < 2; seat++) {
        Spar *spar = apart(mechanics_data());
        const Ticks last = spar_keys(spar, seat, 0, MEANINGS[row].keys);
        ck_assert_str_eq(spar_move_on(spar, seat, last), MEANINGS[row].move);
    }
}

TEST(opposite_directions_are_neutral)
{
    Spar *spar = apart(mechanics_data());
    spar_keys(spar, 0, 0, "6a2");
    spar_keys(spar, 0, 0, "4");
    ck_assert_str_eq(spar_move_on(spar, 0, 0), "long_kick");
}

TEST(a_double_tap_needs_a_fresh_press)
{
    Spar *spar = apart(mechanics_data());
    spar_keys(spar, 0, 0, "4 5 4");
    spar->script[2][0].pressed = 0;
    ck_assert_str_eq(spar_move_on(spar, 0, 2), "");
}

TEST_EACH(a_close_normal_needs_its_range, 2)
{
    Spar *spar = spar_start(mechanics_data(), "master", "master", row ? 1.5002 : 1.5);
    spar_keys(spar, 0, 0, "5a2");
    ck_assert_str_eq(spar_move_on(spar, 0, 0), row ? "long_kick" : "elbow");
}

TEST_EACH(a_direction_may_linger, 2)
{
    Spar *spar = apart(mechanics_data_with("match.input.direction_ticks=4"));
    const Ticks last = spar_keys(spar, 0, 0, row ? "2 5*4 5a2" : "2 5*3 5a2");
    ck_assert_str_eq(spar_move_on(spar, 0, last), row ? "long_kick" : "low_kick");
}

TEST(a_buffered_press_keeps_its_direction)
{
    Spar *spar = apart(mechanics_data());
    spar_keys(spar, 0, 0, "5a1 5*5 2a2");
    spar_run_to(spar, 11);
    const int32_t move = fighter_buffered_move(spar->rules, &spar->world, spar->a);
    ck_assert_str_eq(spar->rules->names.moves[move].id, "low_kick");
    ck_assert_str_eq(spar_move_on(spar, 0, 12), "low_kick");
}

TEST_EACH(a_double_tap_is_buffered_only_near_the_end, 2)
{
    /* The long kick takes 32 ticks, and the wake buffer 6. */
    Spar *spar = apart(mechanics_data());
    spar_keys(spar, 0, 0, "5a2");
    spar_keys(spar, 0, 23 + row, "4 5 4");
    ck_assert_str_eq(spar_move_on(spar, 0, 32), row ? "hop_back" : "");
}

TEST(a_chord_gives_back_what_its_first_button_paid)
{
    Spar *spar = apart(mechanics_data_with("fighters.master.moves.jab.stamina=30",
                                           "fighters.master.moves.jab.cooldown=300"));
    spar_keys(spar, 0, 0, "5a1 5a2 5*30 5a1");
    ck_assert_str_eq(spar_move_on(spar, 0, 1), "throw");
    ck_assert_int_eq(spar->a->stamina, 100 * HUNDRED);
    ck_assert_str_eq(spar_move_on(spar, 0, 32), "jab");
}

TEST(a_command_through_up_cuts_a_pre_jump_short)
{
    Spar *spar = apart(mechanics_data_with("fighters.master.moves.shoulder.input=\"[2]8a3\""));
    const Ticks last = spar_keys(spar, 0, 0, "2*30 8 8a3");
    ck_assert_str_eq(spar_move_on(spar, 0, last), "shoulder");
    ck_assert(!spar->a->airborne);
}

TEST(a_move_may_take_over_the_dash_button)
{
    const GameData *data = mechanics_data_with("fighters.master.moves.hop_back.input=4dash");
    Spar *spar = apart(data);
    spar_keys(spar, 0, 0, "4dash");
    spar_keys(spar, 1, 0, "6dash");
    ck_assert_str_eq(spar_move_on(spar, 0, 0), "hop_back");
    ck_assert_int_eq(spar->b->state, STATE_DASH);
}

TEST(a_projectile_at_its_limit_gives_way_to_the_next_move)
{
    Spar *spar = spar_start(mechanics_data(), "master", "master", 13);
    spar_keys(spar, 0, 0, "2 6a1 5*50 2 6a1 5*60 2 6a1");
    ck_assert_str_eq(spar_move_on(spar, 0, 53), "jab");
    ck_assert_str_eq(spar_move_on(spar, 0, 115), "fireball");
}

TEST(every_command_is_performed_by_its_inputs)
{
    const Rules *rules = &mechanics_data()->rules;
    const FighterKind *kind = &rules->fighters[frozen_fighter(mechanics_data(), "master")];
    int performed = 0;
    for (int i = 0; i < 2 * kind->command_count; i++) {
        const MoveCommand *command = &rules->commands[kind->first_command + i / 2];
        const int seat = i % 2;
        if (command->follows)
            continue;
        const Ticks start = 6;
        const Ticks last = start + command_ticks(rules, command) - 1;
        Spar *spar = spar_start(mechanics_data(), "master", "master",
                                rules->moves[command->move].within ? 1.2 : 6);
        Fighter *fighter = &spar->world.fighters[seat];
        fighter->meter = rules->moves[command->move].cost * SIXTY;
        spar_keys(spar, seat, 0, command->where == WHERE_AIR ? "8" : "5");
        for (Ticks tick = start; tick <= last; tick++)
            spar->script[tick][seat] = command_input(rules, command, fighter->facing, tick - start);
        ck_assert_str_eq(spar_move_on(spar, seat, last), rules->names.moves[command->move].id);
        ck_assert_int_eq(fighter->frame, 0);
        performed++;
    }
    ck_assert_int_gt(performed, 40);
}

TEST(an_enemy_can_choose_a_move_with_a_motion)
{
    Spar *spar = apart(mechanics_data_with("fighters.master.ai.choices=[{\"move\":\"fireball\"}]"));
    spar->setup.seats[1].thinks = true;
    spar_restart(spar);
    ck_assert_str_eq(spar_move_on(spar, 1, 0), "fireball");
}

TEST(waiting_brings_the_history_to_rest)
{
    Spar *spar = apart(mechanics_data());
    spar_run_to(spar, spar_keys(spar, 0, 0, "2 3 6a1*5 4*3") + 13);
    ck_assert(memcmp(&spar->a->history, &(History){ 0 }, sizeof(History)) == 0);
}

TEST(a_jump_waits_out_its_pre_jump_and_keeps_its_course)
{
    Spar *spar = apart(mechanics_data());
    spar_keys(spar, 0, 0, "9*4 4*10");
    spar_run_to(spar, 2);
    ck_assert(spar->a->state == STATE_PRE_JUMP && !spar->a->airborne);
    spar_run_to(spar, 3);
    ck_assert(spar->a->airborne);
    spar_run_to(spar, 12);
    ck_assert_int_eq(spar->a->at.x, UNITS(-4 + 10 * 0.081));
}

TEST(walking_and_dashing_back_have_their_own_speeds)
{
    Spar *spar = spar_start(mechanics_data(), "master", "master", 2);
    spar_keys(spar, 0, 0, "4*20");
    spar_keys(spar, 1, 0, "4dash");
    spar_run_to(spar, 19);
    ck_assert_int_eq(spar->a->at.x, UNITS(-1 - 20 * 0.081 * 0.8));
    ck_assert_int_eq(spar->b->at.x, UNITS(1 + 20 * 0.1));
}

TEST(a_fighter_may_have_no_crouch_and_no_dash)
{
    Spar *spar = apart(
        mechanics_data_with("fighters.master.crouches=false", "fighters.master.dashes=false"));
    spar_keys(spar, 0, 0, "2dash");
    spar_run_to(spar, 0);
    ck_assert_int_eq(spar->a->state, STATE_IDLE);
}
