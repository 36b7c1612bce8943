#include "batch/batch_run.h"

#include "base/memory.h"
#include "batch/duel.h"
#include "load/find.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>

enum {
    MAX_LISTED_FORFEITS = 5
};

typedef struct {
    BatchRun *run;
    int32_t kinds[MAX_VARIANTS][MAX_KINDS]; /* of each batch's fighters */
    const int32_t *pairs; /* the only ones to play, or NULL for the batch's own share */
    int32_t pair_count;
    ExternalBot *bots[MAX_THREADS][MAX_VARIANTS][BATCH_SEATS];

    pthread_mutex_t lock; /* for the rest, and for the run's counts */
    Problems *problems;
    int forfeits;
} Crew;

static Duel run_duel(Crew *crew, int thread, int variant, const Fixture *fixture)
{
    const BatchRun *run = crew->run;
    const BatchPair *pair = &run->batches[variant]->pairs[fixture->pair];
    Duel duel = { .data = run->data[variant],
                  .seed = fixture->seed,
                  .number = fixture->index + 1,
                  .pool = run->pool };
    for (int seat = 0; seat < BATCH_SEATS; seat++) {
        ExternalBot **bot = &crew->bots[thread][variant][seat];
        if (run->programs[seat] && !*bot)
            *bot = external_bot_new(run->programs[seat], run->timeout_ms, run->pool->stop);
        duel.kinds[seat] = crew->kinds[variant][pair->sides[fixture->sides[seat]]];
        duel.cpus[seat] = run->cpus[fixture->style][seat];
        duel.bots[seat] = *bot;
    }
    return duel;
}

static void run_note_forfeits(Crew *crew, const Duel *duel, const DuelResult *result)
{
    for (int seat = 0; seat < BATCH_SEATS; seat++) {
        if (!result->forfeits[seat] || crew->forfeits == MAX_LISTED_FORFEITS)
            continue;
        crew->forfeits++;
        problems_warning(crew->problems, NOWHERE, NULL,
                         "seat %d forfeits match %" PRId64 ": its program %s", seat + 1,
                         duel->number, external_bot_fault(duel->bots[seat]));
    }
}

/* The match that a job stands for. */
static int64_t run_index(const Crew *crew, int64_t job)
{
    const Batch *batch = crew->run->batches[0];
    if (!crew->pairs)
        return batch_first(batch) + job;
    const int32_t styles = int_max(batch->plan.style_count, 1);
    const int64_t match = job / styles;
    const int32_t pair = crew->pairs[match % crew->pair_count];
    return (match / crew->pair_count * batch->pair_count + pair) * styles + job % styles;
}

static void run_fixture(void *context, int64_t index, int thread)
{
    Crew *crew = context;
    BatchRun *run = crew->run;
    const int variants = run->variant_count;
    const Fixture fixture = batch_fixture(run->batches[0], run_index(crew, index));
    Duel duels[MAX_VARIANTS];
    DuelResult results[MAX_VARIANTS];
    for (int i = 0; i < variants; i++) {
        duels[i] = run_duel(crew, thread, i, &fixture);
        if (!duel_play(&duels[i], &results[i], run->record, crew->problems))
            return;
    }

    pthread_mutex_lock(&crew->lock);
    for (int i = 0; i < variants; i++) {
        duel_count(&results[i], &fixture, run->batches[i]);
        run_note_forfeits(crew, &duels[i], &results[i]);
    }
    if (variants == MAX_VARIANTS) {
        const int seat = fixture.sides[0]; /* of the pair's p1 */
        const int64_t moved = duel_half_wins(&results[1], seat) - duel_half_wins(&results[0], seat);
        run->shifts[fixture.pair].sum += moved;
        run->shifts[fixture.pair].squares += moved * moved;
    }
    pthread_mutex_unlock(&crew->lock);
}

static void run_dismiss_bots(void *context, int64_t index, int thread)
{
    Crew *crew = context;
    (void)thread;
    for (int i = 0; i < MAX_VARIANTS * BATCH_SEATS; i++)
        external_bot_free(crew->bots[index][i / BATCH_SEATS][i % BATCH_SEATS]);
}

static void run_pairs(BatchRun *run, const int32_t *pairs, int32_t pair_count, Problems *problems)
{
    const Batch *batch = run->batches[0];
    Crew crew = { .run = run,
                  .pairs = pairs,
                  .pair_count = pair_count,
                  .lock = PTHREAD_MUTEX_INITIALIZER,
                  .problems = problems };
    for (int i = 0; i < run->variant_count; i++) {
        for (int j = 0; j < run->batches[i]->fighter_count; j++)
            crew.kinds[i][j] =
                rules_find_fighter(&run->data[i]->rules, run->batches[i]->fighters[j].id);
    }
    const int64_t jobs = pairs ? batch_size(batch) / batch->pair_count * pair_count
                               : batch_end(batch) - batch_first(batch);
    pool_run(run->pool, jobs, run_fixture, &crew);
    /* Each program is given a while to exit, so they are all waited for at once. */
    const int threads = int_max(run->pool->threads, 1);
    if (run->programs[0] || run->programs[1])
        pool_run(&(Pool){ .threads = threads }, threads, run_dismiss_bots, &crew);
}

void batch_run(BatchRun *run, Problems *problems)
{
    run_pairs(run, NULL, 0, problems);
}

Batch *batch_run_trial(BatchRun *run, Trial trial, Problems *problems)
{
    Batch *batch = memory_new(1, sizeof *batch);
    *batch = *run->batches[0];
    batch->plan.seed = trial.seed;
    batch->plan.matches = trial.matches;
    int32_t pairs[MAX_BATCH_PAIRS];
    int32_t count = 0;
    for (int32_t i = 0; i < batch->pair_count; i++) {
        if (trial.pairs[i])
            pairs[count++] = i;
    }
    BatchRun *other = memory_new(1, sizeof *other);
    *other = *run;
    other->data[0] = trial.data;
    other->batches[0] = batch;
    run_pairs(other, pairs, count, problems);
    free(other);
    run->played += batch_total(batch, PAIR_MATCHES);
    return batch;
}
