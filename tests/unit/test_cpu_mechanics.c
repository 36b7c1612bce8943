/* The CPU with a fighter that uses every mechanic, against opponents who each do one thing. */
#include "load/find.h"
#include "sim/command.h"
#include "support/contest.h"
#include "support/frozen.h"
#include "support/test.h"

#include <string.h>

enum {
    SEEDS = 6,
    ROUND_TICKS = 1500,
    CPU = 0,
    FOE = 1,
};

/* An opponent walks to a distance, and there does one move whenever it can, or holds buttons. */
typedef struct {
    double distance;
    const char *move;
    Buttons held;
    bool jumps; /* forward, and does the move on the way down */
} Routine;

typedef struct {
    int events[2][EVENT_TYPE_COUNT]; /* by the seat that caused them */
    int starts[MAX_MOVES_PER_FIGHTER];
    int anti_airs;
    int juggles;
    int limb_hits; /* on a missed move, from where its owner's body is out of reach */
    int reversals;
    int unsafe_cancels[2]; /* into the uppercut or the super: after a block, and after a hit */
    int wins;
} Tally;

static const Rules *rules;

/* The command grab is left out: it is so strong that little else would be seen. */
static void use_rules(void)
{
    rules = &mechanics_data_with("fighters.master.moves.piledriver=null", "fighters.master.hp=400")
                 ->rules;
}

static int32_t move_of(const Fighter *fighter, const char *id)
{
    return rules_find_move(rules, fighter->kind, id);
}

static int starts_of(const Tally *tally, const char *id)
{
    const int32_t kind = rules_find_fighter(rules, "master");
    return tally->starts[rules_find_move(rules, kind, id) - rules->fighters[kind].first_move];
}

static Input routine_input(const Routine *routine, const World *world)
{
    const Fighter *foe = &world->fighters[FOE];
    const Fixed off =
        int_abs(foe->at.x - world->fighters[CPU].at.x) - (Fixed)(routine->distance * FIXED_ONE);
    const Buttons ahead = direction_buttons(NEUTRAL + 1, foe->facing);
    const bool free = fighter_ticks_until_free(foe) == 1;
    if (foe->airborne ? foe->velocity.y < -FIXED_ONE / 10 : free && off <= 0 && !routine->jumps) {
        if (!routine->move)
            return (Input){ .held = routine->held };
        const MoveCommand *command =
            move_command(rules, move_of(foe, routine->move), foe->airborne);
        return command ? command_input(rules, command, foe->facing, 0) : (Input){ 0 };
    }
    if (!free)
        return (Input){ .held = routine->held };
    return (Input){ .held = ahead,
                    .pressed =
                        routine->jumps && off <= 0 && !foe->airborne ? BUTTON_BIT(BUTTON_UP) : 0 };
}

static void tally_event(Tally *tally, const Event *event, const Fighter before[2],
                        const World *world)
{
    const Fighter *cpu = &world->fighters[CPU];
    if (event->by != NONE)
        tally->events[event->by][event->type]++;
    if (event->by != CPU)
        return;
    const bool uppercut = event->move == move_of(cpu, "rising_fist");
    if (event->type == EVENT_START) {
        tally->starts[event->move - fighter_kind(rules, cpu)->first_move]++;
        tally->reversals += uppercut && before[CPU].state == STATE_RISE;
    }
    if (event->type == EVENT_CANCEL && before[CPU].contact &&
        (uppercut || rules->moves[event->move].cost > 0))
        tally->unsafe_cancels[before[CPU].landed]++;
    if (event->type != EVENT_HIT || event->flags & HIT_PROJECTILE)
        return;
    tally->juggles += (event->flags & HIT_JUGGLE) != 0;
    tally->anti_airs += before[FOE].airborne && !fighter_is_reeling(&before[FOE]) && !cpu->airborne;
    tally->limb_hits += before[FOE].state == STATE_ATTACK &&
                        before[FOE].frame > before[FOE].last_active &&
                        int_abs(event->at.x - before[FOE].at.x) > FIXED_ONE;
}

