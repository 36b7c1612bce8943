#include "support/fight.h"
#include "support/frozen.h"
#include "support/problems.h"
#include "support/test.h"

static const Fighter *fighter(const Match *match, int seat)
{
    return &match_world(match)->fighters[seat];
}

static uint64_t recorded_hash(const Match *match, Ticks position)
{
    return match_timeline(match)->steps[position - 1].hash;
}

TEST(seeking_gives_the_hash_of_playing_up_to_there)
{
    Match *match = fight_between_cpus(frozen_data(), "sapper", "wrecker", 1500);
    Rng rng = 1;
    for (int i = 0; i < 200; i++) {
        const Ticks position = 1 + rng_below(&rng, 1500);
        match_seek(match, position);
        ck_assert_int_eq(match_position(match), position);
        ck_assert_uint_eq(fight_hash(match), recorded_hash(match, position));
    }
    match_free(match);
}

TEST(stepping_back_reaches_the_start_and_stops)
{
    Match *match = fight_between_cpus(frozen_data(), "dragon", "bull", 250);
    for (Ticks position = 250; position > 0; position--) {
        ck_assert_uint_eq(fight_hash(match), recorded_hash(match, position));
        ck_assert(match_back(match));
    }
    ck_assert(!match_back(match));
    ck_assert_int_eq(match_world(match)->tick, 0);
    while (match_forward(match))
        ;
    ck_assert_int_eq(match_position(match), 250);
    match_free(match);
}

TEST_EACH(cpus_play_on_from_a_rewind_as_they_did_before, 4)
{
    const Ticks positions[] = { 0, 119, 240, 555 };
    Match *match = fight_between_cpus(frozen_data(), "dragon", "sapper", 900);
    Match *twin = match_copy(match);
    match_seek(match, positions[row]);
    fight_wait(match, 900 - positions[row]);
    assert_same_history(match, twin);
    match_free(match);
    match_free(twin);
}

TEST(a_cpu_seated_in_mid_match_is_rewound_too)
{
    Match *match = fight_new(frozen_data(), MODE_ROUND, "dragon", "dragon");
    fight_wait(match, 130);
    match_set_source(match, 1, source_cpu(CPU_DEFAULT_SPEC, 3, 1));
    fight_wait(match, 300);
    ck_assert_int_gt(match_timeline(match)->contact_count, 0);
    Match *twin = match_copy(match);
    match_seek(match, 200);
    fight_wait(match, 230);
    assert_same_history(match, twin);
    match_free(match);
    match_free(twin);
}

TEST(a_new_step_after_a_rewind_drops_the_old_future)
{
    Match *match = fight_new(frozen_data(), MODE_ROUND, "dragon", "dragon");
    fight_wait(match, 200);
    fight_tap(match, 0, BUTTON_A1);
    fight_wait(match, 200);
    match_seek(match, 100);
    fight_tap(match, 0, BUTTON_A3);
    ck_assert_int_eq(match_length(match), 101);
    ck_assert_int_eq(timeline_next_contact(match_timeline(match), 0), NONE);
    fight_wait(match, 300);
    match_seek(match, 250);
    ck_assert_int_eq(fighter(match, 1)->hp, 80 - 12);
    match_free(match);
}

TEST(contacts_are_found_in_both_directions)
{
    Match *match = fight_new(frozen_data(), MODE_ROUND, "dragon", "dragon");
    fight_tap(match, 0, BUTTON_A1);
    fight_wait(match, 99);
    fight_tap(match, 1, BUTTON_A3);
    fight_wait(match, 50);
    /* Ticks 7 and 108 show at the positions after them. */
    const Timeline *timeline = match_timeline(match);
    ck_assert_int_eq(timeline_next_contact(timeline, 0), 8);
    ck_assert_int_eq(timeline_next_contact(timeline, 8), 109);
    ck_assert_int_eq(timeline_next_contact(timeline, 109), NONE);
    ck_assert_int_eq(timeline_previous_contact(timeline, 109), 8);
    ck_assert_int_eq(timeline_previous_contact(timeline, 8), NONE);
    match_free(match);
}

