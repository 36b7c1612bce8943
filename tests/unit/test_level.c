/* The rules of a level in the step, on small maps written here. */
#include "load/find.h"
#include "match/match.h"
#include "sim/fields.h"
#include "sim/fighter.h"
#include "sim/level.h"
#include "sim/start.h"
#include "support/problems.h"
#include "support/scratch.h"
#include "support/spar.h"
#include "support/test.h"

#include <stdio.h>

#define FLAT "stretch\n|..@.................>\n|######################\n"
#define WAY_IN "stretch\n|..@...!..\n|#########\n"
#define WAY_OUT "stretch\n|..!......>.\n|###########\n"
#define ARENA(waves) WAY_IN "arena\n|.......a.b.c.\n|#############\n" waves WAY_OUT

static const GameData *data_with_level(const char *sections)
{
    char text[2048];
    snprintf(text, sizeof text, "format 1\nhero blade\n%s", sections);
    scratch_write("mine/levels/test.txt", text);
    return frozen_load((DataOptions){ .folder = scratch_path("mine") });
}

static Setup setup_for(const GameData *data)
{
    return level_setup(&data->rules, rules_find_level(&data->rules, "test"), 1);
}

static Spar *play(const char *sections)
{
    Spar *spar = spar_start(data_with_level(sections), "blade", "blade", 2);
    spar->setup = setup_for(spar->data);
    spar_restart(spar);
    return spar;
}

static Spar *play_walking(const char *sections)
{
    Spar *spar = play(sections);
    spar_hold(spar, 0, 0, BUTTON_RIGHT, 1000);
    return spar;
}

static Spar *play_locked(const char *sections)
{
    Spar *spar = play(sections);
    spar->a->at.x = UNITS(12);
    spar_run_to(spar, 0);
    return spar;
}

static void wait_ticks(Spar *spar, Ticks ticks)
{
    spar_run_to(spar, spar->world.tick + ticks - 1);
}

static Fighter *enemy(Spar *spar, int slot)
{
    return &spar->world.fighters[spar->world.seat_count + slot];
}

static void knock_out(Fighter *fighter)
{
    if (fighter_stands(fighter))
        fighter_enter(fighter, STATE_KO, 1);
    fighter->hp = 0;
}

TEST(a_wall_stops_a_walk_and_a_jump_climbs_two_units)
{
    Spar *spar =
        play_walking("stretch\n|......####################>\n|..@...#####################\n"
                     "|###########################\n");
    spar_tap(spar, 0, 60, BUTTON_UP);
    spar_run_to(spar, 59);
    ck_assert_int_eq(spar->a->at.x, UNITS(5.5));
    spar_run_to(spar, 110);
    ck_assert_int_eq(spar->a->at.y, UNITS(2));
    ck_assert(!spar->a->airborne);
}

TEST(a_platform_is_passed_from_below_and_stood_on_from_above)
{
    Spar *spar = play("stretch\n|=====.\n|..@..>\n|######\n");
    spar_tap(spar, 0, 5, BUTTON_UP);
    spar_run_to(spar, 4);
    ck_assert_int_eq(spar->a->at.y, 0);
    spar_run_to(spar, 60);
    ck_assert_int_eq(spar->a->at.y, UNITS(2));
}

TEST(a_ceiling_stops_a_jump_at_the_head)
{
    Spar *spar = play("stretch\n|######\n|\n|\n|\n|..@..>\n|######\n");
    Fixed highest = 0;
    spar_tap(spar, 0, 0, BUTTON_UP);
    for (Ticks tick = 0; tick < 40; tick++) {
        spar_run_to(spar, tick);
        highest = int_max(highest, spar->a->at.y);
    }
    ck_assert_int_eq(highest, UNITS(4 - 3.4));
}

TEST(a_wall_stops_a_shot)
{
    Spar *spar = play("stretch\n|.....#\n|.....#\n|.....#\n|..@..#..a..>\n|#############\n"
                      "enemy shooter a\n");
    ck_assert_int_eq(spar_await(spar, EVENT_IMPACT, 0)->event.at.x, UNITS(6));
    ck_assert_int_eq(spar->a->hp, 100);
}

