/* A batch of matches: what was asked for, and the counts that came of it. It names its own fighters
 * and moves, so it can be reported and merged without the data. Only integers are ever summed. */
#ifndef BATCH_BATCH_H
#define BATCH_BATCH_H

#include "ai/spec.h"
#include "base/text.h"
#include "load/game_data.h"

enum {
    BATCH_FORMAT = 1,
    BATCH_SEATS = 2,
    MAX_BATCH_MATCHES = 100000000, /* for each pair */
    MAX_BATCH_SHARDS = 100000,
    MAX_BATCH_PAIRS = MAX_KINDS * (MAX_KINDS - 1) / 2,
    MAX_STYLES = 12,
    PLAYER_SIZE = 1024,
};

/* What each seat has comes in twos, so that adding a seat's or a side's index selects it. */
typedef enum {
    PAIR_MATCHES,
    PAIR_P1_WINS,
    PAIR_P2_WINS,
    PAIR_DRAWS,
    PAIR_SEAT1_WINS,
    PAIR_SEAT2_WINS,
    PAIR_SEAT1_FORFEITS,
    PAIR_SEAT2_FORFEITS,
    PAIR_CAPPED,
    PAIR_ROUNDS,
    PAIR_KNOCKOUTS,
    PAIR_ROUND_TICKS,
    PAIR_COUNTS
} PairCount;

typedef enum {
    MOVE_USES,
    MOVE_HITS,
    MOVE_BLOCKED,
    MOVE_PARRIED,
    MOVE_DAMAGE,
    MOVE_COUNTS
} MoveCount;

/* As reports spell them. */
extern const char *const PAIR_COUNT_NAMES[PAIR_COUNTS];
extern const char *const MOVE_COUNT_NAMES[MOVE_COUNTS];

/* Results from one side's point of view. */
typedef struct {
    int64_t wins, losses, draws;
} Standing;

typedef struct {
    int32_t sides[BATCH_SEATS]; /* p1 and p2: indexes into Batch.fighters */
    int64_t counts[PAIR_COUNTS];
    Standing styles[MAX_STYLES]; /* of p1 */
} BatchPair;

typedef struct {
    char id[ID_SIZE];
    int64_t counts[MOVE_COUNTS];
} BatchMove;

typedef struct {
    char id[ID_SIZE];
    int32_t move_count;
    BatchMove moves[MAX_MOVES_PER_FIGHTER];
} BatchFighter;

/* All that decides which matches are played, apart from the data and the fighters. */
typedef struct {
    uint64_t seed;
    int64_t matches; /* for each pair, under each style */
    bool round_robin;
    bool unplanned; /* its matches were played by people, as they came */
    char players[BATCH_SEATS][PLAYER_SIZE];
    int32_t style_count; /* 0 unless the run is played once for each of these CPUs */
    char styles[MAX_STYLES][CPU_SPEC_SIZE];
    int64_t shard, shards; /* from 1 */
    int64_t only;          /* the one match to play, from 1; or 0 for all */
} BatchPlan;

typedef struct {
    BatchPlan plan;
    char version[ID_SIZE]; /* of the program, since its CPU players are no part of the engine */
    int64_t engine;
    char rules_hash[ID_SIZE];
    int32_t fighter_count;
    int32_t pair_count;
    BatchFighter fighters[MAX_KINDS];
    BatchPair pairs[MAX_BATCH_PAIRS];
} Batch;

/* One match of a batch. */
typedef struct {
    int64_t index; /* from 0, across all shards */
    uint64_t seed;
    int32_t pair;
    int32_t style;
    int32_t sides[BATCH_SEATS]; /* by seat: 0 for the pair's p1, 1 for its p2 */
} Fixture;

/* With no counts yet. `kinds` holds the two seats, or a round robin's field. End with free(). */
Batch *batch_new(const BatchPlan *plan, const GameData *data, const int32_t kinds[], int count);

/* Both must have the same fighters and pairs. */
void batch_add(Batch *sum, const Batch *part);

/* How many matches the whole run has, over all its shards. */
int64_t batch_size(const Batch *batch);

/* The indexes of the matches that are this batch's to play: from `first`, up to `end`. */
int64_t batch_first(const Batch *batch);
int64_t batch_end(const Batch *batch);
Fixture batch_fixture(const Batch *batch, int64_t index);

/* One of the many seeds that a seed stands for. */
uint64_t batch_seed(uint64_t seed, int64_t index);

int64_t batch_total(const Batch *batch, PairCount count);
bool batch_is_partial(const Batch *batch);
const char *batch_side_id(const Batch *batch, const BatchPair *pair, int side);

void batch_add_standing(Standing *sum, Standing part);
Standing batch_pair_standing(const BatchPair *pair, int side);
Standing batch_pair_style_standing(const BatchPair *pair, int style, int side); /* or NONE */
Standing batch_seat_standing(const Batch *batch, int seat);

/* Against one opponent, or against all for NONE; and under one style, or all for NONE. */
Standing batch_standing(const Batch *batch, int32_t fighter, int32_t opponent);
Standing batch_style_standing(const Batch *batch, int style, int32_t fighter, int32_t opponent);

#endif
