/* What a player can learn from a match that is over: a few facts, each with a moment to look at. */
#ifndef ANALYSIS_REVIEW_H
#define ANALYSIS_REVIEW_H

#include "match/match.h"

enum {
    MAX_FACTS = 3,
    FACT_SIZE = 4 * NAME_SIZE + 64,
};

typedef struct {
    int seat; /* whom it is told to */
    char text[FACT_SIZE];
    Ticks position; /* of its costliest case */
} Fact;

typedef struct {
    Fact facts[MAX_FACTS]; /* the most useful first */
    int count;
} Review;

/* Goes over the present attempt up to the present, for the seats whose bits are set. */
Review review_match(const Match *match, unsigned seats);

#endif
