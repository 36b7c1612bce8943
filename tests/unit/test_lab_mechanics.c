/* The general move model in the lab and across a reload, with the fighter who uses all of it. */
#include "match/recorder.h"
#include "match/replay.h"
#include "sim/command.h"
#include "sim/fields.h"
#include "support/drill.h"
#include "support/fight.h"
#include "support/frozen.h"
#include "support/problems.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

#define MOVES "fighters.master.moves."
#define LONG_THROW MOVES "throw.table.reach=2.4"

static Problems problems;

static Lab *masters(void)
{
    return drill_new(mechanics_data_with(LONG_THROW), "master", "master");
}

static const Note *last_contact(const Lab *lab)
{
    return frame_meter_last_contact(&lab->now.meter, 0, match_position(lab->now.match));
}

static const struct {
    const char *move;
    Ticks advantage[2]; /* as its table gives them: on hit and on block */
} TABLED[] = { { "jab", { 5, 2 } }, { "low_kick", { 0, -2 } }, { "chop", { 3, -2 } } };

TEST_EACH(the_meter_gives_a_table_s_advantage_and_follows_an_edit_of_it, 2 * COUNT_OF(TABLED))
{
    const bool blocks = row % 2;
    Lab *lab = masters();
    lab->dummy.guard = blocks ? DUMMY_BLOCKS : DUMMY_NO_GUARD;
    drill_perform(lab, 0, TABLED[row / 2].move);
    drill_wait(lab, 60);
    ck_assert_int_eq(last_contact(lab)->advantage, TABLED[row / 2].advantage[blocks]);

    Text path = { 0 };
    text_printf(&path, MOVES "%s.table.%s", TABLED[row / 2].move, blocks ? "on_block" : "on_hit");
    drill_edit(lab, path.bytes, -3);
    ck_assert_int_eq(last_contact(lab)->advantage, -3);
    text_free(&path);
    lab_free(lab);
}

TEST(every_value_that_the_panel_lists_can_be_set)
{
    Lab *lab = masters();
    int tried = 0;
    for (int i = 0; i < lab->edits.tunables.count; i++) {
        const Tunable *tunable = &lab->edits.tunables.items[i];
        if (!text_starts_with(tunable->path, MOVES "riposte."))
            continue;
        /* The rules may refuse the number, but must know the key. */
        problems_clear(&problems);
        if (edits_set(&lab->edits, tunable, tunable->value + 1, true, &problems))
            edits_undo(&lab->edits, (char[PROBLEM_KEY_SIZE]){ 0 }, &problems);
        ck_assert_msg(problems.errors == 0 ||
                          !strstr(problems_worst(&problems)->message, "unknown"),
                      "%s: %s", tunable->path, problems_worst(&problems)->message);
        tried += strstr(tunable->path, ".table.") != NULL;
    }
    ck_assert_int_gt(tried, 8);
    ck_assert_ptr_nonnull(edits_tunable(&lab->edits, MOVES "riposte.table.invincible.1"));
    lab_free(lab);
}

static int ticks_of(const Lab *lab, int fighter, Activity activity)
{
    int count = 0;
    for (Ticks tick = 0; tick < lab->now.meter.length; tick++)
        count += meter_activity(&lab->now.meter.ticks[tick], fighter) == (int)activity;
    return count;
}

TEST(the_meter_shows_a_throw_a_knockdown_invincibility_and_armour)
{
    Lab *lab = masters();
    drill_perform(lab, 0, "piledriver");
    drill_wait(lab, 200);
    ck_assert_int_eq(ticks_of(lab, 1, ACTIVITY_THROWN), 16);
    ck_assert_int_eq(ticks_of(lab, 1, ACTIVITY_FLOORED), 40 + 10);
    drill_perform(lab, 200, "hop_back");
    drill_perform(lab, 300, "shoulder");
    drill_wait(lab, 400);
    ck_assert_int_eq(ticks_of(lab, 0, ACTIVITY_INVINCIBLE), 4);
    ck_assert_int_eq(ticks_of(lab, 0, ACTIVITY_ARMOUR), 12);
    lab_free(lab);
}

static void assert_what_if(Lab *lab, const char *path, int32_t value, const char *why)
{
    drill_wait(lab, 120);
    drill_edit(lab, path, value);
    const Difference difference = lab_difference(lab);
    ck_assert_msg(strstr(difference.outcome.why, why), "\"%s\"", difference.outcome.why);
    lab_free(lab);
}

TEST(a_what_if_names_the_wrong_guard)
{
    Lab *lab = masters();
    lab->dummy.guard = DUMMY_BLOCKS;
    drill_perform(lab, 0, "low_kick");
    assert_what_if(lab, MOVES "low_kick.table.guard", BLOW_OVERHEAD,
                   "tick 4: low_kick was blocked, now beats the wrong guard");
}

TEST(a_what_if_names_a_throw_that_can_no_longer_be_broken)
{
    Lab *lab = masters();
    lab->dummy.breaks_throws = DUMMY_ALWAYS;
    drill_perform(lab, 0, "throw");
    assert_what_if(lab, MOVES "throw.table.breakable", false, "throw was broken, now throws");
}

TEST(a_what_if_names_a_link_that_drops)
{
    /* The jab is 12 ticks long, +5 on hit, and hits on its fourth tick. */
    Lab *lab = masters();
    drill_perform(lab, 0, "jab");
    drill_perform(lab, 12, "jab");
    assert_what_if(lab, MOVES "jab.table.on_hit", 1, "tick 15: jab comboed, now does not");
}

