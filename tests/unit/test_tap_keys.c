/* Tap mode, from a terminal's bytes to what the fighters do. */
#include "support/hands.h"
#include "support/spar.h"
#include "support/test.h"

enum {
    RHYTHM = 12, /* five taps a second */
    REPEAT_DELAY = 40,
    DOWN = BUTTON_BIT(BUTTON_DOWN),
    RIGHT = BUTTON_BIT(BUTTON_RIGHT),
    BLOCK = BUTTON_BIT(BUTTON_BLOCK),
};

static Spar *spar;
static Hands *hands;
static Input given; /* to the first seat, on the latest tick */
static int idle_ticks;

static void start(const char *fighter, double gap)
{
    spar = spar_start(frozen_data(), fighter, "dragon", gap);
    hands = hands_new(KEY_MODE_TAP);
}

static void run(Ticks ticks)
{
    while (ticks-- > 0) {
        hands_play(hands, spar, 1);
        given = spar->script[spar->world.tick - 1][0];
        idle_ticks += spar->a->state == STATE_IDLE;
    }
}

static void tap(int control, Ticks then)
{
    hands_tap(hands, 0, control);
    run(then);
}

static Fixed travelled(void)
{
    return spar->a->at.x - spar->setup.seats[0].x;
}

static const char *const WALKERS[] = { "dragon", "sapper", "blade", "tortoise", "leopard" };

TEST_EACH(one_tap_is_half_a_unit_at_any_speed, COUNT_OF(WALKERS))
{
    start(WALKERS[row], 10);
    run(1);
    tap(BUTTON_RIGHT, 120);
    ck_assert_int_le(int_abs(travelled() - UNITS(0.5)), UNITS(0.06));
}

static const Ticks RHYTHMS[][5] = {
    { 8, 8, 8, 8, 8 }, { 12, 12, 12, 12, 12 }, { 18, 18, 18, 18, 18 }, { 11, 13, 10, 13, 14 }
};

TEST_EACH(taps_in_a_rhythm_walk_without_a_stutter_and_then_stop, COUNT_OF(RHYTHMS))
{
    start("sapper", 12);
    tap(BUTTON_RIGHT, RHYTHMS[row][0]);
    idle_ticks = 0;
    for (int i = 1; i < COUNT_OF(RHYTHMS[row]); i++)
        tap(BUTTON_RIGHT, RHYTHMS[row][i]);
    ck_assert_int_eq(idle_ticks, 0);
    run(4);
    ck_assert_int_eq(spar->a->state, STATE_IDLE);
}

static const int REPEAT_RATES_MS[] = { 15, 33, 40, 90 };

TEST_EACH(a_repeating_key_is_held_until_soon_after_its_repeats_stop, COUNT_OF(REPEAT_RATES_MS))
{
    start("dragon", 12);
    hands->repeat_ms = REPEAT_RATES_MS[row];
    hands_press(hands, 0, BUTTON_RIGHT);
    run(REPEAT_DELAY);
    idle_ticks = 0;
    run(60);
    ck_assert_int_eq(idle_ticks, 0);
    hands_release(hands, 0, BUTTON_RIGHT);
    run(13);
    ck_assert_int_eq(spar->a->state, STATE_IDLE);
}

TEST(a_walk_whose_repeats_were_stolen_goes_on_for_about_two_units)
{
    start("dragon", 13);
    hands_press(hands, 0, BUTTON_RIGHT);
    run(REPEAT_DELAY + 10);
    const Fixed before = travelled();
    for (int i = 0; i < 20; i++) {
        hands_tap(hands, 1, BUTTON_A1);
        run(HANDS_TAP_TICKS);
    }
    ck_assert_int_gt(travelled() - before, UNITS(1.5));
    ck_assert_int_lt(travelled() - before, UNITS(2.5));
}

TEST(a_held_crouch_has_no_gap_before_its_repeats)
{
    start("dragon", 6);
    hands_press(hands, 0, BUTTON_DOWN);
    run(120);
    ck_assert_int_eq(idle_ticks, 0);
    hands_release(hands, 0, BUTTON_DOWN);
    run(10);
    ck_assert_int_eq(spar->a->state, STATE_IDLE);
}

static const struct {
    int direction, taps;
    Ticks gap;
    int with_attack;
} LEADS[] = {
    { BUTTON_DOWN, 1, 0, DOWN },   { BUTTON_DOWN, 1, 20, DOWN },  { BUTTON_DOWN, 1, 50, 0 },
    { BUTTON_RIGHT, 1, 0, RIGHT }, { BUTTON_RIGHT, 1, 9, RIGHT }, { BUTTON_RIGHT, 1, 10, 0 },
    { BUTTON_RIGHT, 3, 4, RIGHT }, { BUTTON_RIGHT, 3, 5, 0 },
};

TEST_EACH(a_direction_goes_only_with_an_attack_that_follows_it_closely, COUNT_OF(LEADS))
{
    start("dragon", 10);
    for (int i = 1; i <= LEADS[row].taps; i++)
        tap(LEADS[row].direction, i < LEADS[row].taps ? RHYTHM : LEADS[row].gap);
    tap(BUTTON_A1, 1);
    ck_assert_str_eq(spar_move(spar, 0), "jab");
    ck_assert_int_eq(given.held, LEADS[row].with_attack);
    run(HANDS_TAP_TICKS);
    tap(BUTTON_A2, 1);
    ck_assert_int_eq(given.held, 0);
}

static const int JUMPS[][2] = { { BUTTON_RIGHT, BUTTON_UP }, { BUTTON_UP, BUTTON_RIGHT } };