TEST(a_fall_costs_10_and_returns_the_player_well_back_from_the_edge)
{
    Spar *spar = play_walking("stretch\n|..@...............>\n|########........###\n");
    spar_await(spar, EVENT_FALL, 0);
    ck_assert_int_eq(spar->a->hp, 90);
    ck_assert_int_eq(spar->a->at.x, UNITS(8 - 2.5));
    ck_assert_int_eq(spar->a->at.y, 0);
    ck_assert_int_eq(spar->world.course.tally.taken, 10);
}

TEST(the_last_fall_is_a_defeat)
{
    Spar *spar = play_walking("stretch\n|..@...............>\n|########........###\n");
    spar->a->hp = 10;
    spar_await(spar, EVENT_FALL, 0);
    ck_assert_int_eq(spar->world.phase, PHASE_ROUND_OVER);
    ck_assert_int_eq(spar_await(spar, EVENT_MATCH_OVER, 0)->event.detail, LEVEL_ENEMIES);
}

TEST(an_enemy_does_not_walk_off_a_ledge)
{
    Spar *spar = play("stretch\n|..@.......a..>\n|####....#######\nenemy brawler a\n");
    spar_run_to(spar, 400);
    ck_assert_int_eq(enemy(spar, 0)->hp, 50);
    ck_assert_int_lt(enemy(spar, 0)->at.x, UNITS(9.2));
    ck_assert_int_eq(enemy(spar, 0)->at.y, 0);
}

TEST(the_goal_wins_the_level_and_stops_its_clock)
{
    Spar *spar = play_walking(FLAT);
    const Logged *won = spar_await(spar, EVENT_ROUND_OVER, 0);
    ck_assert_int_eq(won->event.detail, LEVEL_PLAYERS);
    ck_assert_int_eq(won->tick, 181); /* 18 units at 0.099 a tick */
    spar_await(spar, EVENT_MATCH_OVER, 0);
    ck_assert_int_eq(spar->world.course.tally.ticks, 182);
    ck_assert_int_eq(spar->a->state, STATE_DANCE);
}

TEST(an_arena_holds_the_player_until_its_last_enemy_is_down)
{
    Spar *spar = play_locked(ARENA("wave shield a\nwave shield b, shield c\n"));
    ck_assert_int_eq(spar_count(spar, EVENT_LOCK), 1);
    spar_hold(spar, 0, 1, BUTTON_LEFT, 50);
    spar_run_to(spar, 50);
    ck_assert_int_eq(spar->a->at.x, UNITS(9.5));
    knock_out(enemy(spar, 0));
    spar_await(spar, EVENT_ARRIVE, 2);
    ck_assert_int_eq(spar->world.course.wave, 2);
    knock_out(enemy(spar, 0));
    wait_ticks(spar, 5);
    ck_assert_int_eq(spar->world.right, UNITS(21.5));
    knock_out(enemy(spar, 1));
    wait_ticks(spar, 1);
    ck_assert_int_eq(spar_count(spar, EVENT_CLEAR), 1);
    ck_assert_int_eq(spar->world.right, UNITS(32.5));
}

TEST(a_third_enemy_waits_for_a_slot_and_a_new_wave_for_both)
{
    Spar *spar = play_locked(ARENA("wave shield a, shield b, shield c\nwave flyer a\n"));
    spar->a->immune_until = SPAR_TICKS;
    wait_ticks(spar, 200);
    ck_assert_int_eq(spar_count(spar, EVENT_ARRIVE), 2);
    knock_out(enemy(spar, 0));
    wait_ticks(spar, 200);
    ck_assert_int_eq(spar_count(spar, EVENT_ARRIVE), 3);
    knock_out(enemy(spar, 0));
    wait_ticks(spar, 200);
    ck_assert_int_eq(spar_count(spar, EVENT_ARRIVE), 3);
}

TEST(an_arrival_neither_acts_nor_can_be_hurt_for_60_ticks)
{
    Spar *spar = play_locked(WAY_IN "arena\n|.....a..\n|########\nwave brawler a\n" WAY_OUT);
    spar_tap(spar, 0, 30, BUTTON_A1);
    spar_tap(spar, 0, 56, BUTTON_A1);
    spar_run_to(spar, 60);
    ck_assert_int_eq(enemy(spar, 0)->hp, 50);
    ck_assert_int_eq(enemy(spar, 0)->state, STATE_IDLE);
    spar_run_to(spar, 61);
    ck_assert_int_eq(enemy(spar, 0)->hp, 40);
    ck_assert_int_eq(spar_event(spar, EVENT_START, 2)->tick, 61);
}

