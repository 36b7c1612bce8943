#include "load/find.h"
#include "sim/fields.h"
#include "sim/query.h"
#include "support/contest.h"
#include "support/frozen.h"
#include "support/test.h"

#include <string.h>

enum {
    SEEDS = 20,
    JAB_FRAMES = 7,
};

static const Rules *frozen_rules(void)
{
    return &frozen_data()->rules;
}

static void start_round(Bout *bout, const Rules *rules, int seed, Corner first, Corner second)
{
    contest_start(bout, rules, MODE_ROUND, (uint64_t)seed, (Corner[]){ first, second, { 0 } });
}

/* How many events of a type a seat has just caused. */
static int caused(const Bout *bout, EventType type, int seat)
{
    int count = 0;
    for (int i = 0; i < bout->events.count; i++)
        count += bout->events.list[i].type == (int)type && bout->events.list[i].by == seat;
    return count;
}

/* What happened over one round for each seed. */
typedef struct {
    int events[2][EVENT_TYPE_COUNT]; /* by the seat that caused them */
    int ticks[STATE_COUNT];          /* that the first seat spent in each state */
    int starts[MAX_STAGES];          /* of the first seat's stages */
} Totals;

static const Totals *total_rounds(const Rules *rules, Corner first, Corner second)
{
    static Totals totals;
    memset(&totals, 0, sizeof totals);
    for (int seed = 0; seed < SEEDS; seed++) {
        Bout bout;
        const Fighter *fighter = &bout.world.fighters[0];
        start_round(&bout, rules, seed, first, second);
        while (contest_step(&bout)) {
            for (int i = 0; i < bout.events.count; i++) {
                const Event *event = &bout.events.list[i];
                if (event->by != NONE)
                    totals.events[event->by][event->type]++;
            }
            totals.ticks[fighter->state]++;
            if (fighter->state == STATE_ATTACK && fighter->frame == 0)
                totals.starts[fighter->stage]++;
        }
    }
    return &totals;
}

static bool same_input(Input a, Input b)
{
    return a.held == b.held && a.pressed == b.pressed && a.aim == b.aim;
}

SLOW_TEST_EACH(even_the_top_level_does_nothing_about_a_jab_before_it_lands, 2)
{
    const int seeds = row ? 2 : SEEDS;
    int forks = 0;
    for (int seed = 0; seed < seeds; seed++) {
        Bout bout;
        start_round(&bout, frozen_rules(), seed,
                    (Corner){ "dragon", row ? "search:1" : "counter:1", 0 },
                    (Corner){ "dragon", NULL, 0 });
        while (contest_step(&bout) && bout.world.tick < 300) {
            if (bout.world.fighters[1].state != STATE_IDLE)
                continue;
            Bout quiet = bout;
            Bout jabbed = bout;
            for (int tick = 0; tick <= JAB_FRAMES; tick++) {
                jabbed.inputs[1].pressed = tick == 0 ? BUTTON_BIT(BUTTON_A1) : 0;
                contest_step(&quiet);
                contest_step(&jabbed);
                if (!same_input(quiet.inputs[0], jabbed.inputs[0]))
                    ck_abort_msg("seed %d saw a jab on frame %d", seed, tick);
            }
            forks++;
        }
    }
    ck_assert_int_gt(forks, 30 * seeds);
}

/* The share of a masher's jabs that hit cleanly, out of 100. */
static int jabs_that_hit(const Rules *rules, const char *player)
{
    const Totals *totals =
        total_rounds(rules, (Corner){ "dragon", player, 0 }, (Corner){ "dragon", "mash-a1", 0 });
    return 100 * totals->events[1][EVENT_HIT] / totals->events[1][EVENT_START];
}

TEST(a_blow_that_is_slower_than_its_reaction_seldom_lands)
{
    /* The top level reacts in 12 ticks and the bottom one in 30. */
    const Rules *rules = &frozen_data_with("timing.startup_frames.jab=22")->rules;
    ck_assert_int_lt(jabs_that_hit(rules, "1"), 30);
    ck_assert_int_gt(jabs_that_hit(rules, "0"), 50);
}

