/* Terminals of every kind, and what people do to them. */
#include "support/test.h"
#include "terminal/session.h"

#include <poll.h>

#define READY "Try your keys"

static const struct {
    const char *setting, *shown;
    bool colour;
} TERMS[] = {
    { "TERM=xterm-256color", "256 colours", true },
    { "TERM=xterm", "8 colours", true },
    { "TERM=screen", "8 colours", true },
    { "TERM=linux", "8 colours", true },
    { "TERM=vt100", " 0 colours", false },
    { "NO_COLOR=1", " 0 colours", false },
    { "NO_COLOR=", "256 colours", true },
    { "TERM=brand-new", "TERM=brand-new is unknown here; using xterm-256color", true },
    { "TERM=dumb", "TERM=dumb cannot draw; using vt100", false },
    { "TERM=", "TERM is not set", true },
    { "TERM", "TERM is not set", true },
};

TEST_EACH(it_draws_and_reads_keys_under_any_term, COUNT_OF(TERMS))
{
    Session *game = SESSION(.args = WORDS("keys"), .env = WORDS(TERMS[row].setting));
    EXPECT_SCREEN(game, TERMS[row].shown);
    session_tap(game, KEYS_DOWN);
    EXPECT_MATCH(game, "^  right +\\[ +D +\\] +→ ");
    ck_assert((emulator_coloured_cells(game->emulator) > 0) == TERMS[row].colour);
    session_tap(game, KEYS_ESCAPE);
    ck_assert_int_eq(session_wait_exit(game), 0);
    EXPECT_THAT(game, session_is_restored(game));
    session_close(game);
}

SLOW_TEST(a_truly_dumb_terminal_is_told_why_it_will_not_do)
{
    Session *game =
        SESSION(.args = WORDS("keys"), .env = WORDS("TERM=dumb"), .kind = TERMINAL_MUTE);
    EXPECT_SCREEN(game, "cannot move its cursor");
    ck_assert_int_eq(session_wait_exit(game), 1);
    EXPECT_THAT(game, session_is_restored(game));
    session_close(game);
}

TEST_EACH(a_light_theme_is_noticed, 2)
{
    Session *game = SESSION(.args = WORDS("keys"), .light = row);
    EXPECT_SCREEN(game, READY);
    ck_assert(session_shows(game, "on light") == row);
    session_close(game);
}

static const struct {
    const char *setting;
    bool unicode;
} LOCALES[] = {
    { "LC_CTYPE=UTF-8", true },         { "LANG=xx_XX.UTF-8", true }, { "LC_ALL=xx_XX.utf8", true },
    { "LANG=xx_XX.ISO-8859-1", false }, { "LANG=C", false },
};

TEST_EACH(a_locale_that_names_utf8_need_not_be_installed, COUNT_OF(LOCALES))
{
    Session *game = SESSION(.args = WORDS("keys"),
                            .env = WORDS("LC_ALL", "LC_CTYPE", "LANG", LOCALES[row].setting));
    EXPECT_SCREEN(game, READY);
    ck_assert(game->emulator->saw_non_ascii == LOCALES[row].unicode);
    session_close(game);
}

TEST(ctrl_s_freezes_nothing)
{
    Session *game = SESSION(.args = WORDS("keys"));
    EXPECT_SCREEN(game, READY);
    session_send(game, "\x13z");
    EXPECT_SCREEN(game, "press z");
    session_close(game);
}

TEST(a_paste_of_any_length_is_ignored)
{
    Session *game = SESSION(.args = WORDS("keys"));
    EXPECT_SCREEN(game, READY);
    ck_assert(game->emulator->modes.bracketed_paste);
    session_send(game, "\x1B[200~");
    for (int i = 0; i < 2000; i++)
        session_send(game, "dddd\x03\x1B\r");
    session_send(game, "\x1B[201~z");
    EXPECT_SCREEN(game, "press z");
    EXPECT_THAT(game, !session_shows(game, "press d"));
    session_close(game);
}

TEST(a_sequence_that_arrives_in_pieces_is_one_key)
{
    Session *game = SESSION(.args = WORDS("keys"), .kind = TERMINAL_KITTY);
    EXPECT_SCREEN(game, READY);
    for (const char *const *piece = WORDS("\x1B", "[10", "74::", "100u"); *piece; piece++) {
        session_send(game, *piece);
        poll(NULL, 0, 2 * DECODER_ESCAPE_MS); /* unread, so that no answer comes in between */
    }
    EXPECT_SCREEN(game, "press d");
    session_close(game);
}

TEST(a_terminal_with_the_protocol_but_no_releases_gets_tap_keys_and_is_told)
{
    Session *game = SESSION(.args = WORDS("keys"), .kind = TERMINAL_PART_KITTY);
    EXPECT_SCREEN(game, "TAP KEYS");
    EXPECT_SCREEN(game, "without its key releases");
    ck_assert_int_eq(game->emulator->modes.kitty_depth[1], 0);
    session_close(game);
}

/* Russian, with and without Ctrl; Greek; Thai; and a German keyboard's o with an umlaut. */
static const char *const UNPLACED[] = { "\x1B[1092u", "\x1B[1089;5u", "\x1B[945u", "\x1B[3615u",
                                        "\x1B[246u" };

TEST_EACH(a_letter_with_no_physical_key_ends_held_mode_so_that_ctrl_c_works, COUNT_OF(UNPLACED))
{
    Session *game = SESSION(.args = WORDS("keys"), .kind = TERMINAL_KITTY);
    EXPECT_SCREEN(game, "HELD KEYS");
    session_send(game, UNPLACED[row]);
    EXPECT_SCREEN(game, "TAP KEYS");
    EXPECT_SCREEN(game, "where your layout's keys are");
    ck_assert_int_eq(emulator_protocol(game->emulator), PROTOCOL_PLAIN);
    session_send(game, "\x03");
    ck_assert_int_eq(session_wait_exit(game), 0);
    EXPECT_THAT(game, session_is_restored(game));
    session_close(game);
}

TEST_EACH(frames_are_synchronized_only_where_the_terminal_offers_it, 2)
{
    Session *game = SESSION(.args = WORDS("keys"), .kind = row ? TERMINAL_KITTY : TERMINAL_PLAIN);
    EXPECT_SCREEN(game, READY);
    session_tap(game, 'z');
    EXPECT_SCREEN(game, "press z");
    ck_assert((game->emulator->whole_frames > 0) == row);
    session_close(game);
}
