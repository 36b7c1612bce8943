#include "api/handles.h"
#include "api/ringside.h"
#include "sim/fields.h"
#include "support/spar.h"
#include "support/test.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum {
    WORLDS = 4,
    TICKS = 3000
};

static RingsideRules *load(const char *set)
{
    setenv("RINGSIDE_DATA", FROZEN_FOLDER, 1);
    return ringside_rules_load(NULL, NULL, (const char *const[]){ set, NULL });
}

static const RingsideSetup FACE_TO_FACE = {
    .mode = RINGSIDE_MODE_ROUND,
    .seat_count = 2,
    .seats = { { .has_x = 1, .x = -RINGSIDE_UNIT }, { .has_x = 1, .x = RINGSIDE_UNIT } },
};

static RingsideWorld *cpu_world(const RingsideRules *rules, int seed)
{
    const RingsideSetup setup = { .seed = (uint64_t)seed,
                                  .seat_count = 2,
                                  .seats = { { "sapper", "1" }, { "wrecker", "rushdown:0.7" } } };
    return ringside_world_new(rules, &setup);
}

static void *run(void *world)
{
    for (int tick = 0; tick < TICKS; tick++)
        ringside_step(world, NULL);
    return NULL;
}

TEST(a_jab_through_the_library_is_the_engine_s_jab)
{
    RingsideRules *rules = load(NULL);
    RingsideWorld *world = ringside_world_new(rules, &FACE_TO_FACE);
    ringside_step(world, (RingsideInput[2]){ { .pressed = RINGSIDE_A1 } });
    for (int tick = 1; tick <= 7; tick++)
        ck_assert_int_eq(ringside_step(world, NULL), RINGSIDE_PHASE_FIGHT);

    RingsideObservation seen;
    RingsideEvent event;
    ringside_observe(world, &seen);
    ck_assert_str_eq(ringside_name(rules, RINGSIDE_NAME_MOVE, seen.fighters[0].move), "jab");
    ck_assert_int_eq(seen.fighters[0].frame, 7);
    ck_assert_int_eq(seen.fighters[0].ready, RINGSIDE_A1 | RINGSIDE_A2 | RINGSIDE_A3 | RINGSIDE_A4);
    ck_assert_int_eq(seen.fighters[1].state, RINGSIDE_STATE_HIT);
    ck_assert_int_eq(seen.fighters[1].hp, 75);
    ck_assert_int_eq(ringside_events(world, &event, 1), 1);
    ck_assert_str_eq(ringside_name(rules, RINGSIDE_NAME_EVENT, event.type), "hit");
    ck_assert_int_eq(event.to, 2);

    Spar *spar = spar_start(frozen_data(), "dragon", "dragon", 2);
    spar_tap(spar, 0, 0, BUTTON_A1);
    spar_run_to(spar, 7);
    ck_assert_uint_eq(ringside_hash(world), world_hash(&spar->world));
    ringside_world_free(world);
    ringside_rules_free(rules);
}

TEST(projectiles_are_counted_even_where_there_is_no_room_for_them)
{
    RingsideRules *rules = load(NULL);
    RingsideSetup setup = FACE_TO_FACE;
    setup.seats[1].fighter = "Sapper";
    RingsideWorld *world = ringside_world_new(rules, &setup);
    ringside_step(world, (RingsideInput[2]){ { 0 }, { .pressed = RINGSIDE_A4 } });
    RingsideProjectile mine;
    ck_assert_int_eq(ringside_projectiles(world, NULL, 0), 1);
    ringside_projectiles(world, &mine, 1);
    ck_assert_str_eq(ringside_name(rules, RINGSIDE_NAME_PROJECTILE, mine.kind), "mine");
    ck_assert_int_eq(mine.owner, 2);
    ck_assert_int_eq(mine.ticks_left, 180);
    ringside_world_free(world);
    ringside_rules_free(rules);
}

TEST(threads_and_one_call_for_many_give_the_same_worlds)
{
    RingsideRules *rules = load(NULL);
    RingsideWorld *together[WORLDS];
    RingsideWorld *apart[WORLDS];
    pthread_t threads[WORLDS];
    RingsideObservation seen[WORLDS];
    for (int i = 0; i < WORLDS; i++) {
        together[i] = cpu_world(rules, i);
        apart[i] = cpu_world(rules, i);
        ck_assert_int_eq(pthread_create(&threads[i], NULL, run, apart[i]), 0);
    }
    ringside_rules_free(rules);
    for (int tick = 0; tick < TICKS; tick++)
        ringside_step_many(together, WORLDS, NULL, seen);
    ck_assert_uint_ne(ringside_hash(together[0]), ringside_hash(together[1]));
    for (int i = 0; i < WORLDS; i++) {
        pthread_join(threads[i], NULL);
        ck_assert_int_eq(seen[i].ticks, TICKS);
        ck_assert_uint_eq(ringside_hash(together[i]), ringside_hash(apart[i]));
        ringside_world_free(together[i]);
        ringside_world_free(apart[i]);
    }
}

