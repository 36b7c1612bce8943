/* The engine's versions. A replay runs under the one that recorded it, so a change to what the same
 * data and inputs do is a correction: it is listed here, and the sim asks whether it applies. */
#ifndef SIM_ENGINE_H
#define SIM_ENGINE_H

#include "sim/rules.h"

enum {
    ENGINE_VERSION = 2
};

/* Each is the first version that has it. */
typedef enum {
    /* A press on the tick that a buffered move starts waits behind it, and does not replace it. */
    CORRECTION_BUFFER_FIRST = 2,
    /* A blow of no damage, or a guard that lets none through, does 0 and not the floor of 1. */
    CORRECTION_NO_DAMAGE = 2,
} Correction;

static inline bool engine_has(const Rules *rules, Correction correction)
{
    return rules->engine >= (int32_t)correction;
}

#endif