TEST(a_lone_enemy_arrives_as_the_player_draws_near)
{
    Spar *spar = play_walking("stretch\n|..@..............a....>\n|#######################\n"
                              "enemy shooter a\n");
    spar_await(spar, EVENT_ARRIVE, 0);
    ck_assert_int_ge(spar->a->at.x, UNITS(17.5 - 9));
    ck_assert_int_lt(spar->a->at.x, UNITS(17.5 - 8.9));
}

TEST_EACH(only_in_a_level_is_the_player_immune_for_15_ticks_after_a_hit, 2)
{
    Spar *spar = row ? play_locked(WAY_IN "arena\n|.....a..\n|########\nwave brawler a\n" WAY_OUT)
                     : spar_start(frozen_data(), "blade", "brawler", 2.5);
    spar_tap(spar, 1, 0, row ? BUTTON_DOWN : BUTTON_A1);
    const Ticks hit = spar_await(spar, EVENT_HIT, 0)->tick;
    ck_assert_int_eq(fighter_is_immune(spar->a, hit + 1), row);
    ck_assert_int_eq(fighter_is_immune(spar->a, hit + 15), row);
    ck_assert(!fighter_is_immune(spar->a, hit + 16));
}

TEST(the_tally_counts_parries_and_damage_both_ways)
{
    Spar *spar = play("stretch\n|..@.....a..>\n|############\nenemy shooter a\n");
    const Ticks shot = spar_await(spar, EVENT_SHOT, 0)->tick;
    spar_tap(spar, 0, shot + 20, BUTTON_BLOCK);
    spar_await(spar, EVENT_HIT, 1);
    const LevelTally tally = spar->world.course.tally;
    ck_assert_int_eq(tally.parries, 1);
    ck_assert_int_eq(tally.dealt, 20);
    ck_assert_int_eq(tally.taken, 20);
}

TEST(a_checkpoint_heals_and_a_retry_starts_there_with_the_tally_and_cleared_arenas)
{
    Spar *spar = play_locked(ARENA("wave shield a, shield b, shield c\n"));
    while (spar->world.course.locked) {
        knock_out(enemy(spar, 0));
        knock_out(enemy(spar, 1));
        wait_ticks(spar, 1);
    }
    spar->a->hp = 30;
    spar_hold(spar, 0, spar->world.tick, BUTTON_RIGHT, 300);
    spar_await(spar, EVENT_CHECKPOINT, 1);
    ck_assert_int_eq(spar->a->hp, 100);

    const Ticks played = spar->world.tick;
    level_resume(&spar->world, &spar->setup);
    spar_restart(spar);
    ck_assert_int_eq(spar->a->at.x, UNITS(24.5));
    ck_assert_int_eq(spar->world.course.tally.ticks, played);
    spar_await(spar, EVENT_ROUND_OVER, 0);
    ck_assert_int_eq(spar_count(spar, EVENT_LOCK) + spar_count(spar, EVENT_ARRIVE), 0);
}

TEST(a_second_player_joins_on_an_attack_and_cannot_hurt_the_first)
{
    Spar *spar = play(FLAT);
    spar_tap(spar, 1, 5, BUTTON_UP);
    spar_tap(spar, 1, 10, BUTTON_A1);
    spar_tap(spar, 1, 20, BUTTON_A1);
    spar_run_to(spar, 9);
    ck_assert(spar->b->gone);
    spar_run_to(spar, 60);
    ck_assert_int_eq(spar->b->hp, 100);
    ck_assert_int_eq(spar_count(spar, EVENT_START), 1);
    ck_assert_int_eq(spar->a->hp, 100);
}

TEST(a_straggler_is_never_off_the_screen_and_is_brought_into_an_arena)
{
    Spar *spar = play_walking("stretch\n|..@\n|########################################\n"
                              "arena\n|.......a\n|#########\nwave shield a\n" WAY_OUT);
    spar_tap(spar, 1, 0, BUTTON_A1);
    while (!spar->world.course.locked) {
        wait_ticks(spar, 1);
        ck_assert_int_le(int_abs(spar->a->at.x - spar->b->at.x), UNITS(12));
        ck_assert_int_lt(int_abs(spar->b->at.x - spar->world.course.focus), UNITS(7.5));
    }
    ck_assert_int_ge(spar->b->at.x, UNITS(40.5));
}