TEST(a_save_brings_its_cpus_and_rules_to_any_world)
{
    RingsideRules *rules = load(NULL);
    RingsideRules *others = load("fighters.sapper.power=3");
    ck_assert_uint_ne(ringside_rules_hash(rules), ringside_rules_hash(others));
    RingsideWorld *world = cpu_world(rules, 1);
    RingsideWorld *other = cpu_world(others, 2);
    RingsideSave *save = ringside_save(other, NULL);
    for (int tick = 0; tick < 400; tick++)
        ringside_step(world, NULL);
    ck_assert_ptr_eq(ringside_save(world, save), save);
    run(world);
    const uint64_t hash = ringside_hash(world);
    ringside_world_free(world);
    ringside_rules_free(rules);
    ringside_rules_free(others);

    ringside_restore(other, save);
    ringside_save_free(save);
    run(other);
    ck_assert_uint_eq(ringside_hash(other), hash);
    ringside_world_free(other);
}

TEST_EACH(a_bad_setup_says_why_and_leaves_the_world_alone, 6)
{
    const struct {
        RingsideSetup setup;
        const char *says;
    } cases[] = {
        { { .seat_count = 5 }, "2 to 4" },
        { { .seat_count = 2, .mode = 3 }, "mode" },
        { { .seat_count = 2, .seats = { { .fighter = "dargon" } } }, "dragon" },
        { { .seat_count = 2, .seats = { { .cpu = "7" } } }, "cpu" },
        { { .seat_count = 2, .seats = { { .team = -1 } } }, "team" },
        { { .seat_count = 2, .seats = { { .hp = 81 } } }, "0 to 80" },
    };
    RingsideRules *rules = load(NULL);
    RingsideWorld *world = cpu_world(rules, 1);
    const uint64_t hash = ringside_hash(world);
    ck_assert_ptr_null(ringside_world_new(rules, &cases[row].setup));
    ck_assert_int_eq(ringside_reset(world, &cases[row].setup), -1);
    ck_assert_msg(strstr(ringside_error(), cases[row].says), "%s", ringside_error());
    ck_assert_uint_eq(ringside_hash(world), hash);
    ringside_world_free(world);
    ringside_rules_free(rules);
}

TEST(bad_rules_say_why_and_names_end)
{
    ck_assert_ptr_null(load("timing.hit_frames=0"));
    ck_assert_ptr_nonnull(strstr(ringside_error(), "hit_frames"));
    RingsideRules *rules = load(NULL);
    ck_assert_str_eq(ringside_name(rules, RINGSIDE_NAME_FIGHTER, 0), "dragon");
    ck_assert_str_eq(ringside_name(rules, RINGSIDE_NAME_STATE, RINGSIDE_STATE_KO), "ko");
    for (int what = 0; what <= RINGSIDE_NAME_EVENT; what++) {
        ck_assert_ptr_null(ringside_name(rules, what, RINGSIDE_NONE));
        ck_assert_ptr_null(ringside_name(rules, what, 100000));
    }
    ringside_rules_free(rules);
}

/* A failure of another kind comes first, so that an old message cannot pass. */
#define assert_null_fails(call, name)                                                              \
    do {                                                                                           \
        ringside_reset(world, &(RingsideSetup){ 0 });                                              \
        ck_assert(call);                                                                           \
        ck_assert_ptr_nonnull(strstr(ringside_error(), name ": is NULL"));                         \
    } while (0)

TEST(null_is_an_error_in_every_call_and_changes_nothing)
{
    RingsideRules *rules = load(NULL);
    RingsideWorld *world = ringside_world_new(rules, &FACE_TO_FACE);
    RingsideSave *save = ringside_save(world, NULL);
    RingsideObservation seen;
    const uint64_t hash = ringside_hash(world);
    assert_null_fails(ringside_rules_hash(NULL) == 0, "rules");
    assert_null_fails(!ringside_name(NULL, RINGSIDE_NAME_FIGHTER, 0), "rules");
    assert_null_fails(!ringside_world_new(NULL, &FACE_TO_FACE), "rules");
    assert_null_fails(!ringside_world_new(rules, NULL), "setup");
    assert_null_fails(ringside_reset(NULL, &FACE_TO_FACE) == -1, "world");
    assert_null_fails(ringside_reset(world, NULL) == -1, "setup");
    assert_null_fails(ringside_step(NULL, NULL) == -1, "world");
    assert_null_fails((ringside_step_many(NULL, 1, NULL, NULL), true), "worlds");
    assert_null_fails((ringside_step_many((RingsideWorld *[]){ world, NULL }, 2, NULL, NULL), true),
                      "one of the worlds");
    assert_null_fails((ringside_observe(NULL, &seen), true), "world");
    assert_null_fails((ringside_observe(world, NULL), true), "observation");
    assert_null_fails(ringside_projectiles(NULL, NULL, 0) == -1, "world");
    assert_null_fails(ringside_projectiles(world, NULL, 1) == -1, "projectiles");
    assert_null_fails(ringside_events(NULL, NULL, 0) == -1, "world");
    assert_null_fails(ringside_events(world, NULL, 1) == -1, "events");
    assert_null_fails(ringside_hash(NULL) == 0, "world");
    assert_null_fails(!ringside_save(NULL, save), "world");
    assert_null_fails((ringside_restore(NULL, save), true), "world");
    assert_null_fails((ringside_restore(world, NULL), true), "save");
    ck_assert_int_eq(ringside_events(world, NULL, 0), 0);
    ck_assert_uint_eq(ringside_hash(world), hash);
    ringside_save_free(save);
    ringside_world_free(world);
    ringside_rules_free(rules);
}

