/* Two people on one keyboard, in each mode. The debug overlay shows what the sim made of it. */
#include "support/problems.h"
#include "support/scratch.h"
#include "support/test.h"
#include "terminal/session.h"
#include "json/value.h"

static const TerminalKind KINDS[] = { TERMINAL_PLAIN, TERMINAL_KITTY, TERMINAL_WIN32 };

static Session *open_fight(TerminalKind kind, const char *fighter)
{
    Session *game = SESSION(.kind = kind, .args = WORDS("play", "--debug", "--p1", fighter, "--p2",
                                                        fighter, "--record", "fight"));
    EXPECT_SCREEN(game, "PAUSED");
    EXPECT_SCREEN(game, kind == TERMINAL_PLAIN ? "tap" : "held");
    return game;
}

TEST_EACH(a_walk_carries_on_while_the_other_player_taps, COUNT_OF(KINDS))
{
    Session *game = open_fight(KINDS[row], "dragon");
    session_press(game, 'a');
    session_type(game, ".k.p.l.");
    EXPECT_MATCH(game, "P1 walk frame 3 .*P2 attack jab 2/28");
    EXPECT_MATCH(game, "buffer cross");

    session_release(game, 'a');
    session_type(game, KINDS[row] == TERMINAL_PLAIN ? "x." : ".");
    EXPECT_MATCH(game, "P1 idle .*P2 attack jab 3/28");
    session_close(game);
}

SLOW_TEST_EACH(a_block_carries_on_in_a_running_fight, COUNT_OF(KINDS))
{
    Session *game = open_fight(KINDS[row], "dragon");
    session_type(game, " ");
    session_press(game, 'j');
    for (const char *attack = "fgr"; *attack; attack++) {
        session_tap(game, (Key)*attack);
        EXPECT_MATCH(game, "P1 attack .*P2 block");
        EXPECT_MATCH(game, "P1 idle .*P2 block");
    }
    session_close(game);
}

TEST_EACH(leaving_the_window_lets_go_of_a_held_key, COUNT_OF(KINDS))
{
    Session *game = open_fight(KINDS[row], "dragon");
    ck_assert(game->emulator->modes.focus_events);
    session_press(game, 'e');
    session_type(game, "..");
    EXPECT_SCREEN(game, "P1 block");
    session_send(game, "\x1B[O\x1B[I");
    session_type(game, ".");
    EXPECT_SCREEN(game, "P1 idle");
    session_repeat(game, 'e');
    session_type(game, ".");
    EXPECT_SCREEN(game, "P1 block");
    session_close(game);
}

/* The flame charges in 45 ticks, and then lasts 50 instead of 58. */
TEST(both_tapping_players_charge_at_once)
{
    Session *game = open_fight(TERMINAL_PLAIN, "sapper");
    session_type(game, "chgl]]]]");
    EXPECT_MATCH(game, "P1 charge flame.*P2 charge flame");
    session_type(game, "c]h.");
    EXPECT_MATCH(game, "P1 attack flame 10/58.*P2 attack flame 0/50");
    session_close(game);
}

TEST(a_tapping_player_walks_again_after_a_charge_fires_by_itself)
{
    Session *game = open_fight(TERMINAL_PLAIN, "sapper");
    session_type(game, "cg]]]]]]]]]]]]]]]]a.");
    EXPECT_SCREEN(game, "tick 160");
    EXPECT_SCREEN(game, "P1 walk");
    session_close(game);
}

static int64_t number_at(const Json *root, const char *path)
{
    Problems problems = { 0 };
    int64_t number = 0;
    const Json *value = json_find(root, path);
    ck_assert_msg(value, "no %s", path);
    ck_assert(json_number(value, FIXED_ONE, INT32_MIN, INT32_MAX, &number, &problems));
    return number;
}