TEST_EACH(a_direction_lasts_for_the_whole_of_a_jump_and_no_longer, COUNT_OF(JUMPS))
{
    start("blade", 13);
    tap(JUMPS[row][0], 8);
    tap(JUMPS[row][1], 8);
    tap(BUTTON_A1, 1);
    while (spar->a->airborne) {
        ck_assert_int_eq(given.held, RIGHT);
        run(1);
    }
    run(1);
    ck_assert_int_eq(given.held, 0);
}

TEST(a_jump_after_a_pause_goes_straight_up_and_the_other_way_brakes_one)
{
    start("dragon", 13);
    tap(BUTTON_RIGHT, 30);
    tap(BUTTON_UP, 5);
    ck_assert_int_eq(spar->a->velocity.x, 0);
    tap(BUTTON_RIGHT, 8);
    ck_assert_int_gt(spar->a->velocity.x, 0);
    tap(BUTTON_LEFT, 8);
    ck_assert(spar->a->airborne);
    ck_assert_int_eq(spar->a->velocity.x, 0);
}

TEST(tapping_through_a_dash_runs)
{
    start("blade", 13);
    tap(BUTTON_RIGHT, 4);
    tap(BUTTON_DASH, 8);
    tap(BUTTON_RIGHT, RHYTHM);
    tap(BUTTON_RIGHT, RHYTHM);
    ck_assert_int_eq(spar->a->state, STATE_RUN);
}

static const int GUARD_ENDERS[] = { BUTTON_A1, BUTTON_UP, BUTTON_DASH, CONTROL_STOP };

TEST_EACH(a_block_outlasts_steps_and_the_other_player, COUNT_OF(GUARD_ENDERS))
{
    start("dragon", 10);
    tap(BUTTON_BLOCK, 100);
    tap(BUTTON_RIGHT, 30);
    hands_tap(hands, 1, BUTTON_A1);
    run(100);
    ck_assert_int_eq(idle_ticks, 0);
    ck_assert_int_gt(travelled(), 0);
    tap(GUARD_ENDERS[row], 90);
    ck_assert_int_eq(spar->a->state, STATE_IDLE);
}

TEST(down_lowers_a_guard_until_block_is_tapped_again)
{
    start("dragon", 10);
    tap(BUTTON_BLOCK, RHYTHM);
    tap(BUTTON_DOWN, 100);
    tap(BUTTON_LEFT, 100);
    ck_assert_int_eq(given.held, BLOCK | DOWN);
    tap(BUTTON_BLOCK, 100);
    ck_assert_int_eq(given.held, BLOCK);
}

TEST(holding_down_and_then_block_guards_low_until_block_is_let_go)
{
    start("dragon", 10);
    hands_press(hands, 0, BUTTON_DOWN);
    run(3);
    hands_press(hands, 0, BUTTON_BLOCK);
    run(120);
    ck_assert_int_eq(given.held, BLOCK | DOWN);
    hands_release(hands, 0, BUTTON_BLOCK);
    run(20);
    ck_assert_int_eq(given.held, 0);
}

TEST(directions_that_arrive_together_each_get_a_tick)
{
    start("dragon", 10);
    hands_tap(hands, 0, BUTTON_DOWN);
    hands_tap(hands, 0, BUTTON_RIGHT);
    tap(BUTTON_A1, 1);
    ck_assert_int_eq(given.held, DOWN);
    run(1);
    ck_assert_int_eq(given.held, RIGHT);
    run(1);
    ck_assert_int_eq(given.held, DOWN | RIGHT);
    ck_assert_str_eq(spar_move(spar, 0), "jab");
}

/* The furthest apart that the first seat's jab lands from, found by trying. */
static Fixed jab_range(const char *fighter)
{
    for (int hundredths = 400;; hundredths -= 2) {
        spar = spar_start(frozen_data(), fighter, "dragon", hundredths / 100.0);
        spar_tap(spar, 0, 0, BUTTON_A1);
        spar_run_to(spar, 20);
        if (spar_count(spar, EVENT_HIT) > 0)
            return hundredths * FIXED_ONE / HUNDRED;
    }
}

static const char *const BOXERS[] = { "dragon", "tortoise", "leopard" };

/* The hand sees the gap 100 ms late. It taps in a rhythm while it is far, and then steps. The other
 * player mashes keys that leave its fighter where it is, and holds each down. */
TEST_EACH(a_hand_walks_into_jab_range_in_two_seconds_while_the_other_mashes, COUNT_OF(BOXERS))
{
    enum {
        SIGHT = 6,
        STEP_WAIT = 21,
        MASH = 5,
        END = 5 * TICKS_PER_SECOND
    };
    static const int MASHED[] = { BUTTON_BLOCK, BUTTON_DOWN, CONTROL_HOLD, CONTROL_STOP };
    const Fixed range = jab_range(BOXERS[row]);
    Fixed excess[END];
    start(BOXERS[row], 6);
    for (Ticks tick = 0, tapped = -STEP_WAIT; tick < END; tick++) {
        excess[tick] = spar->b->at.x - spar->a->at.x - range;
        const Fixed seen = excess[int_max(tick - SIGHT, 0)];
        if (seen > UNITS(0.4) && tick - tapped >= (seen > UNITS(1.9) ? RHYTHM : STEP_WAIT)) {
            hands_tap(hands, 0, BUTTON_RIGHT);
            tapped = tick;
        }
        if (tick % MASH == 0)
            hands_press(hands, 1, MASHED[tick / MASH % COUNT_OF(MASHED)]);
        run(1);
        ck_assert_msg(tick < 2 * TICKS_PER_SECOND - 1 || int_abs(excess[tick]) <= UNITS(0.5),
                      "%d from jab range on tick %d", excess[tick], tick);
    }
}
