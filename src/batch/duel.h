/* One match between bots, played to its end and counted. */
#ifndef BATCH_DUEL_H
#define BATCH_DUEL_H

#include "base/pool.h"
#include "batch/batch.h"
#include "batch/external_bot.h"
#include "match/match.h"

typedef struct {
    const GameData *data;
    int32_t kinds[BATCH_SEATS];
    uint64_t seed;
    int64_t number; /* from 1 */
    CpuSpec cpus[BATCH_SEATS];
    const InputSource *sources[BATCH_SEATS]; /* each of these two plays in its CPU's place, */
    ExternalBot *bots[BATCH_SEATS];          /* unless it is NULL */
    bool one_round;                          /* it is its first round alone, with no countdown */
    const Pool *pool;                        /* which may stop it */
} Duel;

typedef struct {
    int32_t winner; /* a seat, or NONE */
    bool forfeits[BATCH_SEATS];
    bool capped;
    int32_t rounds;
    int32_t knockouts;
    Ticks round_ticks;
    Fixed health[BATCH_SEATS]; /* the share that each had left at the end */
    int64_t moves[BATCH_SEATS][MAX_MOVES_PER_FIGHTER][MOVE_COUNTS];
} DuelResult;

/* False if it was stopped before the end. With a `record`, it is also written there as a replay. */
bool duel_play(const Duel *duel, DuelResult *result, const char *record, Problems *problems);

/* Counts the rounds and moves of a duel that people played, with no reload or restart in it. */
void duel_review(const Match *match, DuelResult *result);

/* 2 for a win, 1 for a draw. */
int duel_half_wins(const DuelResult *result, int seat);

void duel_count(const DuelResult *result, const Fixture *fixture, Batch *batch);

#endif
