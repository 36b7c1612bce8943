/* A scenario's `expect` list: reading it, and holding each tick of a run to it. */
#ifndef LAB_EXPECT_H
#define LAB_EXPECT_H

#include "lab/trace.h"
#include "json/json.h"

typedef struct Expectation Expectation;

/* Start from `= { 0 }`. It points into the JSON that it was read from. */
typedef struct {
    Expectation *items; /* by their first tick */
    int count;
    int opened;        /* how many have reached their first tick */
    Expectation *open; /* those of them that are still to be checked */
} Expectations;

/* `list` may be NULL. */
bool expect_read(Expectations *expectations, const Json *list, const Rules *rules, Ticks ticks,
                 int seat_count, Problems *problems);
void expect_free(Expectations *expectations);

/* Call it for each tick in order, from tick 0. Each one that is not met is an error. */
void expect_check(Expectations *expectations, const TraceTick *tick, Problems *problems);

#endif
