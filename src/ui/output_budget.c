#include "ui/output_budget.h"

enum {
    SMALLEST_CELLS = 80 * 24,
    SLOWEST_FRAME_TICKS = 3,
    URGENT_TICKS = 2,     /* the key's own pass, and the tick that takes it */
    MAX_OWED_SECONDS = 4, /* a storm is forgotten soon after it ends */
};

void output_budget_tick(OutputBudget *budget, int cells)
{
    const int64_t second = (int64_t)BUDGET_BYTES_PER_SECOND * cells / SMALLEST_CELLS;
    budget->owed -= second / TICKS_PER_SECOND;
    if (budget->owed < 0)
        budget->owed = 0;
    if (budget->owed > MAX_OWED_SECONDS * second)
        budget->owed = MAX_OWED_SECONDS * second;
    budget->frame_ticks = 1 + (budget->owed > second) + (budget->owed > 3 * second);
    budget->since_frame = int_min(budget->since_frame + 1, SLOWEST_FRAME_TICKS);
    budget->urgent_ticks = int_max(budget->urgent_ticks - 1, 0);
}

void output_budget_note_key(OutputBudget *budget)
{
    budget->urgent_ticks = URGENT_TICKS;
}

void output_budget_spend(OutputBudget *budget, size_t bytes)
{
    budget->owed += (int64_t)bytes;
    if (bytes > 0)
        budget->since_frame = 0;
}

bool output_budget_allows(const OutputBudget *budget)
{
    return budget->frame_ticks <= 1 || budget->urgent_ticks > 0 ||
           budget->since_frame >= budget->frame_ticks;
}
