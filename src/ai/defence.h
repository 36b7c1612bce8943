/* How a CPU answers a blow that it has seen coming. */
#ifndef AI_DEFENCE_H
#define AI_DEFENCE_H

#include "ai/decision.h"

enum {
    CLASHES = ATTACK_ANY + 1, /* beside the ATTACK_ bits: a projectile that another can stop */
    CAUTION = FIXED_ONE / 5,  /* room left for error around anything that hurts */
    GUARD_LEAD = 14,          /* it raises its guard this long before a blow */
};

/* Whether it heeds an attack that began so many ticks ago. One attack gets one answer. */
bool defence_notices(const Decision *decision, Ticks age);

/* False if nothing needs an answer. */
bool defence_against_strike(Decision *decision);

/* Uses a move that goes through an attack which is `ticks` away, if it has one and thinks of it. */
bool defence_answer(Decision *decision, int32_t attack, Ticks ticks, Ticks occasion);

/* As it wakes or leaves a stun, gambles on a move that goes through the foe's. */
bool defence_reverse(Decision *decision);

/* How to guard: against the blow that it sees, or else by a guess. */
BlowGuard defence_height(const Decision *decision);

#endif
