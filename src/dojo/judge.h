/* Holds a try at a scenario's goal to its steps, tick by tick. */
#ifndef DOJO_JUDGE_H
#define DOJO_JUDGE_H

#include "scenario/scenario.h"

typedef enum {
    FAULT_NONE,
    FAULT_TIME,
    FAULT_WRONG_MOVE,
    FAULT_MISSED,
    FAULT_BLOCKED,
    FAULT_DROPPED,
    FAULT_HIT,
    FAULT_GUARD_HIGH,
    FAULT_GUARD_LOW,
    FAULT_IMPATIENT, /* a blow, where the step was to defend */
    FAULT_IN_REACH,
    FAULT_NO_CANCEL,
    FAULT_NO_BUFFER,
    FAULT_NO_PUNISH,
    FAULT_NO_COUNTER,
    FAULT_GROUNDED,
} Fault;

/* A plain value. Start from `= { 0 }`. */
typedef struct {
    int step;  /* how many are done */
    int begun; /* how many have started their move; a projectile lets this run ahead */
    Fault fault;
    int32_t culprit;                /* the move that the fault is about */
    int32_t moves[MAX_ROUTE_MOVES]; /* that each step began */
    Ticks began[MAX_ROUTE_MOVES];   /* the position at which it did so, or was done */
    bool recovering, airborne;      /* the opponent, before the latest step */
} Judge;

/* Call it after each step of the bout. It does nothing once the try is over. */
void judge_watch(Judge *judge, const Scenario *scenario, const Bout *bout);

static inline bool judge_passed(const Judge *judge, const Scenario *scenario)
{
    return judge->step == scenario->goal.count;
}

/* A try with no history, which a search can copy. */
typedef struct {
    Judge judge;
    Bout bout;
} Try;

void try_start(Try *try, const Scenario *scenario);
void try_copy(Try *to, const Try *from);
void try_step(Try *try, const Scenario *scenario, Input input);

#endif