/* Each sapper aims with its own keys, and throws. Gives each bomb's distance from its owner. */
static void throw_bombs(const char *aiming, int64_t offsets[2])
{
    Session *game = open_fight(TERMINAL_PLAIN, "sapper");
    session_type(game, "chri.");
    session_send(game, aiming);
    session_type(game, "]]]]]]]]]]]]");
    EXPECT_MATCH(game, "P1 charge bomb.*P2 charge bomb");
    session_type(game, "ch]...");
    EXPECT_MATCH(game, "P1 attack bomb 12/60.*P2 attack bomb 12/60");
    session_send(game, "\x03");
    ck_assert_int_eq(session_wait_exit(game), 0);
    session_close(game);

    Session *trace = SESSION(.program = "sh",
                             .args = WORDS("-c", "\"$RINGSIDE\" trace fight | tail -n 1 >last"));
    ck_assert_int_eq(session_wait_exit(trace), 0);
    session_close(trace);
    Problems problems = { 0 };
    Json *last = json_parse("last", scratch_read("last"), &problems);
    assert_no_errors(&problems);
    ck_assert_int_eq(number_at(last, "entities.0.owner"), FIXED_ONE);
    offsets[0] = number_at(last, "entities.0.x") - number_at(last, "fighters.0.x");
    offsets[1] = number_at(last, "entities.1.x") - number_at(last, "fighters.1.x");
    json_free(last);
}

#define FIVE(keys) keys keys keys keys keys

TEST(both_tapping_players_aim_at_once_forwards_and_backwards)
{
    int64_t plain[2];
    int64_t aimed[2];
    throw_bombs("", plain);
    ck_assert(plain[0] > 0 && plain[1] == -plain[0]);

    throw_bombs(FIVE("aaa\x1B[C\x1B[C\x1B[C"), aimed);
    ck_assert(aimed[0] < 0 && aimed[1] == -aimed[0]);

    throw_bombs("dd\x1B[C\x1B[C", aimed);
    ck_assert_int_gt(aimed[0], plain[0]);
    ck_assert(aimed[1] < 0 && aimed[1] > plain[1]);
}

TEST(super_leaves_no_key_stuck_and_the_pad_is_not_the_arrows)
{
    Session *game = open_fight(TERMINAL_KITTY, "dragon");
    session_press(game, 'a');
    session_send(game, "\x1B[57417u");
    session_type(game, ".");
    EXPECT_MATCH(game, "P1 walk .*P2 idle");
    session_send(game, "\x1B[57444;9u\x1B[100;9u");
    session_type(game, ".");
    EXPECT_MATCH(game, "P1 idle .*P2 idle");
    session_close(game);
}

TEST(an_arrow_does_not_stick_where_held_keys_were_forced_and_no_release_comes)
{
    Session *game = SESSION(.args = WORDS("play", "--debug", "--keys", "held"));
    EXPECT_SCREEN(game, "PAUSED");
    session_tap(game, KEYS_RIGHT);
    session_type(game, ".");
    EXPECT_SCREEN(game, "P2 walk");
    session_type(game, "]]");
    EXPECT_SCREEN(game, "P2 idle");
    session_close(game);
}

TEST_EACH(alone_against_the_cpu_either_set_of_keys_plays, COUNT_OF(KINDS))
{
    Session *game = SESSION(.kind = KINDS[row],
                            .args = WORDS("play", "--debug", "--p1", "dragon", "--cpu", "2"));
    EXPECT_SCREEN(game, "PAUSED");
    session_press(game, KEYS_LEFT);
    session_type(game, ".");
    EXPECT_SCREEN(game, "P1 walk");
    session_release(game, KEYS_LEFT);
    session_type(game, "k.");
    EXPECT_SCREEN(game, "P1 attack jab");
    session_close(game);
}

TEST(a_guard_that_stays_up_shows_under_its_fighter)
{
    Session *game = open_fight(TERMINAL_PLAIN, "dragon");
    session_type(game, "\tesj");
    session_tap(game, KEYS_LEFT);
    EXPECT_MATCH(game, "low guard.+P1.*◀P2.+guard");
    session_close(game);
}
