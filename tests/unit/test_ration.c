#include "support/test.h"
#include "ui/ration.h"

/* The frames drawn in the last of five seconds, at 80x24. */
static int frames_a_second(Ration *ration, size_t frame_bytes)
{
    int frames = 0;
    for (Ticks tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
        ration_tick(ration, 80 * 24);
        if (!ration_allows(ration))
            continue;
        ration_spend(ration, frame_bytes);
        frames += tick >= 4 * TICKS_PER_SECOND;
    }
    return frames;
}

TEST(heavy_output_halves_the_frames_and_no_more_until_it_is_over)
{
    Ration ration = { 0 };
    ck_assert_int_eq(frames_a_second(&ration, RATION_BYTES_PER_SECOND / TICKS_PER_SECOND), 60);
    ck_assert_int_eq(frames_a_second(&ration, 5000), 30);
    ck_assert_int_eq(frames_a_second(&ration, 10), 60);
}

TEST(the_tick_that_takes_a_key_is_always_drawn)
{
    Ration ration = { 0 };
    frames_a_second(&ration, 5000);
    ration_note_key(&ration);
    ration_spend(&ration, 5000);
    ration_tick(&ration, 80 * 24);
    ck_assert(ration_allows(&ration));
    ration_spend(&ration, 5000);
    ration_tick(&ration, 80 * 24);
    ck_assert(!ration_allows(&ration));
}
