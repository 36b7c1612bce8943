#include "ui/ration.h"

enum {
    SMALLEST_CELLS = 80 * 24,
    SLOW_FRAME_TICKS = 2,
    URGENT_TICKS = 2,     /* the key's own pass, and the tick that takes it */
    MAX_OWED_SECONDS = 3, /* a storm is forgotten soon after it ends */
};

void ration_tick(Ration *ration, int cells)
{
    const int64_t second = (int64_t)RATION_BYTES_PER_SECOND * cells / SMALLEST_CELLS;
    ration->owed -= second / TICKS_PER_SECOND;
    if (ration->owed < 0)
        ration->owed = 0;
    if (ration->owed > MAX_OWED_SECONDS * second)
        ration->owed = MAX_OWED_SECONDS * second;
    ration->over = ration->owed > second;
    ration->since_frame = int_min(ration->since_frame + 1, SLOW_FRAME_TICKS);
    ration->urgent_ticks = int_max(ration->urgent_ticks - 1, 0);
}

void ration_note_key(Ration *ration)
{
    ration->urgent_ticks = URGENT_TICKS;
}

void ration_spend(Ration *ration, size_t bytes)
{
    ration->owed += (int64_t)bytes;
    if (bytes > 0)
        ration->since_frame = 0;
}

bool ration_allows(const Ration *ration)
{
    return !ration->over || ration->urgent_ticks > 0 || ration->since_frame >= SLOW_FRAME_TICKS;
}
