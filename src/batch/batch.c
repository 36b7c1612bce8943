#include "batch/batch.h"

#include "base/memory.h"
#include "config.h"
#include "sim/fields.h"

#include <inttypes.h>
#include <stdio.h>

const char *const PAIR_COUNT_NAMES[PAIR_COUNTS] = {
    "matches",        "p1_wins",        "p2_wins", "draws",  "seat1_wins", "seat2_wins",
    "seat1_forfeits", "seat2_forfeits", "capped",  "rounds", "knockouts",  "round_ticks",
};

const char *const MOVE_COUNT_NAMES[MOVE_COUNTS] = { "uses", "hits", "blocked", "parried",
                                                    "damage" };

static void batch_enter(Batch *batch, const Rules *rules, int32_t kind)
{
    BatchFighter *fighter = &batch->fighters[batch->fighter_count++];
    snprintf(fighter->id, ID_SIZE, "%s", rules->names.fighters[kind].id);
    fighter->move_count = rules->fighters[kind].move_count;
    const Label *moves = &rules->names.moves[rules->fighters[kind].first_move];
    for (int i = 0; i < fighter->move_count; i++)
        snprintf(fighter->moves[i].id, ID_SIZE, "%s", moves[i].id);
}

Batch *batch_new(const BatchPlan *plan, const GameData *data, const int32_t kinds[], int count)
{
    Batch *batch = memory_new(1, sizeof *batch);
    batch->plan = *plan;
    batch->engine = ENGINE_VERSION;
    snprintf(batch->version, ID_SIZE, "%s", PACKAGE_VERSION);
    snprintf(batch->rules_hash, ID_SIZE, "%016" PRIx64, data->rules_hash);

    const bool mirror = kinds[0] == kinds[1];
    for (int i = 0; i < (mirror ? 1 : count); i++)
        batch_enter(batch, &data->rules, kinds[i]);
    for (int p1 = 0; p1 < count; p1++) {
        for (int p2 = p1 + 1; p2 < count; p2++)
            batch->pairs[batch->pair_count++] = (BatchPair){ .sides = { p1, mirror ? p1 : p2 } };
    }
    return batch;
}

void batch_add_standing(Standing *sum, Standing part)
{
    sum->wins += part.wins;
    sum->losses += part.losses;
    sum->draws += part.draws;
}

void batch_add(Batch *sum, const Batch *part)
{
    for (int pair = 0; pair < sum->pair_count; pair++) {
        for (int i = 0; i < PAIR_COUNTS; i++)
            sum->pairs[pair].counts[i] += part->pairs[pair].counts[i];
        for (int i = 0; i < sum->plan.style_count; i++)
            batch_add_standing(&sum->pairs[pair].styles[i], part->pairs[pair].styles[i]);
    }
    for (int fighter = 0; fighter < sum->fighter_count; fighter++) {
        BatchMove *moves = sum->fighters[fighter].moves;
        for (int move = 0; move < sum->fighters[fighter].move_count; move++) {
            for (int i = 0; i < MOVE_COUNTS; i++)
                moves[move].counts[i] += part->fighters[fighter].moves[move].counts[i];
        }
    }
}

int64_t batch_size(const Batch *batch)
{
    return batch->plan.matches * batch->pair_count * int_max(batch->plan.style_count, 1);
}

static int64_t batch_boundary(const Batch *batch, int64_t shard)
{
    return batch_size(batch) * shard / batch->plan.shards;
}

int64_t batch_first(const Batch *batch)
{
    return batch->plan.only ? batch->plan.only - 1 : batch_boundary(batch, batch->plan.shard - 1);
}

int64_t batch_end(const Batch *batch)
{
    return batch->plan.only ? batch->plan.only : batch_boundary(batch, batch->plan.shard);
}

/* The styles and the pairs take turns, so that a shard or an interrupted run covers them evenly.
 * Each style plays the matches that it would play alone. */
Fixture batch_fixture(const Batch *batch, int64_t index)
{
    const int32_t styles = int_max(batch->plan.style_count, 1);
    const int64_t match = index / styles;
    const int32_t pair = (int32_t)(match % batch->pair_count);
    const int32_t *sides = batch->pairs[pair].sides;
    const int64_t turn = match / batch->pair_count + sides[0] + sides[1] + 1;
    const int32_t swapped = batch->plan.round_robin ? (int32_t)(turn % 2) : 0;
    return (Fixture){ index,
                      batch_seed(batch->plan.seed, match),
                      pair,
                      (int32_t)(index % styles),
                      { swapped, 1 - swapped } };
}

uint64_t batch_seed(uint64_t seed, int64_t index)
{
    const Rng low = rng_stream(seed, (uint32_t)index);
    const Rng high = rng_stream(~seed, (uint32_t)(index >> 32) ^ low);
    return (uint64_t)high << 32 | low;
}

int64_t batch_total(const Batch *batch, PairCount count)
{
    int64_t total = 0;
    for (int pair = 0; pair < batch->pair_count; pair++)
        total += batch->pairs[pair].counts[count];
    return total;
}

bool batch_is_partial(const Batch *batch)
{
    return !batch->plan.unplanned &&
           batch_total(batch, PAIR_MATCHES) != batch_end(batch) - batch_first(batch);
}

const char *batch_side_id(const Batch *batch, const BatchPair *pair, int side)
{
    return batch->fighters[pair->sides[side]].id;
}

Standing batch_pair_standing(const BatchPair *pair, int side)
{
    return (Standing){ pair->counts[PAIR_P1_WINS + side], pair->counts[PAIR_P2_WINS - side],
                       pair->counts[PAIR_DRAWS] };
}

Standing batch_pair_style_standing(const BatchPair *pair, int style, int side)
{
    const Standing p1 = style == NONE ? batch_pair_standing(pair, 0) : pair->styles[style];
    return side == 0 ? p1 : (Standing){ p1.losses, p1.wins, p1.draws };
}

Standing batch_seat_standing(const Batch *batch, int seat)
{
    return (Standing){ batch_total(batch, (PairCount)(PAIR_SEAT1_WINS + seat)),
                       batch_total(batch, (PairCount)(PAIR_SEAT2_WINS - seat)),
                       batch_total(batch, PAIR_DRAWS) };
}

Standing batch_standing(const Batch *batch, int32_t fighter, int32_t opponent)
{
    return batch_style_standing(batch, NONE, fighter, opponent);
}

Standing batch_style_standing(const Batch *batch, int style, int32_t fighter, int32_t opponent)
{
    Standing sum = { 0 };
    for (const BatchPair *pair = batch->pairs; pair < batch->pairs + batch->pair_count; pair++) {
        for (int side = 0; side < BATCH_SEATS; side++) {
            if (pair->sides[side] == fighter &&
                (opponent == NONE || pair->sides[1 - side] == opponent))
                batch_add_standing(&sum, batch_pair_style_standing(pair, style, side));
        }
    }
    return sum;
}
