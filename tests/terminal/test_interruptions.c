/* What happens to a running fight when its terminal is stopped, shrunk or slowed. */
#include "support/test.h"
#include "terminal/session.h"

#include <poll.h>

enum {
    SLOW_RATE = 1500,
    SLOW_SECONDS = 4,
};

static const TerminalKind KINDS[] = { TERMINAL_PLAIN, TERMINAL_KITTY };

TEST_EACH(ctrl_z_gives_a_usable_shell_and_fg_a_paused_game, COUNT_OF(KINDS))
{
    Session *shell = SESSION(.program = "sh", .args = WORDS("-i"), .kind = KINDS[row],
                             .env = WORDS("PS1=ready>", "ENV"));
    session_type(shell, "\"$RINGSIDE\" play\r");
    EXPECT_SCREEN(shell, "Round 1");
    session_send(shell, KINDS[row] == TERMINAL_KITTY ? "\x1B[122;5u" : "\x1A");
    EXPECT_SCREEN(shell, "Stopped");
    EXPECT_THAT(shell, session_is_restored(shell));
    session_type(shell, "echo $((6 * 7))\r");
    EXPECT_MATCH(shell, "(^|>)42 ");

    session_type(shell, "fg\r");
    EXPECT_SCREEN(shell, "Resume");
    ck_assert((emulator_protocol(shell->emulator) == PROTOCOL_KITTY) ==
              (KINDS[row] == TERMINAL_KITTY));
    session_tap(shell, KEYS_DOWN);
    session_type(shell, "\r");
    EXPECT_SCREEN(shell, "P1 idle");
    session_type(shell, "]]]]]]]]]]]]f.");
    EXPECT_SCREEN(shell, "P1 attack jab");
    session_send(shell, "\x03");
    EXPECT_MATCH(shell, "^ready> *$");
    EXPECT_THAT(shell, session_is_restored(shell));
    session_close(shell);
}

TEST(ctrl_z_with_no_shell_to_return_to_only_pauses)
{
    Session *game = SESSION(.args = WORDS("play"));
    EXPECT_SCREEN(game, "Round 1");
    session_send(game, "\x1A");
    EXPECT_SCREEN(game, "Resume");
    session_close(game);
}

TEST(shrinking_to_one_cell_and_back_pauses_and_redraws)
{
    Session *game = SESSION(.args = WORDS("play"));
    EXPECT_SCREEN(game, "Round 1");
    session_resize(game, 40, 10);
    EXPECT_SCREEN(game, "too small");
    session_resize(game, 1, 1);
    session_run_for(game, 100);
    session_resize(game, 240, 70);
    EXPECT_SCREEN(game, "Resume");
    EXPECT_MATCH(game, "^.{110,}Round 1");
    session_close(game);
}

TEST(a_row_lost_to_tmux_is_explained)
{
    Session *game = SESSION(.args = WORDS("play"), .env = WORDS("TMUX=1"), .height = 23);
    EXPECT_SCREEN(game, "set status off");
    session_resize(game, 60, 23);
    EXPECT_SCREEN(game, "60x23");
    EXPECT_THAT(game, !session_shows(game, "status"));
    session_resize(game, 80, 24);
    EXPECT_SCREEN(game, "Round 1");
    session_close(game);
}

TEST(a_lone_escape_opens_the_menu)
{
    Session *game = SESSION(.args = WORDS("play"));
    EXPECT_SCREEN(game, "Round 1");
    session_send(game, "\x1B");
    EXPECT_SCREEN(game, "Resume");
    session_close(game);
}

TEST(the_c_locale_gets_pure_ascii)
{
    Session *game = SESSION(.args = WORDS("play", "--p1", "sapper"), .env = WORDS("LC_ALL=C"));
    EXPECT_SCREEN(game, "Round 1");
    session_send(game, "\x1B");
    EXPECT_SCREEN(game, "Resume");
    ck_assert(!game->emulator->saw_non_ascii);
    session_close(game);
}

static Session *open_running_fight(TerminalKind kind)
{
    Session *game =
        SESSION(.kind = kind, .args = WORDS("play", "--debug", "--cpu", "1:1", "--cpu", "2:1"));
    EXPECT_SCREEN(game, "PAUSED");
    session_type(game, " ");
    EXPECT_SCREEN(game, "RUNNING");
    return game;
}

/* The tick's bound is loose. It tells a sim that ran from one that waited, on any machine. */
static void expect_paused_after_seconds(Session *game, int seconds)
{
    session_type(game, " ");
    EXPECT_MATCH(game, "PAUSED +tick [0-9]+ ");
    ck_assert_int_ge(session_number_after(game, "tick "), seconds * TICKS_PER_SECOND / 2);
}

SLOW_TEST(a_slow_link_drops_frames_and_builds_no_lag)
{
    Session *game = open_running_fight(TERMINAL_PLAIN);
    game->bytes_per_second = SLOW_RATE;
    const int frames = game->emulator->frames;
    session_run_for(game, SLOW_SECONDS * 1000);
    ck_assert_int_lt(game->emulator->frames - frames, SLOW_SECONDS * TICKS_PER_SECOND / 2);

    /* Only the few frames that are owed stand between a key and its picture. */
    const int owed_from = game->emulator->frames;
    expect_paused_after_seconds(game, SLOW_SECONDS);
    ck_assert_int_le(game->emulator->frames - owed_from, 12);
    session_close(game);
}

SLOW_TEST(a_mute_terminal_that_stops_reading_does_not_hold_up_the_sim)
{
    Session *game = open_running_fight(TERMINAL_MUTE);
    for (int tick = 0; tick < SLOW_SECONDS * TICKS_PER_SECOND; tick++) {
        session_send(game, "\f"); /* a full redraw each time, to fill the pty */
        poll(NULL, 0, 1000 / TICKS_PER_SECOND + 1);
    }
    expect_paused_after_seconds(game, SLOW_SECONDS);
    session_close(game);
}
