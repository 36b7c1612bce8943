/* Keeps a busy fight's output low: past its allowance of bytes, a screen is drawn on every other
 * tick. The answer to a key is never held back. */
#ifndef UI_RATION_H
#define UI_RATION_H

#include "base/units.h"

enum {
    RATION_BYTES_PER_SECOND = 12000 /* at 80x24; a larger window has more, by its area */
};

/* Start from `= { 0 }`. */
typedef struct {
    int64_t owed; /* bytes sent that the allowance has yet to cover */
    bool over;    /* by more than a second's worth */
    Ticks since_frame;
    Ticks urgent_ticks;
} Ration;

void ration_tick(Ration *ration, int cells);
void ration_note_key(Ration *ration);
void ration_spend(Ration *ration, size_t bytes);
bool ration_allows(const Ration *ration);

#endif
