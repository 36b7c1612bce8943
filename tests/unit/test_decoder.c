#include "base/rng.h"
#include "support/test.h"
#include "term/decoder.h"

#include <string.h>

#define CSI "\x1B["

static Decoder decoder;
static Micros now = MICROS_PER_SECOND;

static void feed(const char *bytes)
{
    decoder_feed(&decoder, bytes, strlen(bytes), now);
}

static TermReport next_report(void)
{
    TermReport report;
    ck_assert(decoder_next(&decoder, now, &report));
    return report;
}

static TermEvent next_event(void)
{
    const TermReport report = next_report();
    ck_assert_int_eq(report.type, REPORT_EVENT);
    return report.event;
}

static bool is_quiet(void)
{
    TermReport report;
    return !decoder_next(&decoder, now, &report);
}

static const struct {
    const char *bytes;
    KeyProtocol protocol;
    TermEventType type;
    Key key;
    Key typed;
} KEYS[] = {
    { "d", PROTOCOL_PLAIN, TERM_KEY_PRESS, 'd', 'd' },
    { "D", PROTOCOL_PLAIN, TERM_KEY_PRESS, 'd', 'D' },
    { "В", PROTOCOL_PLAIN, TERM_KEY_PRESS, L'в', L'В' },
    { "\r", PROTOCOL_PLAIN, TERM_KEY_PRESS, KEYS_ENTER, KEYS_ENTER },
    { "\x7F", PROTOCOL_PLAIN, TERM_KEY_PRESS, KEYS_BACKSPACE, KEYS_BACKSPACE },
    { "\x13", PROTOCOL_PLAIN, TERM_KEY_PRESS, 's', KEYS_NONE },
    { CSI "D", PROTOCOL_PLAIN, TERM_KEY_PRESS, KEYS_LEFT, KEYS_LEFT },
    { "\x1BOA", PROTOCOL_PLAIN, TERM_KEY_PRESS, KEYS_UP, KEYS_UP },
    { CSI "6~", PROTOCOL_PLAIN, TERM_KEY_PRESS, KEYS_PAGE_DOWN, KEYS_PAGE_DOWN },
    { CSI "24~", PROTOCOL_PLAIN, TERM_KEY_PRESS, KEYS_F12, KEYS_F12 },
    { CSI "[B", PROTOCOL_PLAIN, TERM_KEY_PRESS, KEYS_F1 + 1, KEYS_F1 + 1 },
    { CSI "100u", PROTOCOL_KITTY, TERM_KEY_PRESS, 'd', 'd' },
    { CSI "100;1:2u", PROTOCOL_KITTY, TERM_KEY_REPEAT, 'd', 'd' },
    { CSI "100;1:3u", PROTOCOL_KITTY, TERM_KEY_RELEASE, 'd', KEYS_NONE },
    { CSI "1;1:3D", PROTOCOL_KITTY, TERM_KEY_RELEASE, KEYS_LEFT, KEYS_NONE },
    { CSI "100;65u", PROTOCOL_KITTY, TERM_KEY_PRESS, 'd', 'D' },
    { CSI "100;129:2u", PROTOCOL_KITTY, TERM_KEY_REPEAT, 'd', 'd' },
    { CSI "1074::100u", PROTOCOL_KITTY, TERM_KEY_PRESS, 'd', 'd' },
    { CSI "122::119u", PROTOCOL_KITTY, TERM_KEY_PRESS, 'w', 'z' },
    { CSI "47:63;2u", PROTOCOL_KITTY, TERM_KEY_PRESS, '/', '?' },
    { CSI "27u", PROTOCOL_KITTY, TERM_KEY_PRESS, KEYS_ESCAPE, KEYS_ESCAPE },
    { CSI "57403;129u", PROTOCOL_KITTY, TERM_KEY_PRESS, KEYS_PAD_0 + 4, '4' },
    { CSI "65;30;97;1_", PROTOCOL_WIN32, TERM_KEY_PRESS, 'a', 'a' },
    { CSI "65;0;1092;1_", PROTOCOL_WIN32, TERM_KEY_PRESS, 'a', 'a' },
    { CSI "65;0;0_", PROTOCOL_WIN32, TERM_KEY_RELEASE, 'a', KEYS_NONE },
    { CSI "190;0;46;1_", PROTOCOL_WIN32, TERM_KEY_PRESS, '.', '.' },
    { CSI "57417u", PROTOCOL_KITTY, TERM_KEY_PRESS, KEYS_PAD_0 + 4, KEYS_PAD_0 + 4 },
    { CSI "100;9u", PROTOCOL_KITTY, TERM_KEY_PRESS, 'd', KEYS_NONE },
    { CSI "65;30;97_", PROTOCOL_WIN32, TERM_KEY_RELEASE, 'a', KEYS_NONE },
    { CSI "90;17;122;1;0;1_", PROTOCOL_WIN32, TERM_KEY_PRESS, 'w', 'z' },
    { CSI "37;75;0;1;256;1_", PROTOCOL_WIN32, TERM_KEY_PRESS, KEYS_LEFT, KEYS_LEFT },
    { CSI "56;9;91;1;9;1_", PROTOCOL_WIN32, TERM_KEY_PRESS, '8', '[' },
};

TEST_EACH(a_key_decodes_alike_wherever_it_is_split, COUNT_OF(KEYS))
{
    const char *bytes = KEYS[row].bytes;
    for (size_t split = 0; split < strlen(bytes); split++) {
        decoder = (Decoder){ .protocol = KEYS[row].protocol };
        decoder_feed(&decoder, bytes, split, now);
        now += MILLISECONDS(DECODER_ESCAPE_MS - 1);
        ck_assert(is_quiet());
        feed(bytes + split);
        const TermEvent event = next_event();
        ck_assert_int_eq(event.type, KEYS[row].type);
        ck_assert_uint_eq(event.key, KEYS[row].key);
        ck_assert_uint_eq(key_typed(&event), KEYS[row].typed);
        ck_assert(event.no_release == (KEYS[row].protocol == PROTOCOL_PLAIN));
        ck_assert(is_quiet());
    }
}

