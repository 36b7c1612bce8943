/* One match of a batch, played to its end and counted. */
#ifndef LAB_DUEL_H
#define LAB_DUEL_H

#include "lab/batch.h"
#include "lab/outsider.h"
#include "match/source.h"

#include <stdatomic.h>

enum {
    DUEL_ROUND_CAP = 10 * SIXTY * TICKS_PER_SECOND /* for a round that has no clock */
};

typedef struct {
    const GameData *data;
    int32_t kinds[BATCH_SEATS];
    uint64_t seed;
    int64_t number; /* from 1 */
    CpuSpec cpus[BATCH_SEATS];
    Outsider *outsiders[BATCH_SEATS]; /* each plays in its CPU's place, unless it is NULL */
    Track *tracks;                    /* NULL, or one for each seat, to receive its inputs */
    const atomic_bool *stop;
} Duel;

typedef struct {
    int32_t winner; /* a seat, or NONE */
    bool forfeits[BATCH_SEATS];
    bool capped;
    int32_t rounds;
    int32_t knockouts;
    Ticks round_ticks;
    int64_t moves[BATCH_SEATS][MAX_MOVES_PER_FIGHTER][MOVE_COUNTS];
} DuelResult;

Setup duel_setup(const Duel *duel);

/* False if it was stopped before the end. */
bool duel_play(const Duel *duel, DuelResult *result);

void duel_count(const DuelResult *result, const Fixture *fixture, Batch *batch);

#endif