TEST(a_fallen_partner_gets_up_with_half_health_once_the_arena_is_clear)
{
    Spar *spar = play_locked(WAY_IN "arena\n|.......a\n|#########\nwave shield a\n" WAY_OUT);
    spar->a->immune_until = SPAR_TICKS;
    spar_tap(spar, 1, 1, BUTTON_A1);
    spar_run_to(spar, 1);
    knock_out(spar->b);
    wait_ticks(spar, 300);
    ck_assert_int_eq(spar->b->hp, 0);
    ck_assert_int_eq(spar->world.phase, PHASE_FIGHT);
    knock_out(enemy(spar, 0));
    wait_ticks(spar, 2);
    ck_assert_int_eq(spar->b->hp, 50);
}

static Match *match_walked(const GameData *data, Ticks ticks)
{
    const Setup setup = setup_for(data);
    Match *match = match_new(data, &setup);
    for (Ticks tick = 0; tick < ticks; tick++)
        match_step(match, (Input[MAX_SEATS]){ { .held = BUTTON_BIT(BUTTON_RIGHT) } });
    return match;
}

TEST(a_reload_that_moves_the_ground_lifts_the_player_and_play_goes_on)
{
    Problems problems = { 0 };
    Match *match = match_walked(data_with_level(FLAT), 50);
    match_reload(match,
                 data_with_level("stretch\n|..@...######........>\n|######################\n"),
                 &problems);
    match_step(match, NULL);
    ck_assert_int_eq(match_world(match)->tick, 51);
    ck_assert_int_eq(match_world(match)->fighters[0].at.y, UNITS(1));
    match_free(match);
}

TEST(a_reload_that_changes_the_waves_goes_back_to_the_checkpoint_and_can_be_undone)
{
    Problems problems = { 0 };
    Match *match = match_walked(data_with_level(ARENA("wave shield a, shield b, shield c\n")), 120);
    const uint64_t before = match_timeline(match)->steps[118].hash;
    ck_assert(match_world(match)->course.locked);
    ck_assert(match_reload(
        match, data_with_level(ARENA("wave flyer a, flyer b, flyer c, flyer c\n")), &problems));
    ck_assert(!match_world(match)->course.locked);
    ck_assert_int_eq(match_world(match)->fighters[0].at.x, UNITS(6.5));
    match_back(match);
    ck_assert_uint_eq(world_hash(match_world(match)), before);
    match_free(match);
}

TEST(a_reload_without_the_level_is_refused)
{
    Problems problems = { 0 };
    Match *match = match_walked(data_with_level(FLAT), 5);
    ck_assert(!match_reload(match, frozen_data(), &problems));
    assert_problem(&problems, "no level \"test\"");
    match_free(match);
}

TEST(any_inputs_keep_two_players_inside_every_level)
{
    const Rules *rules = &frozen_data()->rules;
    Rng rng = 1;
    for (int32_t level = 0; level < rules->level_count; level++) {
        Setup setup = level_setup(rules, level, 1);
        Input inputs[MAX_SEATS] = { 0 };
        Fixed furthest = 0;
        World world;
        Events events;
        world_start(rules, &world, &setup);
        for (int tick = 0; tick < 10000; tick++) {
            Input *input = &inputs[tick % 2];
            input->pressed = 0;
            if (rng_below(&rng, 6) == 0)
                input->pressed = BUTTON_BIT(rng_below(&rng, BUTTON_A2));
            input->held = BUTTON_BIT(tick % 300 < 240 ? BUTTON_RIGHT : BUTTON_LEFT);
            world_step(rules, &world, inputs, &events);
            furthest = int_max(furthest, world.course.focus);
            bool inside = true;
            for (int i = 0; i < world.fighter_count; i++) {
                const Point at = world.fighters[i].at;
                inside &= !fighter_stands(&world.fighters[i]) ||
                          (at.x >= world.left && at.x <= world.right && at.y >= UNITS(-5));
            }
            if (!inside)
                ck_abort_msg("someone left level %d on tick %d", level + 1, tick);
            if (world.phase != PHASE_FIGHT) {
                level_resume(&world, &setup);
                world_start(rules, &world, &setup);
            }
        }
        ck_assert_int_gt(furthest, UNITS(30));
    }
}

