/* The benchmark's workloads: inputs and steps, with no hash or snapshot. */
#ifndef BATCH_WORKLOAD_H
#define BATCH_WORKLOAD_H

#include "base/problem.h"
#include "sim/world.h"

typedef enum {
    WORKLOAD_BOXERS,
    WORKLOAD_BOTS,
    WORKLOAD_CHAOS,
    WORKLOAD_TOURNAMENT,
    WORKLOAD_COUNT
} Workload;

/* In Workload order, then NULL. */
extern const char *const WORKLOAD_NAMES[WORKLOAD_COUNT + 1];

/* Evidence that the work was done. The same rules, ticks and seed give the same tally. */
typedef struct {
    int64_t rounds;
    int64_t projectiles; /* those alive at the start of a step, summed over the steps */
    uint64_t hash;       /* of the last world */
    World world;         /* that world itself */
} WorkloadTally;

/* False if the rules have no fighter that suits it. */
bool workload_run(Workload workload, const Rules *rules, int64_t ticks, uint64_t seed,
                  WorkloadTally *tally, Problems *problems);

#endif