TEST(events_and_effects_are_rewound_with_the_world)
{
    static Snapshot snapshot;
    Match *match = fight_new(frozen_data(), MODE_ROUND, "dragon", "dragon");
    fight_wait(match, 112);
    fight_tap(match, 0, BUTTON_A1);
    fight_wait(match, 100);
    match_seek(match, 120); /* a checkpoint, and the hit */
    match_snapshot(match, &snapshot);
    ck_assert_int_eq(match_events(match)->count, 1);
    ck_assert_int_eq(match_events(match)->list[0].type, EVENT_HIT);
    ck_assert_int_eq(snapshot.cue_count, 1);
    match_back(match);
    match_snapshot(match, &snapshot);
    ck_assert_int_eq(snapshot.cue_count, 0);
    match_free(match);
}

TEST(a_pin_changes_no_result_and_does_not_outlive_its_history)
{
    Match *match = fight_between_cpus(frozen_data(), "dragon", "bull", 100);
    match_pin(match);
    fight_wait(match, 8);
    match_seek(match, 102);
    ck_assert_uint_eq(fight_hash(match), recorded_hash(match, 102));
    match_seek(match, 10);
    match_restart(match, match_setup(match));
    fight_wait(match, 100);
    match_seek(match, 101);
    ck_assert_uint_eq(fight_hash(match), recorded_hash(match, 101));
    match_free(match);
}

TEST(a_seat_can_go_on_as_recorded_while_the_other_branches)
{
    Match *match = fight_new(frozen_data(), MODE_ROUND, "dragon", "dragon");
    fight_wait(match, 20);
    fight_tap(match, 1, BUTTON_A1);
    fight_wait(match, 20);
    Track track = { 0 };
    timeline_track(match_timeline(match), 1, &track);
    match_seek(match, 5);
    match_set_source(match, 1, source_track(&track));
    const Input blocking[MAX_SEATS] = { { .held = BUTTON_BIT(BUTTON_BLOCK) } };
    for (int i = 0; i < 30; i++)
        match_step(match, blocking);
    ck_assert_int_eq(fighter(match, 0)->hp, 79);
    match_free(match);
    track_free(&track);
}

TEST(a_running_punch_keeps_its_timing_across_a_reload)
{
    Problems problems = { 0 };
    Match *match = fight_new(frozen_data(), MODE_ROUND, "dragon", "dragon");
    fight_tap(match, 0, BUTTON_A1);
    ck_assert(match_reload(match, frozen_data_with("timing.commit_frames.jab=20"), &problems));
    fight_wait(match, 27);
    ck_assert_int_eq(timeline_next_contact(match_timeline(match), 0), 7 + 1);
    ck_assert_int_eq(fighter(match, 0)->state, STATE_ATTACK);
    fight_tap(match, 0, BUTTON_A1);
    ck_assert_int_eq(fighter(match, 0)->length, 20);
    match_free(match);
}

TEST(stepping_back_across_a_reload_restores_the_old_rules)
{
    Problems problems = { 0 };
    const GameData *old = frozen_data();
    const GameData *edited = frozen_data_with("timing.commit_frames.jab=20");
    Match *match = fight_new(old, MODE_ROUND, "dragon", "dragon");
    fight_wait(match, 120);
    ck_assert(match_reload(match, edited, &problems));
    fight_wait(match, 1);
    match_back(match);
    ck_assert_ptr_eq(match_data(match), edited);
    match_back(match);
    ck_assert_ptr_eq(match_data(match), old);
    match_forward(match);
    ck_assert_ptr_eq(match_data(match), edited);
    match_back(match);
    fight_tap(match, 0, BUTTON_A1);
    ck_assert_int_eq(fighter(match, 0)->length, 28);
    match_free(match);
}

TEST(a_reload_that_removes_an_id_restarts_the_round_and_keeps_the_score)
{
    Problems problems = { 0 };
    const GameData *fewer = frozen_data_with("match.round_seconds=1", "fighters.tiger=null");
    Match *match =
        fight_new(frozen_data_with("match.round_seconds=1"), MODE_MATCH, "bull", "viper");
    fight_tap(match, 0, BUTTON_A1);
    while (match_world(match)->round == 1 || match_world(match)->phase != PHASE_FIGHT)
        fight_wait(match, 1);
    fight_tap(match, 0, BUTTON_A1);
    fight_wait(match, 10);
    ck_assert_int_lt(fighter(match, 1)->hp, 75);

    ck_assert(match_reload(match, fewer, &problems));
    ck_assert_int_eq(fighter(match, 0)->kind, frozen_fighter(fewer, "bull"));
    ck_assert_int_eq(fighter(match, 1)->kind, frozen_fighter(fewer, "viper"));
    ck_assert_int_eq(fighter(match, 1)->hp, 75);
    ck_assert_int_eq(match_world(match)->round, 2);
    ck_assert_int_eq(match_world(match)->wins[0], 1);
    match_back(match);
    ck_assert_int_lt(fighter(match, 1)->hp, 75);
    match_free(match);
}

