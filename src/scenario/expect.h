/* A scenario's `expect` list: reading it, and holding each tick of a run to it. */
#ifndef SCENARIO_EXPECT_H
#define SCENARIO_EXPECT_H

#include "scenario/trace.h"
#include "json/json.h"

/* Numbers are compared in millionths, which is as finely as a trace prints them. */
enum {
    EXPECT_SCALE = 1000000
};

typedef struct {
    const Json *json; /* NULL for a column that is not asked about */
    int64_t low, high;
} Wanted;

typedef struct Expectation Expectation;

struct Expectation {
    const Json *json;
    TraceTable table;
    Ticks tick, until;
    int32_t seat;
    int32_t count; /* of events or entities; NONE for at least one */
    int32_t found;
    bool failed;
    Expectation *next_open;
    Wanted wanted[MAX_TRACE_COLUMNS];
};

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

/* Holding each tick of a run to a scenario's expectations. */

/* Call it for each tick in order, from tick 0. Each one that is not met is an error. */
void expect_check(Expectations *expectations, const TraceTick *tick, Problems *problems);

#endif
