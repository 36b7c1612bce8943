#include "support/test.h"
#include "ui/output_budget.h"

/* The frames drawn in the last of five seconds, at 80x24. */
static int frames_a_second(OutputBudget *budget, size_t frame_bytes)
{
    int frames = 0;
    for (Ticks tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
        output_budget_tick(budget, 80 * 24);
        if (!output_budget_allows(budget))
            continue;
        output_budget_spend(budget, frame_bytes);
        frames += tick >= 4 * TICKS_PER_SECOND;
    }
    return frames;
}

TEST(heavy_output_thins_the_frames_to_a_half_and_then_a_third_until_it_is_over)
{
    OutputBudget budget = { 0 };
    ck_assert_int_eq(frames_a_second(&budget, BUDGET_BYTES_PER_SECOND / TICKS_PER_SECOND), 60);
    ck_assert_int_eq(frames_a_second(&budget, 450), 30);
    ck_assert_int_eq(frames_a_second(&budget, 5000), 20);
    ck_assert_int_eq(frames_a_second(&budget, 10), 60);
}

TEST(the_tick_that_takes_a_key_is_always_drawn)
{
    OutputBudget budget = { 0 };
    frames_a_second(&budget, 5000);
    output_budget_note_key(&budget);
    output_budget_spend(&budget, 5000);
    output_budget_tick(&budget, 80 * 24);
    ck_assert(output_budget_allows(&budget));
    output_budget_spend(&budget, 5000);
    output_budget_tick(&budget, 80 * 24);
    ck_assert(!output_budget_allows(&budget));
}