TEST(a_what_if_names_invincibility)
{
    Lab *lab =
        drill_new(mechanics_data_with(MOVES "chop.table.invincible=[1,1]"), "master", "master");
    *track_reach(&lab->dummy.file[1], 0) =
        (Input){ BUTTON_BIT(BUTTON_LEFT), BUTTON_BIT(BUTTON_A2), 0 };
    lab->dummy.action = DUMMY_FOLLOWS_FILE;
    lab_drive(lab, 0);
    drill_perform(lab, 0, "jab");
    assert_what_if(lab, MOVES "chop.table.invincible.1", 10,
                   "jab counter-hit, now meets invincibility");
}

/* Reloads. */

static void reload(Lab *lab, const GameData *data)
{
    ck_assert(match_reload(lab->now.match, data, &problems));
}

TEST(a_throw_that_is_holding_lands_by_the_new_rules_at_the_old_time)
{
    Lab *lab = masters();
    drill_perform(lab, 0, "throw");
    drill_wait(lab, 10);
    reload(lab, mechanics_data_with(LONG_THROW, MOVES "throw.table.damage=33",
                                    MOVES "throw.table.startup=9", "match.throw.break_ticks=4"));
    drill_wait(lab, 40);
    ck_assert_str_eq(drill_log(lab, 0, false), "20 hit throw");
    ck_assert_int_eq(last_contact(lab)->event.damage, 33);
    lab_free(lab);
}

TEST(a_cancel_that_waits_in_hitstop_survives_a_reordering_of_the_commands)
{
    Lab *lab = masters();
    drill_perform(lab, 0, "low_kick");
    drill_perform(lab, 5, "fireball");
    reload(lab, mechanics_data_with(LONG_THROW, MOVES "chop.input=[\"6a2\",\"632147a2\"]"));
    drill_wait(lab, 20);
    ck_assert_str_eq(drill_log(lab, 0, true), "0 start low_kick, 13 start fireball");
    lab_free(lab);
}

TEST_EACH(a_juggle_goes_on_under_the_new_limit, 2)
{
    Lab *lab = masters();
    drill_perform(lab, 0, "launcher");
    drill_wait(lab, 15);
    reload(lab, mechanics_data_with(LONG_THROW, row ? "match.combo.juggle_points=1"
                                                    : "match.combo.juggle_points=0"));
    drill_perform(lab, 22, "launcher");
    drill_wait(lab, 40);
    ck_assert_str_eq(drill_log(lab, 0, false),
                     row ? "8 hit launcher, 30 hit launcher" : "8 hit launcher");
    lab_free(lab);
}

TEST(a_meter_that_loses_a_bar_keeps_what_fits)
{
    Lab *lab = masters();
    lab->refills |= REFILL_METER;
    lab_reset(lab, PLACE_MIDDLE, NULL);
    drill_wait(lab, 5);
    ck_assert_int_eq(match_world(lab->now.match)->fighters[0].meter, 200 * SIXTY);
    reload(lab, mechanics_data_with("fighters.master.meter.bars=1"));
    ck_assert_int_eq(match_world(lab->now.match)->fighters[0].meter, 100 * SIXTY);
    lab_free(lab);
}

/* Each seat performs random moves, and the rules change every few ticks. */
SLOW_TEST_EACH(reloads_at_any_moment_step_back_and_replay_exactly, 4)
{
    const GameData *datas[] = {
        mechanics_data(),
        mechanics_data_with("match.throw.break_ticks=3", MOVES "throw.table.guard=mid",
                            MOVES "throw.table.on_hit=1", MOVES "sweep.table.guard=throw",
                            MOVES "sweep.table.on_block=null", MOVES "fireball.input=214a1",
                            MOVES "rising_fist.stages.0.hitboxes=[]", MOVES "jab.table.startup=12",
                            "match.combo.juggle_points=0", "fighters.master.meter=false",
                            MOVES "super.cost=0", "match.knockdown.rise_ticks=1"),
    };
    Match *match = fight_new(datas[0], MODE_TRAINING, "master", "master");
    Rng rng = rng_stream((uint64_t)row, 0);
    Track plans[2] = { 0 };
    for (Ticks tick = 0; tick < 1500; tick++) {
        const Rules *rules = &match_data(match)->rules;
        Input inputs[MAX_SEATS] = { 0 };
        for (int seat = 0; seat < 2; seat++) {
            const Fighter *fighter = &match_world(match)->fighters[seat];
            const FighterKind *kind = fighter_kind(rules, fighter);
            const MoveCommand *command =
                &rules->commands[kind->first_command + rng_below(&rng, kind->command_count)];
            const bool idle = plans[seat].length <= tick;
            for (Ticks i = 0; idle && i < command_ticks(rules, command); i++)
                *track_reach(&plans[seat], tick + i) =
                    command_input(rules, command, fighter->facing, i);
            inputs[seat] = track_input(&plans[seat], tick);
        }
        match_step(match, inputs);
        if (rng_below(&rng, 12) == 0)
            ck_assert(match_reload(match, datas[match_data(match) == datas[0]], &problems));
        if (tick % 150 == 149)
            match_restart(match, match_setup(match));
    }
    ck_assert_int_gt(match_timeline(match)->contact_count, 10);
    for (Ticks position = match_length(match); position > 0; position -= 7) {
        match_seek(match, position - 1);
        const TimelineStep *step = &match_timeline(match)->steps[position - 1];
        World world = *match_world(match);
        static Events events;
        world_step(match_bout(match)->rules, &world, step->inputs, &events);
        ck_assert(world_hash(&world) == step->hash);
    }
    ReplayReport report;
    ck_assert(recorder_save(match, scratch_path("r"), &problems));
    match_free(replay_read_file(scratch_path("r"), &report, &problems));
    assert_no_problems(&problems);
    track_free(&plans[0]);
    track_free(&plans[1]);
    match_free(match);
}
