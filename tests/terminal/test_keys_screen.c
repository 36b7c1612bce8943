#include "support/scratch.h"
#include "support/test.h"
#include "terminal/session.h"

#include <string.h>

#define KEYS_FILE ".config/ringside/keys.json"

static const TerminalKind KINDS[] = { TERMINAL_PLAIN, TERMINAL_KITTY, TERMINAL_WIN32 };

static Session *open_keys(TerminalKind kind)
{
    Session *game = SESSION(.args = WORDS("keys"), .kind = kind);
    EXPECT_SCREEN(game, "Try your keys");
    return game;
}

TEST_EACH(the_mode_follows_what_the_terminal_offers, COUNT_OF(KINDS))
{
    static const char *const PROTOCOLS[] = { "plain keys", "kitty keys", "win32 keys" };
    Session *game = open_keys(KINDS[row]);
    EXPECT_SCREEN(game, PROTOCOLS[row]);
    EXPECT_SCREEN(game, KINDS[row] == TERMINAL_PLAIN ? "TAP KEYS" : "HELD KEYS");
    session_tap(game, 'd');
    EXPECT_SCREEN(game, KINDS[row] == TERMINAL_PLAIN ? "press d" : "release d");
    session_close(game);
}

TEST(either_mode_can_be_forced)
{
    Session *game = SESSION(.args = WORDS("keys", "--keys", "latched"), .kind = TERMINAL_KITTY);
    EXPECT_SCREEN(game, "LATCHED KEYS");
    ck_assert_int_eq(emulator_protocol(game->emulator), PROTOCOL_PLAIN);
    session_close(game);

    game = SESSION(.args = WORDS("keys", "--keys", "held"));
    EXPECT_SCREEN(game, "HELD KEYS");
    EXPECT_SCREEN(game, "did not offer key releases");
    session_close(game);
}

TEST_EACH(a_taken_key_is_swapped_and_the_change_outlives_the_program, COUNT_OF(KINDS))
{
    Session *game = open_keys(KINDS[row]);
    session_type(game, "\r5");
    EXPECT_SCREEN(game, "5 is reserved");
    session_type(game, "K");
    EXPECT_SCREEN(game, "K was P2's attack 1, which now has A");
    session_tap(game, KEYS_ESCAPE);
    ck_assert_int_eq(session_wait_exit(game), 0);
    session_close(game);

    game = open_keys(KINDS[row]);
    EXPECT_MATCH(game, "left +\\[ +K +\\]");
    EXPECT_MATCH(game, "attack 1 +F +A ");
    session_type(game, "0\r");
    EXPECT_SCREEN(game, "The default keys are back");
    ck_assert(strstr(scratch_read(KEYS_FILE), "\"left\": \"a\""));
    session_close(game);
}

TEST(a_third_player_is_bound_in_turn_and_a_repeat_answers_once)
{
    Session *game = open_keys(TERMINAL_PLAIN);
    session_tap(game, KEYS_RIGHT);
    session_tap(game, KEYS_RIGHT);
    session_type(game, "\tzzzzy\r;");
    EXPECT_SCREEN(game, "Press a key for P3's block");
    ck_assert(strstr(scratch_read(KEYS_FILE),
                     "\"p3\": {\n    \"left\": \"z\",\n    \"right\": "
                     "\"y\",\n    \"up\": \"none\",\n    \"down\": \";\""));
    session_close(game);
}

TEST(a_broken_keys_file_is_shown_and_the_defaults_work)
{
    scratch_write(KEYS_FILE, "{ \"p1\": { \"left\": \"lft\" } }");
    Session *game = open_keys(TERMINAL_PLAIN);
    EXPECT_SCREEN(game, "keys.json:1:");
    EXPECT_MATCH(game, "left +\\[ +A +\\]");
    session_close(game);
}

TEST(the_latched_setting_replaces_tap_mode_and_the_flag_overrides_it)
{
    scratch_write(".config/ringside/settings.json", "{\"format\": 1, \"latched\": true}");
    Session *game = SESSION(.args = WORDS("keys"));
    EXPECT_SCREEN(game, "LATCHED KEYS");
    session_close(game);

    game = SESSION(.args = WORDS("keys"), .kind = TERMINAL_KITTY);
    EXPECT_SCREEN(game, "HELD KEYS");
    session_close(game);

    game = SESSION(.args = WORDS("keys", "--keys", "tap"), .kind = TERMINAL_KITTY);
    EXPECT_SCREEN(game, "TAP KEYS");
    session_close(game);
}
