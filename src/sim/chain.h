/* A run of clean punches, and the named sequences within it. */
#ifndef SIM_CHAIN_H
#define SIM_CHAIN_H

#include "sim/world.h"

enum {
    CHAIN_BITS = 5, /* for a punch's chain_code */
};

/* The chain that a hit on that tick would carry on: empty if the gap has been too long. */
Chain chain_running(const Rules *rules, const Fighter *fighter, Ticks tick);

/* The chain once the fighter's present move has landed on that tick. */
Chain chain_extended(const Rules *rules, const Fighter *fighter, Ticks tick);

/* The longest of a kind's combos that the chain ends in, as an index into Rules.combos, or NONE. */
int32_t chain_combo(const Rules *rules, const FighterKind *kind, Chain chain);

#endif