TEST(a_reload_changes_health_stamina_walls_and_clock_at_once)
{
    Problems problems = { 0 };
    Setup setup = { .mode = MODE_ROUND, .seat_count = 2 };
    const int32_t dragon = frozen_fighter(frozen_data(), "dragon");
    setup.seats[0] = (Entrant){ .kind = dragon, .has_x = true, .x = -6 * FIXED_ONE, .hp = 40 };
    setup.seats[1] = (Entrant){ .kind = dragon, .hp = 1 };
    Match *match = match_new(frozen_data(), &setup);
    fight_wait(match, 100);
    ck_assert(match_reload(match,
                           frozen_data_with("fighters.dragon.hp=30", "fighters.dragon.stamina=20",
                                            "match.arena_limit=3", "match.round_seconds=10"),
                           &problems));
    fight_wait(match, 1);
    ck_assert_int_eq(fighter(match, 0)->hp, 15);
    ck_assert_int_eq(fighter(match, 1)->hp, 1);
    ck_assert_int_eq(fighter(match, 0)->stamina, 20 * HUNDRED);
    ck_assert_int_eq(fighter(match, 0)->at.x, -3 * FIXED_ONE);
    ck_assert_int_eq(match_world(match)->clock, 600 - 101);

    match_seek(match, 99);
    ck_assert_int_eq(fighter(match, 0)->hp, 40);
    match_seek(match, 101);
    ck_assert_uint_eq(fight_hash(match), recorded_hash(match, 101));
    match_free(match);
}

TEST(rules_without_a_fighter_in_play_are_refused)
{
    Problems problems = { 0 };
    const GameData *data = frozen_data();
    const GameData *fewer = frozen_data_with("fighters.tiger=null");
    Match *match = fight_new(data, MODE_ROUND, "dragon", "tiger");
    fight_wait(match, 10);
    match_back(match);
    ck_assert(!match_reload(match, fewer, &problems));
    assert_problem(&problems, "no fighter \"tiger\", who is in seat 2");
    ck_assert_ptr_eq(match_data(match), data);
    ck_assert_int_eq(match_length(match), 10);
    ck_assert_ptr_null(match_rerun(match, fewer, &problems));
    match_free(match);
}

TEST(a_rerun_plays_the_same_inputs_under_other_rules)
{
    Problems problems = { 0 };
    Match *match = fight_new(frozen_data(), MODE_ROUND, "dragon", "dragon");
    fight_tap(match, 0, BUTTON_A1);
    fight_wait(match, 6);
    fight_tap(match, 1, BUTTON_BLOCK);
    fight_wait(match, 30);
    match_seek(match, 20);
    Match *rerun = match_rerun(match, frozen_data_with("timing.commit_frames.jab=26"), &problems);
    ck_assert_int_eq(match_position(rerun), 20);
    ck_assert_int_eq(match_length(rerun), 38);
    /* The jab now lands on 6, a tick before the block. */
    ck_assert_int_eq(fighter(match, 1)->hp, 79);
    ck_assert_int_eq(fighter(rerun, 1)->hp, 75);
    match_free(match);
    match_free(rerun);
}

TEST(a_rerun_under_the_same_rules_changes_nothing)
{
    Problems problems = { 0 };
    Match *match = fight_between_cpus(frozen_data(), "blade", "wrecker", 300);
    match_restart(match, match_setup(match));
    fight_wait(match, 300);
    Match *rerun = match_rerun(match, match_data(match), &problems);
    fight_wait(match, 200);
    fight_wait(rerun, 200);
    assert_same_history(match, rerun);
    match_free(match);
    match_free(rerun);
}