TEST(it_learns_that_an_opponent_always_attacks)
{
    Bout bout;
    start_round(&bout, frozen_rules(), 1, (Corner){ "tortoise", "1", 0 },
                (Corner){ "tortoise", "mash-a1", 0 });
    while (contest_step(&bout))
        continue;
    const Habits *habits = &bout.sources[0].memory.cpu.habits;
    const Habit *habit = &habits->in[MOMENT_LANDED];
    ck_assert_int_gt(habit->strikes, 50);
    ck_assert_int_lt(habit->guards, habit->strikes / 2);
    ck_assert_int_eq(habits_favourite(habits), 0);
}

TEST(the_top_level_punishes_an_uppercut_that_misses)
{
    int chances = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        Bout bout;
        start_round(&bout, frozen_rules(), seed, (Corner){ "dragon", "1", 0 },
                    (Corner){ "dragon", NULL, 0 });
        /* Out of the uppercut's 2.05, and a few steps from its own jab's 2.6. */
        bout.world.fighters[0].at.x = bout.world.fighters[1].at.x - 3 * FIXED_ONE;
        int hits = 0;
        bool busy = false; /* with a move or a retreat, by the time that it could see the miss */
        for (int tick = 0; tick < 37; tick++) {
            bout.inputs[1].pressed = tick == 0 ? BUTTON_BIT(BUTTON_A4) : 0;
            contest_step(&bout);
            hits += caused(&bout, EVENT_HIT, 0);
            const Fighter *cpu = &bout.world.fighters[0];
            busy |= tick <= 12 && (cpu->length > 0 || cpu->velocity.x < 0);
        }
        ck_assert_msg(busy || hits > 0, "seed %d let it go", seed);
        chances += !busy;
    }
    ck_assert_int_ge(chances, SEEDS / 2);
}

TEST(it_throws_named_sequences_and_never_a_punch_that_it_cannot_pay_for)
{
    const Totals *totals =
        total_rounds(frozen_rules(), (Corner){ "tiger", "1", 0 }, (Corner){ "tortoise", "0", 0 });
    ck_assert_int_ge(totals->events[0][EVENT_COMBO], SEEDS / 2);
    ck_assert_int_eq(totals->events[0][EVENT_TIRED] + totals->events[1][EVENT_TIRED], 0);
}

static const char *const SPECIALISTS[] = { "sapper", "wrecker", "blade" };

TEST_EACH(it_uses_every_stage_of_every_move, COUNT_OF(SPECIALISTS))
{
    const Rules *rules = frozen_rules();
    const Totals *totals =
        total_rounds(rules, (Corner){ SPECIALISTS[row], "1", 0 }, (Corner){ "tortoise", "0.7", 0 });
    const FighterKind *kind = &rules->fighters[rules_find_fighter(rules, SPECIALISTS[row])];
    for (int i = kind->first_move; i < kind->first_move + kind->move_count; i++) {
        const Move *move = &rules->moves[i];
        for (int stage = 0; stage < move->stage_count; stage++)
            ck_assert_msg(totals->starts[move->first_stage + stage] > 0, "no stage %d of %s", stage,
                          rules->names.moves[i].id);
        if (move->charged_stage_count > 0)
            ck_assert_int_gt(totals->starts[move->first_charged_stage], 0);
    }
}

TEST(it_parries_with_a_timed_guard)
{
    const Totals *totals = total_rounds(frozen_rules(), (Corner){ "blade", "1", 0 },
                                        (Corner){ "dragon", "rushdown:1", 0 });
    ck_assert_int_ge(totals->events[1][EVENT_PARRIED], SEEDS / 2);
}

TEST(it_ducks_jumps_dashes_and_blocks_against_projectiles)
{
    const Totals *totals = total_rounds(frozen_rules(), (Corner){ "dragon", "1", 0 },
                                        (Corner){ "wrecker", "footsies:1", 0 });
    ck_assert_int_gt(totals->ticks[STATE_CROUCH], 0);
    ck_assert_int_gt(totals->ticks[STATE_JUMP], 0);
    ck_assert_int_gt(totals->ticks[STATE_DASH], 0);
    ck_assert_int_gt(totals->events[1][EVENT_BLOCKED], 0);
}