static int move_of(const RingsideRules *rules, const RingsideWorld *world, const char *id)
{
    RingsideObservation seen;
    ringside_observe(world, &seen);
    int move = 0;
    while (strcmp(ringside_name(rules, RINGSIDE_NAME_MOVE, move), id) != 0 ||
           ringside_move_value(world, 0, move, RINGSIDE_MOVE_FIGHTER) != seen.fighters[0].fighter)
        move++;
    return move;
}

static void perform(RingsideWorld *world, int seat, int move, int then_wait)
{
    RingsideInput motion[8];
    const int ticks = ringside_command(world, seat, move, motion, COUNT_OF(motion));
    for (int tick = 0; tick < ticks + then_wait; tick++) {
        RingsideInput inputs[2] = { 0 };
        inputs[seat] = tick < ticks ? motion[tick] : inputs[seat];
        ringside_step(world, inputs);
    }
}

TEST_EACH(a_caller_can_cancel_a_low_kick_into_a_motion_and_watch_it, 2)
{
    setenv("RINGSIDE_DATA", FROZEN_FOLDER, 1);
    RingsideRules *rules = ringside_rules_load(NULL, MECHANICS_FOLDER, NULL);
    RingsideSetup setup = FACE_TO_FACE;
    setup.seats[0].fighter = setup.seats[1].fighter = "master";
    RingsideWorld *world = ringside_world_new(rules, &setup);
    const int kick = move_of(rules, world, "low_kick");
    const int fist = move_of(rules, world, "rising_fist");
    ck_assert_int_eq(ringside_move_value(world, row, kick, RINGSIDE_MOVE_GUARD),
                     RINGSIDE_GUARD_LOW);
    ck_assert(
        !ringside_move_value(world, row, move_of(rules, world, "super"), RINGSIDE_MOVE_READY));
    ck_assert(ringside_fighter_value(world, !row, RINGSIDE_FIGHTER_THROWABLE));

    perform(world, row, kick, 4);
    RingsideBox boxes[2];
    ck_assert_int_eq(ringside_event_value(world, 0, RINGSIDE_EVENT_LOW), 1);
    ck_assert_int_eq(ringside_fighter_value(world, row, RINGSIDE_FIGHTER_CROUCHING), 1);
    ck_assert_int_eq(ringside_fighter_value(world, !row, RINGSIDE_FIGHTER_COMBO_DAMAGE), 6);
    ck_assert_int_eq(ringside_hurtboxes(world, row, boxes, 2), 2);
    ck_assert(row ? boxes[1].left < boxes[0].left : boxes[1].right > boxes[0].right);
    ck_assert_int_eq(ringside_move_value(world, row, fist, RINGSIDE_MOVE_CANCELS), 1);
    perform(world, row, fist, 6); /* the rest of the kick's 8 ticks of hitstop, and one more */
    ck_assert_int_eq(ringside_fighter_value(world, row, RINGSIDE_FIGHTER_INVINCIBLE), 15);

    ck_assert_int_eq(ringside_fighter_value(world, 2, 0), -1);
    ck_assert_str_eq(ringside_error(), "error: seat: is 2; expected 0 to 1");
    ck_assert_int_eq(ringside_fighter_value(world, 0, 99), -1);
    ck_assert_int_eq(ringside_move_value(world, 0, -1, 0), -1);
    ck_assert_int_eq(ringside_event_value(NULL, 0, 0), -1);
    ck_assert_int_eq(ringside_hurtboxes(world, 0, NULL, 1), -1);
    ck_assert_int_eq(ringside_command(world, 0, kick, NULL, 1), -1);
    ringside_world_free(world);
    ringside_rules_free(rules);
}
