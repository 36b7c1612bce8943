/* How a CPU chooses a move: for an opening that it has seen, or on a guess. */
#ifndef AI_OFFENCE_H
#define AI_OFFENCE_H

#include "ai/decision.h"

typedef struct {
    int32_t slot; /* NONE if no move will do */
    int32_t worth;
} Pick;

/* Goes for a foe that cannot act in time. False if it has no such opening. */
bool offence_punish(Decision *decision);

/* The strike to try on a foe that is free to answer it. */
Pick offence_pick_strike(Decision *decision);

/* Whether it can see that a strike now would be blocked or parried. */
bool offence_sees_guard(const Decision *decision);

/* A shot or a trap that suits the range, or a move worth charging; or NONE. */
int32_t offence_pick_shot(Decision *decision);

/* Whether a strike started now would meet the foe at the height that it will have. */
bool offence_is_level(const Decision *decision, const KitMove *known);

#endif
