/* Both edges of each kind of window. The fighter is tests/mechanics/fighters/master.json. */
#include "sim/command.h"
#include "sim/windows.h"
#include "support/spar.h"
#include "support/test.h"

#define MOVES "fighters.master.moves."

enum {
    START = 40, /* the tick on which the move under test starts */
    EDGES = 4
};

/* For a row from 0 to 3: just before a window, its first frame, its last, and just after it. */
static Ticks edge(int row, Ticks first, Ticks last)
{
    return row < 2 ? first - 1 + row : last - 2 + row;
}

static bool inside(int row)
{
    return row == 1 || row == 2;
}

/* The first seat's keys end on START. The second's jab, active for one tick, is on that frame. */
static Spar *jabbed_on(const char *set, const char *keys, Ticks ticks, Ticks frame, double gap)
{
    const GameData *data = mechanics_data_with(MOVES "jab.table.active=1", set);
    Spar *spar = spar_start(data, "master", "master", gap);
    spar_keys(spar, 0, START + 1 - ticks, keys);
    spar_keys(spar, 1, START + frame - 3, "5a1");
    spar_run_to(spar, START + frame);
    return spar;
}

static bool was_hit(const Spar *spar)
{
    return spar->a->hp < 200;
}

TEST_EACH(a_limb_can_be_hit_until_the_middle_of_its_recovery, EDGES)
{
    /* The long kick is active on 8 to 11, and recovers for 20. Neither body is in reach. */
    const Spar *spar = jabbed_on(NULL, "5a2", 1, edge(row, 8, 21), 4.5);
    ck_assert_int_eq(was_hit(spar), inside(row));
}

TEST_EACH(a_hurtbox_may_replace_the_body, EDGES)
{
    const Spar *spar = jabbed_on(MOVES "launcher.stages.0={\"length\":22,\"hurtboxes\":[{"
                                       "\"first_frame\":2,\"active\":10,\"y\":0.5,\"height\":1,"
                                       "\"width\":1,\"replaces_body\":true}],\"hitboxes\":[]}",
                                 "5a3", 1, edge(row, 2, 11), 2);
    ck_assert_int_eq(was_hit(spar), !inside(row));
}

TEST_EACH(a_table_counts_invincible_frames_from_1, EDGES)
{
    const Spar *spar = jabbed_on(MOVES "chop.table.invincible=[3,6]", "6a2", 1, edge(row, 2, 5), 2);
    ck_assert_int_eq(was_hit(spar), !inside(row));
    ck_assert_int_eq(spar_count(spar, EVENT_EVADED), inside(row));
}

static const struct {
    const char *to;
    const char *keys; /* of the attacker */
    double gap;
} CLASSES[] = {
    { MOVES "catch.stages.0.invincible=[{\"to\":[\"throws\"]}]", "5*5 5a5", 1.6 },
    { MOVES "catch.stages.0.invincible=[{\"to\":[\"projectiles\"]}]", "2 6a1", 2.4 },
    { MOVES "catch.stages.0.invincible=[{\"to\":[\"air\"]}]", "8 5*26 5a2", 2 },
    { MOVES "catch.stages.0.invincible=[{\"to\":[\"strikes\"]}]", "5*5 5a1", 2 },
};

TEST_EACH(invincibility_is_to_one_class_of_attack, COUNT_OF(CLASSES))
{
    const GameData *data = mechanics_data_with(CLASSES[row].to, MOVES "catch.stages.0.length=99",
                                               MOVES "catch.stages.0.counters=null");
    for (int attack = 0; attack < COUNT_OF(CLASSES); attack++) {
        Spar *spar = spar_start(data, "master", "master", CLASSES[attack].gap);
        spar_keys(spar, 0, 0, "4a4");
        spar_keys(spar, 1, 0, CLASSES[attack].keys);
        spar_run_to(spar, 60);
        const bool strike_from_the_air = row == 3 && attack == 2;
        ck_assert_int_eq(was_hit(spar), attack != row && !strike_from_the_air);
    }
}

