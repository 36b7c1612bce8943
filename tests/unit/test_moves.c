#include "sim/behaviour.h"
#include "support/spar.h"
#include "support/test.h"

#define CHAIN "fighters.sapper.moves.chain.stages."

static Spar *sapper_against(const char *id, double gap)
{
    return spar_start(frozen_data(), "sapper", id, gap);
}

static const struct {
    const char *id;
    Button button;
    Ticks held;
    bool in_air;
    Ticks length;
    Ticks first_frame;
    Ticks active; /* 0 for a throw */
    int damage;
    Ticks least_stun;
    Ticks cooldown;
} KIT[] = {
    { "air_swipe", BUTTON_A1, 0, true, 20, 4, 12, 6, 14, 0 },
    { "flame", BUTTON_A2, 0, false, 58, 8, 38, 14, 24, 30 },
    { "flame", BUTTON_A2, 45, false, 50, 10, 30, 28, 20, 30 },
    { "air_spike", BUTTON_A2, 0, true, 28, 6, 16, 8, 16, 0 },
    { "dive", BUTTON_A5, 0, false, 56, 14, 31, 14, 18, 240 },
    { "big_boom", BUTTON_A6, 0, false, 71, 16, 41, 20, 20, 600 },
    { "bomb", BUTTON_A3, 0, false, 60, 10, 0, 8, 14, 90 },
    { "mine", BUTTON_A4, 0, false, 20, 0, 0, 5, 30, 30 },
};
enum {
    KIT_HITBOXES = 6,
    PRESS = 3
};

static Spar *use_move(int row, double gap)
{
    Spar *spar = sapper_against("sapper", gap);
    if (KIT[row].in_air)
        spar_tap(spar, 0, 0, BUTTON_UP);
    spar_hold(spar, 0, PRESS, KIT[row].button, KIT[row].held);
    return spar;
}

TEST_EACH(each_sapper_move_has_its_length_and_active_frames, COUNT_OF(KIT))
{
    Spar *spar = use_move(row, 12);
    const Ticks start = PRESS + KIT[row].held;
    for (Ticks frame = 0; frame < KIT[row].length; frame++) {
        const Ticks age = frame - KIT[row].first_frame;
        spar_run_to(spar, start + frame);
        ck_assert_str_eq(spar_move(spar, 0), KIT[row].id);
        ck_assert_int_eq(spar->a->frame, frame);
        if (KIT[row].active > 0)
            ck_assert_int_eq(fighter_hitbox_is_out(spar->rules, spar->a, 0),
                             age >= 0 && age < KIT[row].active);
        else
            ck_assert_int_eq(spar_count(spar, EVENT_SHOT), age >= 0);
    }
    spar_run_to(spar, start + KIT[row].length);
    ck_assert_str_eq(spar_move(spar, 0), "");
}

TEST_EACH(each_sapper_hitbox_hits_once_for_its_damage_and_stun, KIT_HITBOXES)
{
    Spar *spar = use_move(row, 1.5);
    const Logged *hit = spar_await(spar, EVENT_HIT, 0);
    ck_assert_int_eq(hit->tick, PRESS + KIT[row].held + KIT[row].first_frame);
    ck_assert_int_ge(spar->b->length, KIT[row].least_stun);
    spar_run_to(spar, 200);
    ck_assert_int_eq(spar->b->hp, 100 - KIT[row].damage);
}

TEST_EACH(a_move_can_start_again_when_its_cooldown_is_over_and_no_sooner, COUNT_OF(KIT))
{
    const Ticks ready = PRESS + KIT[row].held + KIT[row].length + KIT[row].cooldown;
    Spar *spar = use_move(row, 12);
    spar_tap(spar, 0, ready - 1, KIT[row].button);
    spar_tap(spar, 0, ready, KIT[row].button);
    ck_assert_int_eq(spar_await(spar, EVENT_START, 1)->tick, ready);
}

TEST(an_interrupted_move_starts_its_cooldown_then)
{
    Spar *spar = sapper_against("dragon", 2);
    spar_tap(spar, 1, 0, BUTTON_A1);
    spar_tap(spar, 0, 2, BUTTON_A2);
    spar_hold(spar, 0, 36, BUTTON_A2, 0);
    spar_hold(spar, 0, 37, BUTTON_A2, 0);
    ck_assert_int_eq(spar_await(spar, EVENT_START, 2)->tick, 7 + 30);
    ck_assert_int_eq(spar_count(spar, EVENT_HIT), 1);
}

TEST_EACH(a_behaviour_s_end_runs_only_on_completion, 2)
{
    const GameData *data = frozen_data_with("fighters.sapper.moves.mine.behaviour=self_destruct");
    Spar *spar = spar_start(data, "sapper", "dragon", 2);
    spar_tap(spar, 0, 0, BUTTON_A4);
    if (row == 1)
        spar_tap(spar, 1, 0, BUTTON_A1);
    spar_run_to(spar, 20);
    ck_assert_int_eq(spar->a->state, row == 0 ? STATE_KO : STATE_IDLE);
}

