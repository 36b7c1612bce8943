/* The ladder's file, its opponents, its score and its difficulty. */
#include "load/find.h"
#include "support/climber.h"
#include "support/frozen.h"
#include "support/problems.h"
#include "support/scratch.h"
#include "support/test.h"
#include "ui/ladder/climb.h"
#include "ui/select.h"

#include <string.h>

static Problems problems;
static Ladder ladder;

static const GameData *with_ladder(const char *text)
{
    scratch_write("mine/ladder.json", text);
    return frozen_load((DataOptions){ .folder = scratch_path("mine") });
}

static const char *sample(void)
{
    static Text text;
    ck_assert(file_read_text(SOURCE_DIR "/tests/formats/ladder-1.json", MIB, &text, &problems));
    return text_string(&text);
}

static const Rules *load(const GameData *data)
{
    ladder_load(data, &ladder, &problems);
    assert_no_problems(&problems);
    return &data->rules;
}

static void assert_is_the_sample(void)
{
    ck_assert_int_eq(ladder.rung_count, 3);
    ck_assert_int_eq(ladder.rungs[0].cpu.style, CPU_BALANCED);
    ck_assert_int_eq(ladder.rungs[0].cpu.level, 10);
    ck_assert_int_eq(ladder.rungs[1].cpu.style, CPU_COUNTER);
    ck_assert_str_eq(ladder.rungs[1].stage, "temple");
    ck_assert_str_eq(ladder_taunt(&ladder, "bull"), "Olé.");
    ck_assert_str_eq(ladder_ending(&ladder, "tiger"), "Tiger naps.");
    ck_assert_str_eq(ladder_ending(&ladder, "bull"), "Home for tea.");
}

TEST(the_sample_of_format_1_reads_as_written_and_changes_no_rules)
{
    const GameData *data = with_ladder(sample());
    load(data);
    assert_is_the_sample();
    ck_assert_uint_eq(data->rules_hash, frozen_data()->rules_hash);
}

TEST(a_ladder_as_windows_saves_it_and_in_any_case_is_the_same)
{
    Text text = { 0 };
    text_add(&text, "\xEF\xBB\xBF// mine\r\n");
    for (const char *at = sample(); *at; at++)
        *at == '\n' ? text_add(&text, " \t\r\n") : text_add_bytes(&text, at, 1);
    *strstr(text.bytes, "rungs") = 'R';
    *strstr(text.bytes, "counter") = 'C';
    *strstr(text.bytes, "temple") = 'T';
    *strstr(text.bytes, "tiger") = 'T';
    load(with_ladder(text.bytes));
    assert_is_the_sample();
    text_free(&text);
}

static const struct {
    const char *text, *problem;
} FAULTS[] = {
    { "{\"rungs\": []}", "ladder.json:1:11: error: ladder.rungs" },
    { "{\"rungs\": [{}]}", "1:12: error: ladder.rungs.0" },
    { "{\"rungs\": [{\"cpu\": \"rushdwon\"}]}", "1:20: error: ladder.rungs.0.cpu" },
    { "{\"rungs\": [{\"cpu\": 2}]}", "1:20: error: ladder.rungs.0.cpu" },
    { "{\"rungs\": [{\"cpu\": 1}], \"continue\": 1}", "did you mean \"continues\"" },
    { "{\"rungs\": [{\"cpu\": 1}], \"fighters\": {\"bull\": 1}}", "error: ladder.fighters.bull" },
    { "{\"rungs\": [{\"cpu\": 1, \"fighter\": \"bul\"}]}", "warning: ladder.rungs.0.fighter" },
    { "{\"rungs\": [{\"cpu\": 1, \"stage\": \"moon\"}]}", "the data has no stage \"moon\"" },
    { "{\"rungs\": [{\"cpu\": 1}], \"fighters\": {\"bul\": {}}}", "has no fighter \"bul\"" },
};

TEST_EACH(a_fault_in_a_ladder_is_named_with_its_place, COUNT_OF(FAULTS))
{
    ladder_load(with_ladder(FAULTS[row].text), &ladder, &problems);
    assert_problem(&problems, FAULTS[row].problem);
}