/* A mine with a long fuse lies between it and a foe that stands far off. */
TEST(it_walks_up_to_a_mine_and_no_further)
{
    const Rules *rules = &frozen_data_with("fighters.sapper.projectiles.mine.piercing=false",
                                           "fighters.sapper.projectiles.mine.lifetime=600")
                              ->rules;
    int near = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        Bout bout;
        start_round(&bout, rules, seed, (Corner){ "bull", "rushdown:1", 0 },
                    (Corner){ "sapper", NULL, 0 });
        Fighter *fighters = bout.world.fighters;
        fighters[0].at.x = -5 * FIXED_ONE;
        fighters[1].at.x = 0;
        bout.inputs[1].pressed = BUTTON_BIT(BUTTON_A4);
        contest_step(&bout);
        bout.inputs[1].pressed = 0;
        fighters[1].at.x = 5 * FIXED_ONE;
        const Fixed mine = bout.world.pools[1][0].at.x;
        for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++)
            contest_step(&bout);
        near += fighters[1].projectile_count == 1 && mine - fighters[0].at.x < 3 * FIXED_ONE / 2;
    }
    ck_assert_int_ge(near, SEEDS * 2 / 3);
}

TEST(the_top_level_is_hit_by_far_fewer_shots_than_the_bottom_one)
{
    int shares[2];
    for (int top = 0; top < 2; top++) {
        const Totals *totals =
            total_rounds(frozen_rules(), (Corner){ "dragon", top ? "1" : "0", 0 },
                         (Corner){ "wrecker", "mash-a2", 0 });
        shares[top] = 100 * totals->events[1][EVENT_HIT] / totals->events[1][EVENT_SHOT];
    }
    ck_assert_int_lt(shares[1] * 3, shares[0] * 2);
}

TEST(it_attacks_less_with_a_lead_than_without_as_the_clock_runs_out)
{
    const Rules *rules = &frozen_data_with("match.round_seconds=5")->rules;
    int attacks[2] = { 0 };
    for (int run = 0; run < 4 * SEEDS; run++) {
        const int leads = run % 2;
        Bout bout;
        start_round(&bout, rules, run, (Corner){ "dragon", "1", 0 }, (Corner){ "dragon", NULL, 0 });
        bout.world.fighters[leads].hp = leads ? 70 : 5;
        while (contest_step(&bout))
            attacks[leads] += caused(&bout, EVENT_START, 0);
    }
    ck_assert_int_lt(attacks[1] * 3, attacks[0] * 2);
}

TEST(the_styles_differ_in_how_much_they_attack_and_block)
{
    const Rules *rules = frozen_rules();
    const Corner foe = { "dragon", "0.7", 0 };
    const Totals rushdown = *total_rounds(rules, (Corner){ "dragon", "rushdown:0.7", 0 }, foe);
    const Totals footsies = *total_rounds(rules, (Corner){ "dragon", "footsies:0.7", 0 }, foe);
    const Totals counter = *total_rounds(rules, (Corner){ "dragon", "counter:0.7", 0 }, foe);
    ck_assert_int_gt(rushdown.ticks[STATE_ATTACK], rushdown.ticks[STATE_BLOCK] * 2);
    ck_assert_int_gt(footsies.ticks[STATE_WALK], footsies.ticks[STATE_BLOCK]);
    ck_assert_int_gt(counter.ticks[STATE_BLOCK], counter.ticks[STATE_WALK]);
}

TEST_EACH(each_level_beats_the_one_below_it, 4)
{
    static const char *const LEVELS[] = { "0", "0.25", "0.5", "0.75", "1" };
    ck_assert_int_gt(contest_share(frozen_rules(), (Corner){ "dragon", LEVELS[row + 1], 0 },
                                   (Corner){ "dragon", LEVELS[row], 0 }, 30),
                     65);
}

TEST(the_search_bot_beats_the_default_level)
{
    ck_assert_int_ge(contest_share(frozen_rules(), (Corner){ "dragon", "search:1", 0 },
                                   (Corner){ "dragon", "0.5", 0 }, 4),
                     75);
}

static const char *const PAIRS[][2] = {
    { "dragon", "bull" }, { "sapper", "viper" }, { "wrecker", "blade" }, { "sapper", "wrecker" }
};

