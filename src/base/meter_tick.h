/* One column of the frame meter, which the lab records and drawing shows. */
#ifndef BASE_METER_TICK_H
#define BASE_METER_TICK_H

#include "base/snapshot.h"

enum {
    METER_ABSENT = ACTIVITY_COUNT, /* a level's empty slot */
    METER_CONTACT = 0x80,          /* an attack reached the fighter on this tick */
};

typedef struct {
    uint8_t cells[MAX_FIGHTERS]; /* an Activity or METER_ABSENT, with METER_CONTACT */
} MeterTick;

static inline int meter_activity(const MeterTick *tick, int fighter)
{
    return tick->cells[fighter] & ~METER_CONTACT;
}

#endif
