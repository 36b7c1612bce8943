#include "lab/batch_run.h"

#include "lab/duel.h"
#include "load/find.h"
#include "match/recorder.h"

#include <inttypes.h>
#include <pthread.h>
#include <string.h>
#include <time.h>

enum {
    MAX_LISTED_FORFEITS = 5,
    PROGRESS_NS = 100000000,
    SECOND_NS = 1000000000,
};

typedef struct {
    BatchRun *run;
    int32_t kinds[MAX_VARIANTS][MAX_KINDS]; /* of each batch's fighters */
    _Atomic int64_t next;

    pthread_mutex_t lock; /* for the rest, and for the run's counts */
    pthread_cond_t finished;
    Problems *problems;
    int64_t done;
    int forfeits;
    int working;
} Crew;

typedef struct {
    Crew *crew;
    Outsider *outsiders[MAX_VARIANTS][BATCH_SEATS];
    Track tracks[BATCH_SEATS];
} Worker;

static Duel run_duel(Worker *worker, int variant, const Fixture *fixture)
{
    const BatchRun *run = worker->crew->run;
    const BatchPair *pair = &run->batches[variant]->pairs[fixture->pair];
    Duel duel = { .data = run->data[variant],
                  .seed = fixture->seed,
                  .number = fixture->index + 1,
                  .tracks = run->record ? worker->tracks : NULL,
                  .stop = run->stop };
    for (int seat = 0; seat < BATCH_SEATS; seat++) {
        Outsider **outsider = &worker->outsiders[variant][seat];
        if (run->programs[seat] && !*outsider)
            *outsider = outsider_new(run->programs[seat], run->timeout_ms, run->stop);
        duel.kinds[seat] = worker->crew->kinds[variant][pair->sides[fixture->sides[seat]]];
        duel.cpus[seat] = run->cpus[seat];
        duel.outsiders[seat] = *outsider;
    }
    return duel;
}

static void run_record(const Duel *duel, const char *path, Problems *problems)
{
    const Setup setup = duel_setup(duel);
    Match *match = match_new(duel->data, &setup);
    for (Ticks tick = 0; tick < duel->tracks[0].length; tick++) {
        const Input inputs[MAX_SEATS] = { track_input(&duel->tracks[0], tick),
                                          track_input(&duel->tracks[1], tick) };
        match_step(match, inputs);
    }
    recorder_save(match, path, problems);
    match_free(match);
}

static void run_note_forfeits(Crew *crew, const Duel *duel, const DuelResult *result)
{
    for (int seat = 0; seat < BATCH_SEATS; seat++) {
        if (!result->forfeits[seat] || crew->forfeits == MAX_LISTED_FORFEITS)
            continue;
        crew->forfeits++;
        problems_warning(crew->problems, NOWHERE, NULL,
                         "seat %d forfeits match %" PRId64 ": its program %s", seat + 1,
                         duel->number, outsider_fault(duel->outsiders[seat]));
    }
}

/* Of the pair's p1. */
static int run_half_wins(const DuelResult *result, const Fixture *fixture)
{
    if (result->winner == NONE)
        return 1;
    return fixture->sides[result->winner] == 0 ? 2 : 0;
}

static void run_fixture(Worker *worker, int64_t index)
{
    Crew *crew = worker->crew;
    BatchRun *run = crew->run;
    const int variants = run->variant_count;
    const Fixture fixture = batch_fixture(run->batches[0], index);
    Duel duels[MAX_VARIANTS];
    DuelResult results[MAX_VARIANTS];
    for (int i = 0; i < variants; i++) {
        duels[i] = run_duel(worker, i, &fixture);
        if (!duel_play(&duels[i], &results[i]))
            return;
    }

    pthread_mutex_lock(&crew->lock);
    for (int i = 0; i < variants; i++) {
        duel_count(&results[i], &fixture, run->batches[i]);
        run_note_forfeits(crew, &duels[i], &results[i]);
        if (run->record)
            run_record(&duels[i], run->record, crew->problems);
    }
    if (variants == MAX_VARIANTS) {
        const int64_t moved =
            run_half_wins(&results[1], &fixture) - run_half_wins(&results[0], &fixture);
        run->shifts[fixture.pair].sum += moved;
        run->shifts[fixture.pair].squares += moved * moved;
    }
    crew->done++;
    pthread_mutex_unlock(&crew->lock);
}

static void *run_work(void *context)
{
    Crew *crew = context;
    Worker worker = { .crew = crew };
    const int64_t end = batch_end(crew->run->batches[0]);
    for (int64_t index = crew->next++; index < end && !*crew->run->stop; index = crew->next++)
        run_fixture(&worker, index);

    for (int seat = 0; seat < BATCH_SEATS; seat++) {
        track_free(&worker.tracks[seat]);
        for (int i = 0; i < MAX_VARIANTS; i++)
            outsider_free(worker.outsiders[i][seat]);
    }
    pthread_mutex_lock(&crew->lock);
    crew->working--;
    pthread_cond_signal(&crew->finished);
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

/* Is entered and left with the lock held. */
static void run_watch(Crew *crew, int64_t total)
{
    const BatchRun *run = crew->run;
    while (crew->working > 0) {
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_sec += (until.tv_nsec + PROGRESS_NS) / SECOND_NS;
        until.tv_nsec = (until.tv_nsec + PROGRESS_NS) % SECOND_NS;
        pthread_cond_timedwait(&crew->finished, &crew->lock, &until);
        const int64_t done = crew->done;
        if (run->progress && done < total) {
            pthread_mutex_unlock(&crew->lock);
            run->progress(done, total, run->context);
            pthread_mutex_lock(&crew->lock);
        }
    }
}

void batch_run(BatchRun *run, Problems *problems)
{
    Crew crew = { .run = run,
                  .next = batch_first(run->batches[0]),
                  .lock = PTHREAD_MUTEX_INITIALIZER,
                  .finished = PTHREAD_COND_INITIALIZER,
                  .problems = problems };
    for (int i = 0; i < run->variant_count; i++) {
        for (int j = 0; j < run->batches[i]->fighter_count; j++)
            crew.kinds[i][j] =
                rules_find_fighter(&run->data[i]->rules, run->batches[i]->fighters[j].id);
    }
    const int64_t total = batch_end(run->batches[0]) - crew.next;
    pthread_t threads[MAX_JOBS];
    int started = 0;
    int error = 0;

    pthread_mutex_lock(&crew.lock);
    while (started < run->jobs && started < total && error == 0) {
        error = pthread_create(&threads[started], NULL, run_work, &crew);
        started += error == 0;
    }
    if (error != 0 && started == 0)
        problems_error(problems, NOWHERE, NULL, "cannot start a thread: %s", strerror(error));
    crew.working = started;
    run_watch(&crew, total);
    pthread_mutex_unlock(&crew.lock);
    for (int i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
}