TEST(a_charge_roots_its_owner_and_is_plain_below_the_threshold)
{
    Spar *spar = sapper_against("sapper", 2);
    spar_hold(spar, 0, 0, BUTTON_A2, 44);
    spar_hold(spar, 0, 1, BUTTON_LEFT, 40);
    spar_run_to(spar, 43);
    ck_assert_int_eq(spar->a->state, STATE_CHARGE);
    ck_assert_int_eq(spar->a->at.x, UNITS(-1));
    const Logged *hit = spar_await(spar, EVENT_HIT, 0);
    ck_assert_int_eq(hit->tick, 44 + 8);
    ck_assert_int_eq(hit->event.damage, 14);
}

TEST(a_charge_fires_by_itself_at_its_limit)
{
    Spar *spar = sapper_against("sapper", 2);
    spar_hold(spar, 0, 0, BUTTON_A2, 500);
    ck_assert_int_eq(spar_await(spar, EVENT_START, 0)->tick, 90);
    ck_assert_int_eq(spar_await(spar, EVENT_HIT, 0)->event.damage, 28);
}

TEST(the_chain_links_three_hits_against_a_block_and_launches)
{
    Spar *spar = sapper_against("sapper", 2);
    spar_tap(spar, 0, 0, BUTTON_A1);
    spar_tap(spar, 0, 12, BUTTON_A1);
    spar_tap(spar, 0, 24, BUTTON_A1);
    spar_hold(spar, 1, 10, BUTTON_BLOCK, 100);
    spar_await(spar, EVENT_HIT, 2);
    ck_assert_int_eq(spar_count(spar, EVENT_BLOCKED), 0);
    ck_assert_int_eq(spar->b->hp, 100 - 4 - 5 - 10);
    spar_run_to(spar, spar->world.tick + 5);
    ck_assert_int_eq(spar->b->state, STATE_KNOCKBACK);
    ck_assert_int_gt(spar->b->at.y, 0);
}

TEST_EACH(a_chain_takes_a_press_in_or_just_before_its_window, 5)
{
    /* The window is frames 42 to 51, and a press is kept from frame 34. */
    const struct {
        Ticks press;
        Ticks start;
        int stage;
    } cases[] = { { 34, 42, 1 }, { 42, 42, 1 }, { 51, 51, 1 }, { 52, 52, 0 }, { 33, NONE, 0 } };
    const GameData *data = frozen_data_with(CHAIN "0.length=52", CHAIN "0.chain_window=10",
                                            "fighters.sapper.moves.chain.params.buffer_ticks=8");
    Spar *spar = spar_start(data, "sapper", "dragon", 10);
    spar_tap(spar, 0, 0, BUTTON_A1);
    spar_tap(spar, 0, cases[row].press, BUTTON_A1);
    spar_run_to(spar, 200);
    ck_assert_int_eq(spar_count(spar, EVENT_START), cases[row].start == NONE ? 1 : 2);
    if (cases[row].start != NONE) {
        ck_assert_int_eq(spar_event(spar, EVENT_START, 1)->tick, cases[row].start);
        ck_assert_int_eq(spar_event(spar, EVENT_START, 1)->event.stage, cases[row].stage);
    }
}

TEST(a_lunge_is_driven_and_then_coasts_into_the_next_stage)
{
    const GameData *data = frozen_data_with(
        CHAIN "0.lunge.x=0.16", CHAIN "0.lunge_ticks=10", CHAIN "0.coast=0.5", CHAIN "0.length=24",
        CHAIN "0.chain_window=12", CHAIN "1.lunge.x=0", CHAIN "1.coast=1");
    Spar *spar = spar_start(data, "sapper", "dragon", 12);
    spar_tap(spar, 0, 0, BUTTON_A1);
    spar_tap(spar, 0, 12, BUTTON_A1);
    spar_run_to(spar, 11);
    ck_assert_int_eq(spar->a->at.x, UNITS(-6 + 1.6 + 0.08 + 0.04));
    spar_run_to(spar, 21);
    ck_assert_int_eq(spar->a->at.x, UNITS(-6 + 1.72 + 10 * 0.04));
}