/* With no routine, the opponent is a CPU too. */
static const Tally *play(const char *own, const char *player, const char *other,
                         const Routine *routine, Ticks ticks)
{
    static Tally tally;
    static Bout bout;
    memset(&tally, 0, sizeof tally);
    for (int seed = 0; seed < SEEDS; seed++) {
        contest_start(
            &bout, rules, MODE_ROUND, (uint64_t)seed,
            (Corner[]){ { own, player, 0 }, { other, routine ? NULL : "0.7", 0 }, { 0 } });
        for (bool goes_on = true; goes_on && bout.world.tick < ticks;) {
            const Fighter before[2] = { bout.world.fighters[CPU], bout.world.fighters[FOE] };
            if (routine)
                bout.inputs[FOE] = routine_input(routine, &bout.world);
            goes_on = contest_step(&bout);
            for (int i = 0; i < bout.events.count; i++)
                tally_event(&tally, &bout.events.list[i], before, &bout.world);
        }
        tally.wins += bout.world.phase != PHASE_FIGHT && bout.world.winner == CPU;
    }
    return &tally;
}

static const Tally *against(const char *player, Routine routine)
{
    return play("master", player, "master", &routine, ROUND_TICKS);
}

/* Of the opponent's blows that touched it, out of 100. */
static int blocked_share(const Tally *tally)
{
    const int *events = tally->events[FOE];
    ck_assert_int_ge(events[EVENT_BLOCKED] + events[EVENT_HIT], SEEDS);
    return 100 * events[EVENT_BLOCKED] / (events[EVENT_BLOCKED] + events[EVENT_HIT]);
}

SLOW_TEST(it_enters_motions_charges_releases_and_follow_ups)
{
    static const char *const MOVES[] = { "fireball", "rising_fist", "shoulder", "rekka_2",
                                         "super",    "jump_kick",   "throw",    "low_kick",
                                         "elbow",    "hop_back",    "haymaker" };
    rules = &mechanics_data_with("fighters.master.moves.piledriver=null", "fighters.master.hp=4000",
                                 "match.round_seconds=0",
                                 "fighters.master.moves.haymaker.table.startup=9")
                 ->rules;
    const Tally *tally = play("master", "1", "master", NULL, 8 * ROUND_TICKS);
    for (int i = 0; i < COUNT_OF(MOVES); i++)
        ck_assert_msg(starts_of(tally, MOVES[i]) > 0, "no %s", MOVES[i]);
    ck_assert_int_gt(tally->juggles, 0);
    ck_assert_int_gt(tally->reversals, 0);
    /* It confirms: what is unsafe on block follows hits, and hardly ever blocks. */
    ck_assert_int_gt(tally->unsafe_cancels[true], 10 * (1 + tally->unsafe_cancels[false]));
}

SLOW_TEST_EACH(it_guards_low_or_high_as_it_must_and_a_beginner_does_not, 2)
{
    /* Or the chop would be interrupted, and never need guarding. */
    rules = &mechanics_data_with("fighters.master.moves.chop.table.invincible=[1,21]")->rules;
    const Routine routine = { 2.3, row ? "chop" : "low_kick", 0, false };
    const int top = blocked_share(against("blocker", routine));
    ck_assert_int_ge(top, 70);
    ck_assert_int_le(blocked_share(against("counter:0", routine)), top - 25);
}

SLOW_TEST_EACH(it_opens_up_a_guard_that_never_moves, 2)
{
    use_rules();
    const Buttons guard = BUTTON_BIT(BUTTON_BLOCK) | (row ? BUTTON_BIT(BUTTON_DOWN) : 0);
    const Tally *tally = against("1", (Routine){ 20, NULL, guard, false });
    ck_assert_int_ge(tally->events[CPU][EVENT_GRAB], row ? SEEDS : 1);
    /* Of the two, it prefers the one that beats this guard. */
    const int lows = starts_of(tally, "low_kick") + starts_of(tally, "sweep");
    if (row)
        ck_assert_int_lt(lows, tally->events[CPU][EVENT_GRAB]);
    else
        ck_assert_int_gt(lows, starts_of(tally, "chop"));
}

