#include "support/test.h"
#include "term/keyboard.h"

#define LEFT BUTTON_BIT(BUTTON_LEFT)
#define RIGHT BUTTON_BIT(BUTTON_RIGHT)
#define UP BUTTON_BIT(BUTTON_UP)
#define DOWN BUTTON_BIT(BUTTON_DOWN)
#define BLOCK BUTTON_BIT(BUTTON_BLOCK)
#define DASH BUTTON_BIT(BUTTON_DASH)
#define A1 BUTTON_BIT(BUTTON_A1)
#define A3 BUTTON_BIT(BUTTON_A3)

#define EXPECT_INPUT(player, want_held, want_pressed)                                              \
    do {                                                                                           \
        const Input input = stick_take(&keyboard.sticks[player]);                                  \
        ck_assert_int_eq(input.held, want_held);                                                   \
        ck_assert_int_eq(input.pressed, want_pressed);                                             \
    } while (0)

enum {
    TAP_GAP_MS = 150,
    REPEAT_DELAY_MS = 660,
    REPEAT_MS = 40,
};

static Keyboard keyboard;
static Micros now;

static void start(KeyMode mode)
{
    const Bindings bindings = bindings_default();
    keyboard_init(&keyboard, &bindings, mode);
}

static void wait_ms(int milliseconds)
{
    now += MILLISECONDS(milliseconds);
    keyboard_update(&keyboard, now);
}

static void send(TermEventType type, Key key)
{
    keyboard_event(&keyboard, &(TermEvent){ .type = type, .key = key, .time = now });
}

static void tap(const char *keys)
{
    for (; *keys; keys++) {
        wait_ms(TAP_GAP_MS);
        send(TERM_KEY_PRESS, (Key)*keys);
    }
}

/* Holds a key down on a terminal without releases, and counts the first player's presses. */
static int hold_down(Key key, int interval_ms, int repeats)
{
    int presses = 0;
    for (int i = 0; i <= repeats; i++) {
        wait_ms(i == 1 ? REPEAT_DELAY_MS : interval_ms);
        send(TERM_KEY_PRESS, key);
        presses += stick_take(&keyboard.sticks[0]).pressed != 0;
    }
    return presses;
}

static int ticks_held(Buttons button)
{
    int ticks = 0;
    while (ticks < 1000 && (stick_take(&keyboard.sticks[0]).held & button))
        ticks++;
    return ticks;
}

TEST(a_held_key_lasts_until_its_release_whatever_the_other_player_does)
{
    start(KEY_MODE_HELD);
    send(TERM_KEY_PRESS, 'd');
    EXPECT_INPUT(0, RIGHT, RIGHT);
    send(TERM_KEY_PRESS, 'k');
    send(TERM_KEY_REPEAT, 'd');
    wait_ms(5000);
    EXPECT_INPUT(0, RIGHT, 0);
    EXPECT_INPUT(1, A1, A1);
    send(TERM_KEY_RELEASE, 'd');
    EXPECT_INPUT(0, 0, 0);
}

TEST(a_press_and_release_within_one_tick_is_a_press)
{
    start(KEY_MODE_HELD);
    send(TERM_KEY_PRESS, 'f');
    send(TERM_KEY_RELEASE, 'f');
    EXPECT_INPUT(0, 0, A1);
}

TEST(losing_focus_lets_go_and_a_repeat_then_presses_again)
{
    start(KEY_MODE_HELD);
    send(TERM_KEY_PRESS, 'e');
    send(TERM_FOCUS_LOST, KEYS_NONE);
    EXPECT_INPUT(0, 0, 0);
    send(TERM_KEY_REPEAT, 'e');
    EXPECT_INPUT(0, BLOCK, BLOCK);
}

TEST(a_ctrl_chord_presses_nothing_but_still_releases)
{
    start(KEY_MODE_HELD);
    send(TERM_KEY_PRESS, 'd');
    TermEvent chord = { .key = 's', .modifiers = MODIFIER_CTRL };
    ck_assert(!keyboard_event(&keyboard, &chord));
    chord.type = TERM_KEY_RELEASE;
    chord.key = 'd';
    keyboard_event(&keyboard, &chord);
    EXPECT_INPUT(0, 0, RIGHT);
}

TEST(held_mode_takes_keys_that_have_no_release_as_taps)
{
    start(KEY_MODE_HELD);
    keyboard_event(&keyboard, &(TermEvent){ .key = 'd', .no_release = true });
    const int step = ticks_held(RIGHT);
    ck_assert(step > 1 && step < TICKS_PER_SECOND / 4);
}

/* The first player's: a d w s move, e blocks, q dashes, f and r attack, x stops and c holds. */
static const struct {
    const char *before, *last;
    int held, pressed;
} LATCHES[] = {
    { "", "d", RIGHT, RIGHT },   { "d", "d", RIGHT, 0 },      { "d", "a", LEFT, LEFT },
    { "d", "x", 0, 0 },          { "d", "f", 0, A1 },         { "d", "w", RIGHT, UP },
    { "d", "q", RIGHT, DASH },   { "d", "e", BLOCK, BLOCK },  { "e", "e", BLOCK, 0 },
    { "e", "f", 0, A1 },         { "e", "w", 0, UP },         { "e", "s", BLOCK | DOWN, DOWN },
    { "s", "d", RIGHT, RIGHT },  { "es", "e", BLOCK, 0 },     { "s", "f", DOWN, A1 },
    { "f", "f", 0, A1 },         { "d", "kjp", RIGHT, 0 },    { "e", "kjp", BLOCK, 0 },
    { "", "ad", RIGHT, RIGHT },  { "d", "c", RIGHT, 0 },      { "dc", "r", A3, A3 },
    { "cr", "r", A3, 0 },        { "cr", "c", 0, 0 },         { "cr", "x", 0, 0 },
    { "cr", "f", 0, A1 },        { "cr", "e", BLOCK, BLOCK }, { "crc", "r", 0, A3 },
    { "cx", "r", 0, A3 },        { "cc", "r", A3, A3 },       { "cr", "hih", A3, 0 },
    { "cr", "a", A3 | LEFT, 0 }, { "cra", "c", 0, 0 },
};