/* A shooter that fires at any range, and whose shots do next to nothing. */
static Spar *play_lesson(void)
{
    scratch_write("mine/fighters/gun.json",
                  "{\"extends\": \"shooter\", \"ai\": {\"choices\": [{\"move\": \"shoot\"}]},"
                  " \"moves\": {\"shoot\": {\"cooldown\": 120}},"
                  " \"projectiles\": {\"slug\": {\"hitbox\": {\"damage\": 1}}}}");
    return play_locked(ARENA("wave gun a, gun b\nwave gun c\nparries 2\n"));
}

static void beat_waves(Spar *spar, Ticks ticks)
{
    for (Ticks tick = 0; tick < ticks; tick++) {
        knock_out(enemy(spar, 0));
        knock_out(enemy(spar, 1));
        wait_ticks(spar, 1);
    }
}

/* Leaves the last wave's gun standing, and returns the tick on which its first shot will land. */
static Ticks meet_last_gun(Spar *spar)
{
    while (spar->world.course.wave < 2)
        beat_waves(spar, 1);
    World ahead = spar->world;
    Events events;
    while (ahead.fighters[0].hp == spar->a->hp)
        world_step(&spar->data->rules, &ahead, (Input[MAX_SEATS]){ 0 }, &events);
    return ahead.tick - 1;
}

TEST(an_arena_that_asks_for_parries_sends_its_last_wave_again_however_often_it_is_beaten)
{
    Spar *spar = play_lesson();
    beat_waves(spar, 600);
    ck_assert(spar->world.course.locked);
    wait_ticks(spar, 120);
    ck_assert_int_eq(spar->world.course.wave, 2);
    ck_assert(fighter_stands(enemy(spar, 0)) && enemy(spar, 1)->gone);
}

/* The parry phase is 24 ticks, so the earliest good press is 23 before the hit. */
static const struct {
    Ticks press; /* from the tick of the hit */
    Verdict verdict;
    Ticks error;
} TRIES[] = {
    { -70, VERDICT_EARLY, 47 },  { -24, VERDICT_EARLY, 1 }, { -23, VERDICT_PARRIED, 0 },
    { 0, VERDICT_PARRIED, 0 },   { 1, VERDICT_LATE, 1 },    { 12, VERDICT_LATE, 12 },
    { 60, VERDICT_NO_PRESS, 0 },
};

TEST_EACH(a_lesson_says_how_early_or_late_a_press_was, COUNT_OF(TRIES))
{
    Spar *spar = play_lesson();
    const Ticks hit = meet_last_gun(spar);
    spar_tap(spar, 0, hit + TRIES[row].press, BUTTON_BLOCK);
    spar_run_to(spar, hit + 60);
    const ParryLesson *lesson = &spar->world.course.lesson;
    ck_assert_int_eq(lesson->verdict, TRIES[row].verdict);
    ck_assert_int_eq(lesson->error, TRIES[row].error);
    ck_assert_int_eq(lesson->parries, TRIES[row].verdict == VERDICT_PARRIED);
}

TEST(a_press_in_time_that_a_slash_cuts_short_is_not_called_early)
{
    Spar *spar = play_lesson();
    const Ticks hit = meet_last_gun(spar);
    spar_tap(spar, 0, hit - 10, BUTTON_BLOCK);
    spar_tap(spar, 0, hit - 2, BUTTON_A1);
    spar_run_to(spar, hit);
    ck_assert_int_eq(spar->world.course.lesson.verdict, VERDICT_DROPPED);
}

TEST(the_last_parry_asked_for_ends_the_lesson_with_its_own_shot)
{
    Spar *spar = play_lesson();
    const Ticks hit = meet_last_gun(spar);
    spar->world.course.lesson.parries = 1;
    spar_tap(spar, 0, hit - 5, BUTTON_BLOCK);
    spar_run_to(spar, hit + 110);
    ck_assert(!spar->world.course.locked);
    ck_assert_int_eq(spar->world.course.lesson.parries, 0);
}
