/* Keeps a busy fight's output low: past its allowance of bytes, a screen is drawn on every other
 * tick, and far past it on every third. The answer to a key is never held back. */
#ifndef UI_OUTPUT_BUDGET_H
#define UI_OUTPUT_BUDGET_H

#include "base/units.h"

enum {
    BUDGET_BYTES_PER_SECOND = 10500 /* at 80x24; a larger window has more, by its area */
};

/* Start from `= { 0 }`. */
typedef struct {
    int64_t owed;      /* bytes sent that the allowance has yet to cover */
    Ticks frame_ticks; /* the least between two frames */
    Ticks since_frame;
    Ticks urgent_ticks;
} OutputBudget;

void output_budget_tick(OutputBudget *budget, int cells);
void output_budget_note_key(OutputBudget *budget);
void output_budget_spend(OutputBudget *budget, size_t bytes);
bool output_budget_allows(const OutputBudget *budget);

#endif