TEST_EACH(latched_keys_follow_the_table, COUNT_OF(LATCHES))
{
    start(KEY_MODE_LATCHED);
    tap(LATCHES[row].before);
    for (int tick = 0; tick < TICKS_PER_SECOND / 2; tick++)
        stick_take(&keyboard.sticks[0]);
    tap(LATCHES[row].last);
    wait_ms(5000);
    EXPECT_INPUT(0, LATCHES[row].held, LATCHES[row].pressed);
}

static const int REPEAT_RATES_MS[] = { 15, 33, 40, 90 };

TEST_EACH(a_key_whose_repeats_fall_silent_was_let_go, COUNT_OF(REPEAT_RATES_MS))
{
    start(KEY_MODE_LATCHED);
    ck_assert_int_eq(hold_down('d', REPEAT_RATES_MS[row], 20), 1);
    EXPECT_INPUT(0, RIGHT, 0);
    wait_ms(250);
    EXPECT_INPUT(0, 0, 0);
}

TEST(repeats_cut_off_by_the_other_player_stay_latched)
{
    start(KEY_MODE_LATCHED);
    hold_down('d', REPEAT_MS, 20);
    hold_down('j', REPEAT_MS, 20);
    wait_ms(5000);
    EXPECT_INPUT(0, RIGHT, 0);
}

TEST_EACH(only_a_press_and_its_first_repeat_attack, COUNT_OF(REPEAT_RATES_MS))
{
    start(KEY_MODE_LATCHED);
    ck_assert_int_eq(hold_down('f', REPEAT_RATES_MS[row], 50), 2);
}

TEST(a_stream_of_repeats_gives_no_free_parries_even_with_jitter)
{
    start(KEY_MODE_LATCHED);
    stick_follow(&keyboard.sticks[0], (Steered){ .timed_guard = true });
    ck_assert_int_eq(hold_down('e', REPEAT_MS, 50), 2);
    for (int i = 0; i < 50; i++) {
        wait_ms(i % 3 == 0 ? 3 * REPEAT_MS : 0);
        send(TERM_KEY_PRESS, 'e');
        EXPECT_INPUT(0, 0, 0);
    }
}

TEST(the_timed_guard_is_a_press_that_ends_a_walk)
{
    start(KEY_MODE_LATCHED);
    stick_follow(&keyboard.sticks[0], (Steered){ .timed_guard = true });
    tap("xd");
    stick_take(&keyboard.sticks[0]);
    tap("e");
    EXPECT_INPUT(0, 0, BLOCK);
}

TEST(each_tap_moves_a_latched_aim_by_the_same_step)
{
    start(KEY_MODE_LATCHED);
    tap("crd");
    const int step = ticks_held(RIGHT);
    ck_assert(step > 1 && step < TICKS_PER_SECOND / 4);
    tap("aaa");
    ck_assert_int_eq(ticks_held(LEFT), 3 * step);
    EXPECT_INPUT(0, A3, 0);
}

TEST(a_latched_attack_is_let_go_once_it_has_fired_by_itself)
{
    start(KEY_MODE_LATCHED);
    tap("cr");
    for (int tick = 0; tick < 300; tick++)
        stick_follow(&keyboard.sticks[0], (Steered){ .charging = tick > 30 });
    EXPECT_INPUT(0, A3, A3);
    stick_follow(&keyboard.sticks[0], (Steered){ 0 });
    EXPECT_INPUT(0, 0, 0);
}

TEST(while_paused_every_tap_counts_and_waits_for_the_step)
{
    start(KEY_MODE_LATCHED);
    keyboard.paused = true;
    for (int step = 0; step < 5; step++) {
        send(TERM_KEY_PRESS, 'f');
        wait_ms(1);
        ck_assert_int_eq(stick_peek(&keyboard.sticks[0]).pressed, A1);
        EXPECT_INPUT(0, 0, A1);
    }
}

TEST(release_all_forgets_latches_and_the_hold_key)
{
    start(KEY_MODE_LATCHED);
    tap("dcj");
    keyboard_release_all(&keyboard);
    EXPECT_INPUT(1, 0, 0);
    tap("f");
    EXPECT_INPUT(0, 0, A1);
}

TEST(a_lone_player_has_every_set_of_keys_but_a_second_can_still_join)
{
    const LonePlayer lone = { .player = 0, .joiner = 1 };
    start(KEY_MODE_HELD);
    keyboard_event_for(&keyboard, &(TermEvent){ .key = KEYS_LEFT }, lone);
    keyboard_event_for(&keyboard, &(TermEvent){ .key = 'k' }, lone);
    EXPECT_INPUT(0, LEFT | A1, LEFT | A1);
    EXPECT_INPUT(1, 0, 0);

    send(TERM_KEY_RELEASE, KEYS_LEFT);
    send(TERM_KEY_RELEASE, 'k');
    keyboard_event_for(&keyboard, &(TermEvent){ .key = 'd' }, lone);
    keyboard_event_for(&keyboard, &(TermEvent){ .key = 'k' }, lone);
    EXPECT_INPUT(0, RIGHT, RIGHT);
    EXPECT_INPUT(1, A1, A1);
}
