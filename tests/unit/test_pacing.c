#include "support/test.h"
#include "term/flow.h"

#include <string.h>

enum {
    FRAME_MICROS = MICROS_PER_SECOND / TICKS_PER_SECOND + 1,
    LINK_FRAMES = 600,
};

TEST(an_hour_of_uneven_waits_holds_exactly_sixty_ticks_a_second)
{
    const Micros hour = (Micros)3600 * MICROS_PER_SECOND;
    Pacer pacer;
    pacer_start(&pacer, 0);
    int ticks = 0;
    for (Micros now = 0; now < hour; now += 1000 + now % 49999)
        ticks += pacer_take_due(&pacer, now);
    ck_assert_int_eq(ticks + pacer_take_due(&pacer, hour), 3600 * 60);
}

TEST(a_tick_falls_due_at_its_deadline_and_not_before)
{
    Pacer pacer;
    pacer_start(&pacer, 12345);
    for (int tick = 0; tick < 120; tick++) {
        ck_assert_int_eq(pacer_take_due(&pacer, pacer_deadline(&pacer) - 1), 0);
        ck_assert_int_eq(pacer_take_due(&pacer, pacer_deadline(&pacer)), 1);
    }
}

TEST(a_long_stall_is_not_made_up)
{
    Pacer pacer;
    pacer_start(&pacer, 0);
    ck_assert_int_eq(pacer_take_due(&pacer, MILLISECONDS(60000)), PACER_MAX_CATCH_UP);
    ck_assert_int_eq(pacer_take_due(&pacer, MILLISECONDS(60000)), 0);
}

typedef struct {
    int drawn;
    Micros worst_lag;
} LinkResult;

/* Offers 60 frames a second to a link that takes `transfer` to carry each. */
static LinkResult run_link(Micros round_trip, Micros transfer)
{
    Flow flow = { 0 };
    flow_after_frame(&flow, -round_trip);
    flow_status_arrived(&flow, 0);

    LinkResult result = { 0 };
    Micros answers[LINK_FRAMES] = { 0 };
    Micros busy_until = 0;
    int answered = 0;
    for (int frame = 0; frame < LINK_FRAMES; frame++) {
        const Micros now = (Micros)frame * FRAME_MICROS;
        while (answered < result.drawn && answers[answered] <= now)
            flow_status_arrived(&flow, answers[answered++]);
        if (!flow_may_draw(&flow, now))
            continue;
        ck_assert_str_eq(flow_after_frame(&flow, now), "\x1B[5n");
        busy_until = (busy_until > now ? busy_until : now) + transfer;
        answers[result.drawn++] = busy_until + round_trip;
        if (busy_until - now > result.worst_lag)
            result.worst_lag = busy_until - now;
    }
    return result;
}

TEST(a_distant_fast_link_gets_every_frame)
{
    ck_assert_int_eq(run_link(MILLISECONDS(300), MILLISECONDS(1)).drawn, LINK_FRAMES);
}

TEST(a_slow_link_is_kept_busy_and_builds_no_lag)
{
    const LinkResult result = run_link(MILLISECONDS(10), MILLISECONDS(50));
    ck_assert_int_ge(result.drawn, LINK_FRAMES / 3);
    ck_assert_int_le(result.worst_lag, MILLISECONDS(100));
}

TEST(a_terminal_that_never_answers_gets_every_frame_and_one_question)
{
    Flow flow = { 0 };
    int questions = 0;
    for (Micros now = 0; now < MILLISECONDS(10000); now += FRAME_MICROS) {
        ck_assert(flow_may_draw(&flow, now));
        questions += strlen(flow_after_frame(&flow, now)) > 0;
    }
    ck_assert_int_eq(questions, 1);
}

TEST(lost_answers_do_not_freeze_the_picture)
{
    Flow flow = { 0 };
    flow_after_frame(&flow, 0);
    flow_status_arrived(&flow, 0);
    while (flow_may_draw(&flow, 0))
        flow_after_frame(&flow, 0);

    const Micros later = MILLISECONDS(5000);
    ck_assert(flow_may_draw(&flow, later));
    ck_assert_str_eq(flow_after_frame(&flow, later), "\x1B[c");
    ck_assert(!flow_may_draw(&flow, later));
    flow_attributes_arrived(&flow);
    ck_assert(flow_may_draw(&flow, later));
}