TEST(opponents_vary_by_seed_and_never_repeat_the_player_the_boss_or_each_other)
{
    const Rules *rules = load(with_ladder(sample()));
    bool met[MAX_KINDS] = { 0 };
    int count = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        const Climb climb = climb_start(&ladder, rules, "tiger", seed);
        const int32_t first = rules_find_fighter(rules, climb.opponents[0]);
        ck_assert_str_ne(climb.opponents[0], climb.opponents[1]);
        ck_assert_str_eq(climb.opponents[2], "bull");
        count += !met[first];
        met[first] = true;
    }
    int32_t roster[MAX_KINDS];
    ck_assert_int_eq(count, select_roster(rules, roster) - 2);
    ck_assert(!met[rules_find_fighter(rules, "tiger")] && !met[rules_find_fighter(rules, "bull")]);
}

/* A round that a team takes, with the player at this share of its health. */
static void end_round(Climb *climb, const Rules *rules, World *world, int32_t team, int percent,
                      int seconds)
{
    Events events = { 0 };
    events_add(&events, EVENT_ROUND_OVER, NONE, NONE)->detail = (int16_t)team;
    world->fighters[0].kind = rules_find_fighter(rules, "blade"); /* 100 health */
    world->fighters[0].hp = percent;
    world->fighters[1].team = 1;
    world->seat_count = 2;
    world->clock = seconds * TICKS_PER_SECOND + 59;
    world->wins[team]++;
    climb_watch(climb, rules, world, &events);
}

static bool play_match(Climb *climb, const Rules *rules, int32_t last_winner)
{
    World world = { 0 };
    climb_begin_match(climb);
    end_round(climb, rules, &world, 0, 100, 30);
    end_round(climb, rules, &world, 1, 0, 20);
    end_round(climb, rules, &world, last_winner, 40, 5);
    return climb_end_match(climb, &world);
}

TEST(only_won_rounds_of_won_matches_score_and_a_continue_costs_half)
{
    const Rules *rules = load(with_ladder(sample()));
    const int32_t rounds = 2 * (100 + 40) + 3 * (30 + 5) + 500;
    Climb climb = climb_start(&ladder, rules, "blade", 1);
    ck_assert(play_match(&climb, rules, 0));
    ck_assert_int_eq(climb.score, 1000 + rounds);

    ck_assert(!play_match(&climb, rules, 1));
    ck_assert_int_eq(climb.rung, 1);
    climb_continue(&climb);
    ck_assert_int_eq(climb.score, (1000 + rounds) / 2);

    ck_assert(play_match(&climb, rules, 0) && !climb_is_at_top(&climb));
    ck_assert(play_match(&climb, rules, 0) && climb_is_at_top(&climb));
    ck_assert_int_eq(climb.score, (1000 + rounds) / 2 + 2000 + 3000 + 2 * rounds + 7000);
}

TEST(a_drawn_match_is_no_win)
{
    const Rules *rules = load(with_ladder(sample()));
    Climb climb = climb_start(&ladder, rules, "blade", 1);
    ck_assert(!climb_end_match(&climb, &(World){ .seat_count = 2, .wins = { 1, 1 } }));
}

SLOW_TEST(the_shipped_ladder_rises_changes_style_and_stage_and_has_lines_for_everyone)
{
    const GameData *data = shipped_data("tournament");
    const Rules *rules = load(data);
    for (int i = 0; i < ladder.rung_count; i++) {
        const Rung *rung = &ladder.rungs[i];
        ck_assert_ptr_nonnull(backdrop_find(&data->art->backdrops, rung->stage));
        ck_assert(i == 0 ||
                  (rung->cpu.level > rung[-1].cpu.level && rung->cpu.style != rung[-1].cpu.style &&
                   strcmp(rung->stage, rung[-1].stage) != 0));
    }
    const int32_t boss = rules_find_fighter(rules, ladder.rungs[ladder.rung_count - 1].fighter);
    ck_assert(boss != NONE && !rules_is_playable(rules, boss));
    int32_t roster[MAX_KINDS];
    for (int i = select_roster(rules, roster); i-- > 0;) {
        const char *id = rules->names.fighters[roster[i]].id;
        ck_assert_msg(ladder_taunt(&ladder, id)[0] && ladder_ending(&ladder, id) != ladder.ending,
                      "%s has no lines", id);
    }
}

SLOW_TEST_EACH(a_weak_and_a_strong_bot_each_win_less_in_every_third_than_in_the_last, 2)
{
    const Rules *rules = load(shipped_data("tournament"));
    int wins[MAX_RUNGS];
    climber_wins(&ladder, rules, row ? CLIMBER_STRONG : CLIMBER_WEAK, 12, wins);
    ck_assert_int_gt(climber_third(&ladder, wins, 0), climber_third(&ladder, wins, 1));
    ck_assert_int_gt(climber_third(&ladder, wins, 1), climber_third(&ladder, wins, 2));
}