TEST(a_stage_with_no_window_runs_on_into_the_next_with_its_movement)
{
    const GameData *data =
        frozen_data_with(CHAIN "0.chain_window=0", CHAIN "0.length=20", CHAIN "0.lunge.x=0",
                         CHAIN "0.movement.x=-0.1", CHAIN "0.movement.y=0.05");
    Spar *spar = spar_start(data, "dragon", "sapper", 4);
    spar_tap(spar, 1, 0, BUTTON_A1);
    spar_run_to(spar, 19);
    ck_assert_int_eq(spar->b->at.x, UNITS(2 + 2));
    ck_assert_int_eq(spar->b->at.y, UNITS(1));
    ck_assert_int_eq(spar_await(spar, EVENT_START, 1)->tick, 20);
}

TEST_EACH(only_a_stage_that_turns_follows_its_target, 2)
{
    const GameData *data =
        frozen_data_with(row ? "fighters.sapper.moves.mine.stages.0.turns=true"
                             : "fighters.sapper.moves.mine.stages.0.turns=false");
    Spar *spar = spar_start(data, "sapper", "dragon", 4);
    spar_tap(spar, 0, 0, BUTTON_A4);
    spar_run_to(spar, 2);
    spar->b->at.x = UNITS(-5);
    spar_run_to(spar, 3);
    ck_assert_int_eq(spar->a->facing, row ? -1 : 1);
}

TEST(an_air_move_weakens_gravity_until_it_is_interrupted)
{
    Spar *spar = sapper_against("dragon", 2.55);
    spar_tap(spar, 0, 0, BUTTON_UP);
    spar_tap(spar, 0, 2, BUTTON_A1);
    spar_tap(spar, 1, 0, BUTTON_A1);
    spar_run_to(spar, 3);
    const Fixed rising = spar->a->velocity.y;
    spar_run_to(spar, 4);
    ck_assert_int_eq(rising - spar->a->velocity.y, UNITS(0.018 * 0.2));
    spar_run_to(spar, 8);
    ck_assert_int_eq(spar->a->state, STATE_KNOCKBACK);
    ck_assert_int_eq(spar->a->velocity.y, UNITS(-0.018));
}

TEST(super_armour_takes_the_damage_and_goes_on)
{
    Spar *spar = sapper_against("dragon", 2);
    spar_tap(spar, 0, 0, BUTTON_A6);
    spar_tap(spar, 1, 0, BUTTON_A3);
    spar_run_to(spar, 15);
    ck_assert_int_eq(spar->a->hp, 100 - 12); /* 9 x 1.2 x 1.15 */
    ck_assert_int_eq(spar->a->at.x, UNITS(-1));
    ck_assert_int_eq(spar_await(spar, EVENT_HIT, 1)->tick, 16);
}

TEST(a_hitbox_is_gone_on_the_tick_that_its_owner_is_hit)
{
    Spar *spar = sapper_against("dragon", 12);
    spar_join(spar, "dragon", -8, 0);
    spar_place(spar, 0, 0);
    spar_place(spar, 1, 6);
    spar_place(spar, 2, -6.5);
    spar_tap(spar, 0, 0, BUTTON_A2);
    spar_tap(spar, 2, 10, BUTTON_A1);
    spar_run_to(spar, 16);
    ck_assert(fighter_hitbox_is_out(spar->rules, spar->a, 0));
    spar->world.fighters[2].at.x = UNITS(-2);
    spar_run_to(spar, 17);
    ck_assert(!fighter_hitbox_is_out(spar->rules, spar->a, 0));
}

TEST(a_warp_closes_three_tenths_a_tick_and_stops_at_its_range)
{
    Spar *spar = sapper_against("dragon", 10);
    spar_tap(spar, 0, 0, BUTTON_A5);
    spar_run_to(spar, 8); /* it starts on frame 7 */
    ck_assert_int_eq(spar->b->at.x - spar->a->at.x, UNITS(10 * 0.7 * 0.7));
    spar_run_to(spar, 13);
    ck_assert_int_eq(spar->b->at.x - spar->a->at.x, UNITS(1.6));
}

TEST_EACH(a_teleport_goes_beyond_its_target_unless_a_wall_is_there, 2)
{
    const GameData *data = frozen_data_with("fighters.sapper.moves.mine.behaviour=teleport");
    Spar *spar = spar_start(data, "sapper", "dragon", 8);
    spar_place(spar, 1, row ? 3 : 1);
    spar_tap(spar, 0, 0, BUTTON_A4);
    spar_run_to(spar, 1);
    ck_assert_int_eq(spar->a->at.x, UNITS(row ? 3 - 5 : 1 + 5));
}

TEST(a_spike_knocks_down_and_the_fallen_cannot_be_hit)
{
    Spar *spar = use_move(3, 1.5);
    spar_join(spar, "dragon", 3, 0);
    spar_tap(spar, 2, 10, BUTTON_A1);
    spar_run_to(spar, 30);
    ck_assert_int_eq(spar->b->state, STATE_KNOCKBACK);
    ck_assert(spar->b->downed);
    ck_assert_int_eq(spar_count(spar, EVENT_HIT), 1);
}