TEST_EACH(armour_takes_the_damage_and_goes_on, EDGES)
{
    const Spar *spar =
        jabbed_on(MOVES "shoulder.stages.0.hitboxes=[]", "1*30 6a3", 31, edge(row, 2, 13), 2);
    ck_assert(was_hit(spar));
    ck_assert_int_eq(spar->a->state, inside(row) ? STATE_ATTACK : STATE_HIT);
}

TEST_EACH(armour_has_a_count_of_hits, 2)
{
    Spar *spar =
        jabbed_on(row ? MOVES "shoulder.stages.0.armour.0.hits=2" : NULL, "1*30 6a3", 31, 2, 2);
    spar_keys(spar, 1, START + 3, "5a1");
    spar_await(spar, EVENT_HIT, 1);
    ck_assert_int_eq(spar->a->state, row ? STATE_ATTACK : STATE_HIT);
}

TEST(a_throw_goes_through_armour_and_counters)
{
    for (int i = 0; i < 2; i++) {
        Spar *spar = spar_start(mechanics_data(), "master", "master", 1.6);
        spar_keys(spar, 0, 0, i ? "1*30 6a3" : "5*30 4a4");
        spar_keys(spar, 1, 30, "5a5");
        spar_await(spar, EVENT_KNOCKDOWN, 0);
        ck_assert_int_eq(spar->a->state, STATE_DOWN);
    }
}

TEST_EACH(a_counter_catches_a_strike_and_answers, EDGES)
{
    Spar *spar = jabbed_on(NULL, "4a4", 1, edge(row, 3, 17), 2);
    ck_assert_int_eq(spar_count(spar, EVENT_CAUGHT), inside(row));
    ck_assert_str_eq(spar_move(spar, 0), inside(row) ? "riposte" : "");
    spar_run_to(spar, START + 30);
    ck_assert_int_eq(was_hit(spar), !inside(row));
    ck_assert_int_eq(spar->b->hp, inside(row) ? 182 : 200);
}

TEST_EACH(a_follow_up_needs_its_window, EDGES)
{
    Spar *spar = spar_start(mechanics_data_with("timing.buffer=off"), "master", "master", 8);
    const Ticks press = edge(row, 10, 17);
    spar_keys(spar, 0, 0, "5a4");
    spar_keys(spar, 0, press, "5a4");
    spar_run_to(spar, press - 1);
    const int32_t follow_up =
        spar->rules->commands[fighter_kind(spar->rules, spar->a)->first_command].move;
    ck_assert_str_eq(spar->rules->names.moves[follow_up].id, "rekka_2");
    ck_assert_int_eq(fighter_can_cancel(spar->rules, &spar->world, spar->a, follow_up),
                     inside(row));
    ck_assert_str_eq(spar_move_on(spar, 0, press), inside(row) ? "rekka_2" : "rekka");
    spar_run_to(spar, 60);
    ck_assert_int_eq(spar_count(spar, EVENT_START), 1 + inside(row));
}

TEST(a_buffered_press_cancels_as_the_window_opens)
{
    Spar *spar = spar_start(mechanics_data(), "master", "master", 8);
    spar_keys(spar, 0, 0, "5a4 5 5a4");
    ck_assert_int_eq(spar_await(spar, EVENT_CANCEL, 0)->tick, 10);
}

/* The low kick lands on tick 4, freezes until 12, and can be cancelled up to its frame 14. */
static const struct {
    const char *keys, *guard;
    double gap;
    Ticks cancels;
} CANCELS[] = {
    { "2a2 2*3 3 6a1", "5", 2, 13 },    { "2a2 2*3 3 6a1", "2block*60", 2, 13 },
    { "2a2 2*3 3 6a1", "5", 8, NONE },  { "2a2 2*20 3 6a1", "5", 2, 22 },
    { "2a2 2*21 3 6a1", "5", 2, NONE }, { "2a2 2*5 5a1", "5", 2, NONE }, /* the jab is no special */
};