TEST_EACH(it_plays_the_mirror_image_from_the_other_seat, COUNT_OF(PAIRS))
{
    const Rules *rules = frozen_rules();
    const Corner first = { PAIRS[row][0], "1", 0 };
    const Corner second = { PAIRS[row][1], "0.8", 0 };
    for (int seed = 0; seed < SEEDS / 4; seed++) {
        Bout bout;
        Bout mirror;
        start_round(&bout, rules, seed, first, second);
        start_round(&mirror, rules, seed, second, first);
        for (int seat = 0; seat < 2; seat++) {
            mirror.sources[seat].memory.cpu = bout.sources[1 - seat].memory.cpu;
            mirror.sources[seat].memory.cpu.seat = seat;
        }
        while (contest_step(&bout) && contest_step(&mirror)) {
            for (int seat = 0; seat < 2; seat++) {
                if (!same_input(input_mirrored(bout.inputs[seat]), mirror.inputs[1 - seat]))
                    ck_abort_msg("seed %d differs on tick %d", seed, bout.world.tick);
            }
        }
        ck_assert_int_ne(bout.world.phase, PHASE_FIGHT);
    }
}

TEST(a_seed_settles_the_fight_and_a_copy_carries_on_alike)
{
    const Rules *rules = frozen_rules();
    Bout bouts[3];
    for (int i = 0; i < 3; i++)
        start_round(&bouts[i], rules, i / 2, (Corner){ "sapper", "0.6", 0 },
                    (Corner){ "dragon", "0.6", 0 });
    for (int tick = 0; tick < 600; tick++) {
        for (int i = 0; i < 3; i++)
            contest_step(&bouts[i]);
        if (tick == 200)
            bouts[1] = bouts[0];
    }
    ck_assert(world_hash(&bouts[0].world) == world_hash(&bouts[1].world));
    ck_assert(world_hash(&bouts[0].world) != world_hash(&bouts[2].world));
}

TEST(it_fights_on_in_a_new_world_with_other_fighters_and_other_rules)
{
    Bout before;
    start_round(&before, frozen_rules(), 1, (Corner){ "sapper", "1", 0 },
                (Corner){ "wrecker", "1", 0 });
    const Rules *rules = &frozen_data_with("fighters.sapper.moves.mine=null")->rules;
    for (int tick = 1; tick <= 600 && contest_step(&before); tick++) {
        if (tick % 25 != 0)
            continue;
        Bout after;
        start_round(&after, rules, 1, (Corner){ "sapper", "1", 0 }, (Corner){ "blade", "1", 0 });
        memcpy(after.sources, before.sources, sizeof after.sources);
        int starts[2] = { 0 };
        while (contest_step(&after) && after.world.tick < 600) {
            starts[0] += caused(&after, EVENT_START, 0);
            starts[1] += caused(&after, EVENT_START, 1);
        }
        ck_assert(starts[0] > 0 && starts[1] > 0);
    }
}

TEST(two_strong_players_beat_two_weak_ones_as_a_team)
{
    const Rules *rules = frozen_rules();
    int wins = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        Bout bout;
        contest_start(&bout, rules, MODE_ROUND, (uint64_t)seed,
                      (Corner[]){ { "dragon", "1", 1 },
                                  { "dragon", "0.2", 2 },
                                  { "wrecker", "1", 1 },
                                  { "wrecker", "0.2", 2 },
                                  { 0 } });
        while (contest_step(&bout))
            continue;
        wins += bout.world.winner == bout.world.fighters[0].team;
    }
    ck_assert_int_ge(wins, SEEDS * 3 / 4);
}

TEST_EACH(every_style_can_play_every_fighter_in_a_free_for_all, CPU_STYLE_COUNT)
{
    const Rules *rules = frozen_rules();
    const int ticks = row == CPU_SEARCH ? 60 : 600;
    for (int kind = 0; kind < rules->fighter_count; kind++) {
        if (row == CPU_BLOCKER && rules->fighters[kind].guard == GUARD_NONE)
            continue;
        Bout bout;
        contest_start(&bout, rules, MODE_ROUND, (uint64_t)kind,
                      (Corner[]){ { rules->names.fighters[kind].id, CPU_STYLE_NAMES[row], 0 },
                                  { "sapper", "1", 0 },
                                  { "wrecker", "1", 0 },
                                  { 0 } });
        Buttons used = 0;
        while (contest_step(&bout) && bout.world.tick < ticks)
            used |= bout.inputs[0].held | bout.inputs[0].pressed;
        ck_assert_msg(used != 0, "%s did nothing", rules->names.fighters[kind].id);
    }
}