SLOW_TEST(the_top_level_breaks_some_throws_and_the_bottom_one_none)
{
    use_rules();
    const Routine routine = { 1.5, "throw", 0, false };
    const int *events = against("blocker", routine)->events[FOE];
    ck_assert_int_gt(events[EVENT_THROW_BREAK] * 5, events[EVENT_GRAB]);
    ck_assert_int_lt(events[EVENT_THROW_BREAK] * 5, events[EVENT_GRAB] * 4);
    events = against("counter:0", routine)->events[FOE];
    ck_assert_int_ge(events[EVENT_GRAB], SEEDS);
    ck_assert_int_lt(events[EVENT_THROW_BREAK] * 10, events[EVENT_GRAB]);
}

SLOW_TEST(it_knocks_a_jumper_out_of_the_air)
{
    use_rules();
    const Tally *tally = against("1", (Routine){ 3.5, "jump_kick", 0, true });
    ck_assert_int_gt(tally->anti_airs, 2 * tally->events[FOE][EVENT_HIT]);
    ck_assert_int_ge(tally->anti_airs, 3 * SEEDS);
}

SLOW_TEST(it_hits_a_limb_that_missed)
{
    use_rules();
    ck_assert_int_ge(against("footsies:1", (Routine){ 4.4, "long_kick", 0, false })->limb_hits,
                     SEEDS);
}

SLOW_TEST(it_does_nothing_about_a_move_or_a_press_before_it_could_see_it)
{
    static const char *const MOVES[] = { "chop", "long_kick", "sweep", "launcher", "catch" };
    static Bout bouts[3];
    enum {
        REACTION = 12
    };
    use_rules();
    int forks = 0;
    contest_start(&bouts[0], rules, MODE_TRAINING, 1,
                  (Corner[]){ { "master", "1", 0 }, { "master", NULL, 0 }, { 0 } });
    while (contest_step(&bouts[0]) && bouts[0].world.tick < 4000) {
        Fighter *foe = &bouts[0].world.fighters[FOE];
        foe->hp = fighter_kind(rules, foe)->hp;
        if (foe->state != STATE_IDLE && foe->state != STATE_HIT)
            continue;
        bouts[1] = bouts[2] = bouts[0];
        const MoveCommand *command =
            move_command(rules, move_of(foe, MOVES[forks++ % COUNT_OF(MOVES)]), false);
        bouts[2].inputs[FOE] = command_input(rules, command, foe->facing, 0);
        /* Until one of them touches the other, or it could have seen the move. */
        for (int tick = 0, touched = 0; tick <= REACTION && !touched; tick++) {
            for (int i = 1; i <= 2; i++) {
                contest_step(&bouts[i]);
                bouts[i].inputs[FOE] = (Input){ 0 };
                for (int k = 0; k < bouts[i].events.count; k++)
                    touched |= bouts[i].events.list[k].to != NONE;
            }
            if (memcmp(&bouts[1].inputs[CPU], &bouts[2].inputs[CPU], sizeof(Input)) != 0)
                ck_abort_msg("it saw a move of tick %d after %d", bouts[0].world.tick, tick);
        }
    }
    ck_assert_int_gt(forks, 200);
}

SLOW_TEST_EACH(one_move_from_one_distance_does_not_beat_the_top_level, 3)
{
    static const Routine ROUTINES[] = { { 2.9, "flame", 0, false },
                                        { 2.5, "chain", 0, false },
                                        { 3.1, "big_boom", 0, false } };
    rules = &frozen_load((DataOptions){ .rules = "tournament" })->rules;
    ck_assert_int_gt(play("dragon", "1", "sapper", &ROUTINES[row], 4 * ROUND_TICKS)->wins,
                     SEEDS / 2);
}