static const char *const CTRL_C[] = {
    "\x03",        CSI "99;5u",        CSI "1089::99;5u", CSI "99::105;5u",
    CSI "99;197u", CSI "67;46;3;1;8_", CSI "67;0;3;1;8_", CSI "12;\x03",
};

TEST_EACH(ctrl_c_is_known_in_every_form, COUNT_OF(CTRL_C))
{
    feed(CTRL_C[row]);
    const TermEvent event = next_event();
    ck_assert(key_is_ctrl(&event, 'c'));
}

static const struct {
    const char *bytes;
    ReportType type;
} ANSWERS[] = {
    { CSI "0n", REPORT_STATUS },
    { CSI "?62;4c", REPORT_ATTRIBUTES },
    { CSI "?15u", REPORT_HAS_KITTY_KEYS },
    { CSI "?11u", REPORT_HAS_KITTY_KEYS },
    { CSI "?0u", REPORT_HAS_SOME_KITTY_KEYS },
    { CSI "?1u", REPORT_HAS_SOME_KITTY_KEYS },
    { CSI "?7u", REPORT_HAS_SOME_KITTY_KEYS },
    { CSI "?9001;2$y", REPORT_HAS_WIN32_KEYS },
    { "\x1B]11;rgb:fdfd/f6f6/e3e3\x1B\\", REPORT_LIGHT_BACKGROUND },
    { "\x1B]11;rgb:ff/ff/ff\a", REPORT_LIGHT_BACKGROUND },
};

TEST_EACH(answers_are_not_keys, COUNT_OF(ANSWERS))
{
    feed(ANSWERS[row].bytes);
    ck_assert_int_eq(next_report().type, ANSWERS[row].type);
    ck_assert(is_quiet());
}

static const char *const IGNORED[] = {
    CSI "?9001;0$y",
    "\x1B]11;rgb:0000/2b2b/3636\x1B\\",
    CSI "I",
    CSI "57441;2u",
    CSI "99999999999999999999u",
    CSI "<0;10;10M",
    "\xFF",
    "\xE2\x82",
    CSI "200~dd\x03" CSI "D\x1B" CSI "201~",
};

TEST_EACH(unused_input_leaves_the_next_key_whole, COUNT_OF(IGNORED))
{
    for (const char *byte = IGNORED[row]; *byte; byte++) {
        decoder_feed(&decoder, byte, 1, now);
        ck_assert(is_quiet());
    }
    feed("x");
    ck_assert_uint_eq(next_event().key, 'x');
}

TEST(a_lone_escape_acts_within_50_ms)
{
    feed("\x1B");
    ck_assert(is_quiet());
    ck_assert_int_lt(decoder_deadline(&decoder), now + MILLISECONDS(50));
    now = decoder_deadline(&decoder);
    ck_assert_uint_eq(next_event().key, KEYS_ESCAPE);
}

TEST(escape_and_another_players_key_are_two_keys)
{
    feed("\x1Bk");
    ck_assert_uint_eq(next_event().key, KEYS_ESCAPE);
    ck_assert_uint_eq(next_event().key, 'k');
}

TEST(the_late_tail_of_a_sequence_is_not_read_as_letters)
{
    feed("\x1B");
    now += MILLISECONDS(100);
    next_event();
    feed("[D");
    ck_assert_uint_eq(next_event().key, KEYS_LEFT);
    ck_assert(is_quiet());
}

TEST(a_sequence_survives_a_long_gap_in_held_mode)
{
    decoder.protocol = PROTOCOL_KITTY;
    feed("\x1B");
    now += MILLISECONDS(400);
    ck_assert(is_quiet());
    feed("[100;1:3u");
    ck_assert_int_eq(next_event().type, TERM_KEY_RELEASE);
}

TEST(a_paste_that_never_ends_gives_the_keys_back)
{
    feed(CSI "200~text");
    ck_assert(is_quiet());
    now = decoder_deadline(&decoder);
    ck_assert(is_quiet());
    feed("x");
    ck_assert_uint_eq(next_event().key, 'x');
}

TEST(a_win32_key_that_goes_down_twice_is_repeating)
{
    decoder.protocol = PROTOCOL_WIN32;
    feed(CSI "65;30;97;1_" CSI "65;30;97;1_" CSI "65;30;97_" CSI "65;30;97;1_");
    ck_assert_int_eq(next_event().type, TERM_KEY_PRESS);
    ck_assert_int_eq(next_event().type, TERM_KEY_REPEAT);
    ck_assert_int_eq(next_event().type, TERM_KEY_RELEASE);
    ck_assert_int_eq(next_event().type, TERM_KEY_PRESS);
}

TEST_EACH(no_noise_jams_the_decoder, 20)
{
    static const char ALPHABET[] = "\x1B\x1B[[]O0123;:?u~_\\\a\xC3\xA9\xF0";
    Rng rng = rng_stream((uint64_t)row, 0);
    for (int i = 0; i < 3 * DECODER_SIZE; i++) {
        decoder_feed(&decoder, &ALPHABET[rng_below(&rng, COUNT_OF(ALPHABET))], 1, now);
        while (!is_quiet())
            continue;
    }
    now += MILLISECONDS(10000);
    while (!is_quiet())
        continue;
    feed("x");
    ck_assert_uint_eq(next_event().key, 'x');
}