TEST_EACH(a_normal_cancels_into_a_special_on_contact, 2 * COUNT_OF(CANCELS))
{
    const GameData *data = row % 2 ? mechanics_data_with("timing.buffer=off") : mechanics_data();
    Spar *spar = spar_start(data, "master", "master", CANCELS[row / 2].gap);
    spar_keys(spar, 0, 0, CANCELS[row / 2].keys);
    spar_keys(spar, 1, 0, CANCELS[row / 2].guard);
    spar_run_to(spar, 40);
    const bool cancelled = spar_count(spar, EVENT_CANCEL) > 0;
    ck_assert_int_eq(cancelled ? spar_event(spar, EVENT_CANCEL, 0)->tick : NONE,
                     CANCELS[row / 2].cancels);
    if (row % 2)
        ck_assert_int_eq(spar_count(spar, EVENT_START), 1 + cancelled);
}

TEST(a_press_in_the_hitstop_of_a_window_s_last_frame_counts)
{
    const GameData *data = mechanics_data_with(
        "timing.buffer=off", "timing.hitstop_frames=5",
        MOVES "launcher.stages.0.cancels=[{\"first_frame\":8,\"active\":1,\"into\":[\"jab\"]}]");
    Spar *spar = spar_start(data, "master", "master", 2);
    spar_keys(spar, 0, 0, "5a3 5*10 5a1");
    ck_assert_int_eq(spar_await(spar, EVENT_CANCEL, 0)->tick, 8 + 5 + 1);
}

TEST(a_press_never_cancels_into_a_lesser_move_than_it_means)
{
    const GameData *data = mechanics_data_with(MOVES "jab.table.cancel=[\"long_kick\"]");
    Spar *spar = spar_start(data, "master", "master", 2);
    spar_keys(spar, 0, 0, "5a1 5*4 2a2");
    ck_assert_str_eq(spar_move_on(spar, 0, 12), "low_kick");
    ck_assert_int_eq(spar_count(spar, EVENT_CANCEL), 0);
}

TEST(travel_moves_a_fighter_on_its_frames)
{
    Spar *spar = spar_start(mechanics_data(), "master", "master", 4);
    spar_keys(spar, 0, 0, "4 5 4");
    spar_run_to(spar, 1);
    const Fixed from = spar->a->at.x;
    spar_run_to(spar, 4);
    ck_assert_int_eq(spar->a->at.x - from, UNITS(-0.6));
    spar_run_to(spar, 20);
    ck_assert_int_eq(spar->a->at.x - from, UNITS(-1.2));
}

TEST_EACH(two_boxes_of_the_same_hit_land_once, 2)
{
    const GameData *data =
        mechanics_data_with(row ? MOVES "rising_fist.stages.0.hitboxes.1.same_hit=false" : NULL);
    Spar *spar = spar_start(data, "master", "master", 1.4);
    spar_keys(spar, 0, 0, "6 2 3a1");
    spar_run_to(spar, 60);
    ck_assert_int_eq(spar_count(spar, EVENT_HIT), 1 + row);
}

TEST(landing_ends_a_row_in_the_air)
{
    Spar *spar = spar_start(mechanics_data(), "master", "master", 8);
    spar_keys(spar, 0, 0, "8 5*29 5a2");
    ck_assert_str_eq(spar_move_on(spar, 0, 30), "jump_kick");
    while (spar->a->airborne)
        spar_run_to(spar, spar->world.tick);
    ck_assert_int_eq(spar->a->state, STATE_LAND);
    ck_assert_int_eq(spar->a->move, NONE);
}

TEST_EACH(a_punch_s_window_follows_its_hit_frame_and_fits_its_commit, 2)
{
    const GameData *data = mechanics_data_with(
        row ? "timing.commit_frames.jab=4" : "timing.commit_frames.jab=28",
        "fighters.dragon.moves.jab.stages.0.invincible=[{\"first_frame\":-2,\"active\":9}]");
    Spar *spar = spar_start(data, "dragon", "dragon", 8);
    spar_keys(spar, 0, 0, "5a1");
    for (Ticks tick = 0; tick < 30; tick++) {
        spar_run_to(spar, tick);
        ck_assert_int_eq(fighter_invincibility(spar->rules, spar->a) != 0,
                         row ? tick < 4 : tick >= 5 && tick <= 13);
    }
}
