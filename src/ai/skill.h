/* What a CPU's level and style come to. Chances are out of 100. */
#ifndef AI_SKILL_H
#define AI_SKILL_H

#include "ai/spec.h"

/* The ways to spend a moment in which nothing is certain. */
typedef enum {
    INTENT_ATTACK,
    INTENT_GUARD,
    INTENT_SPACE, /* stand just out of reach */
    INTENT_RETREAT,
    INTENT_SHOOT,
    INTENT_LEAP,
    INTENT_IDLE,
    INTENT_COUNT
} Intent;

typedef struct {
    Ticks reaction;  /* how old a move must be before it is seen */
    Ticks reflex;    /* or felt, if it has arrived */
    Ticks pace;      /* between two decisions */
    int32_t defends; /* the chance of answering an attack that it has seen */
    int32_t punishes;
    int32_t combos;  /* of carrying a hit on */
    int32_t fumbles; /* of spoiling a motion, or pressing a link late */
    int32_t insight; /* how far what it has worked out sways its choices; 0 to 100 */
    Fixed error;     /* in its sense of range, either way */
    int32_t leanings[INTENT_COUNT];
} Skill;

Skill skill_for(CpuSpec spec);

#endif
