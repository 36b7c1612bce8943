#include "batch/batch_run.h"

#include "batch/batch.h"
#include "batch/external_bot.h"
#include "load/find.h"
#include "match/bout.h"
#include "match/recorder.h"
#include "match/source.h"
#include "sim/query.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <time.h>

/* One match of a batch, played to its end and counted. */

enum {
    DUEL_ROUND_CAP = 10 * SIXTY * TICKS_PER_SECOND /* for a round that has no clock */
};

typedef struct {
    const GameData *data;
    int32_t kinds[BATCH_SEATS];
    uint64_t seed;
    int64_t number; /* from 1 */
    CpuSpec cpus[BATCH_SEATS];
    ExternalBot *bots[BATCH_SEATS]; /* each plays in its CPU's place, unless it is NULL */
    Track *tracks;                  /* NULL, or one for each seat, to receive its inputs */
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

typedef struct {
    const Duel *duel;
    DuelResult *result;
    Bout bout;
    /* For each kind of contact, a bit for each move whose latest use has not made one yet. */
    uint32_t pending[BATCH_SEATS][MOVE_COUNTS];
} Referee;

static Setup duel_setup(const Duel *duel)
{
    Setup setup = { .mode = MODE_MATCH, .seed = duel->seed, .seat_count = BATCH_SEATS };
    for (int seat = 0; seat < BATCH_SEATS; seat++)
        setup.seats[seat] = (Entrant){ .kind = duel->kinds[seat], .thinks = !duel->bots[seat] };
    return setup;
}

static MoveCount duel_move_count(const Event *event)
{
    switch (event->type) {
    case EVENT_START:
        return event->stage == 0 ? MOVE_USES : MOVE_COUNTS;
    case EVENT_HIT:
        return MOVE_HITS;
    case EVENT_BLOCKED:
        return MOVE_BLOCKED;
    case EVENT_PARRIED:
        return MOVE_PARRIED;
    default:
        return MOVE_COUNTS;
    }
}

/* A use counts as one hit at most, however many of its blows land, so no rate passes 100%. */
static void duel_note_move(Referee *referee, const Event *event)
{
    const MoveCount count = duel_move_count(event);
    if (count == MOVE_COUNTS || event->by == NONE || event->by == event->to)
        return;
    const FighterKind *kind = &referee->bout.rules->fighters[referee->duel->kinds[event->by]];
    const int32_t move = event->move - kind->first_move;
    if (move < 0 || move >= kind->move_count)
        return; /* the other fighter's projectile, sent back */

    int64_t *counts = referee->result->moves[event->by][move];
    uint32_t *pending = referee->pending[event->by];
    const uint32_t bit = 1U << move;
    for (int i = 0; count == MOVE_USES && i < MOVE_COUNTS; i++)
        pending[i] |= bit;
    counts[count] += (pending[count] & bit) != 0;
    counts[MOVE_DAMAGE] += event->damage;
    pending[count] &= ~bit;
}

/* For a step that began in a fight, which had started on the tick `began`. */
static void duel_note_events(Referee *referee, Ticks began)
{
    const Bout *bout = &referee->bout;
    for (int i = 0; i < bout->events.count; i++)
        duel_note_move(referee, &bout->events.list[i]);
    if (bout->world.phase == PHASE_FIGHT)
        return;
    referee->result->rounds++;
    referee->result->round_ticks += bout->world.tick - began;
    referee->result->knockouts +=
        bout->world.fighters[0].hp == 0 || bout->world.fighters[1].hp == 0;
}

/* False once one has forfeited. Both are always asked, so neither seat is the first to fail. */
static bool duel_ask_outsiders(Referee *referee)
{
    const Duel *duel = referee->duel;
    Bout *bout = &referee->bout;
    bool *forfeits = referee->result->forfeits;
    for (int seat = 0; seat < BATCH_SEATS; seat++) {
        const ExternalBotSeat place = { duel->data, bout, seat, duel->number, duel->seed };
        if (duel->bots[seat])
            forfeits[seat] = !external_bot_ask(duel->bots[seat], &place, &bout->inputs[seat]);
    }
    return !forfeits[0] && !forfeits[1];
}

static void duel_fight(Referee *referee)
{
    const Duel *duel = referee->duel;
    Bout *bout = &referee->bout;
    const World *world = &bout->world;
    const bool has_outsiders = duel->bots[0] || duel->bots[1];
    while (world->phase != PHASE_MATCH_OVER &&
           !atomic_load_explicit(duel->stop, memory_order_relaxed)) {
        const bool fighting = world->phase == PHASE_FIGHT;
        const Ticks began = world->phase_start;
        if (world->clock == NONE && world->tick - began >= DUEL_ROUND_CAP) {
            referee->result->capped = true;
            return;
        }
        if (has_outsiders && !duel_ask_outsiders(referee))
            return;
        bout_step(bout);
        if (fighting && bout->events.count > 0)
            duel_note_events(referee, began);
        for (int seat = 0; duel->tracks && seat < BATCH_SEATS; seat++)
            *track_reach(&duel->tracks[seat], bout->position - 1) = bout->inputs[seat];
    }
}

static int32_t duel_winner(const DuelResult *result, const World *world)
{
    if (result->forfeits[0] != result->forfeits[1])
        return result->forfeits[0] ? 1 : 0;
    return world->phase == PHASE_MATCH_OVER ? world_match_winner(world) : NONE;
}

/* False if it was stopped before the end. */
static bool duel_play(const Duel *duel, DuelResult *result)
{
    *result = (DuelResult){ 0 };
    Referee referee = { .duel = duel, .result = result };
    const Setup setup = duel_setup(duel);
    bout_start(&referee.bout, &duel->data->rules, &setup);
    for (int seat = 0; seat < BATCH_SEATS; seat++) {
        if (!duel->bots[seat])
            referee.bout.sources[seat] = source_cpu(duel->cpus[seat], duel->seed, seat);
    }
    duel_fight(&referee);
    if (atomic_load(duel->stop))
        return false;

    result->winner = duel_winner(result, &referee.bout.world);
    for (int seat = 0; seat < BATCH_SEATS; seat++) {
        const ExternalBotSeat place = { duel->data, &referee.bout, seat, duel->number, duel->seed };
        if (duel->bots[seat] && !result->forfeits[seat])
            external_bot_tell_result(duel->bots[seat], &place, result->winner);
    }
    return true;
}

static void duel_count(const DuelResult *result, const Fixture *fixture, Batch *batch)
{
    BatchPair *pair = &batch->pairs[fixture->pair];
    pair->counts[PAIR_MATCHES]++;
    pair->counts[PAIR_DRAWS] += result->winner == NONE;
    pair->counts[PAIR_CAPPED] += result->capped;
    pair->counts[PAIR_ROUNDS] += result->rounds;
    pair->counts[PAIR_KNOCKOUTS] += result->knockouts;
    pair->counts[PAIR_ROUND_TICKS] += result->round_ticks;
    for (int seat = 0; seat < BATCH_SEATS; seat++) {
        const int32_t side = fixture->sides[seat];
        pair->counts[PAIR_P1_WINS + side] += result->winner == seat;
        pair->counts[PAIR_SEAT1_WINS + seat] += result->winner == seat;
        pair->counts[PAIR_SEAT1_FORFEITS + seat] += result->forfeits[seat];
        BatchFighter *fighter = &batch->fighters[pair->sides[side]];
        for (int move = 0; move < fighter->move_count; move++) {
            for (int i = 0; i < MOVE_COUNTS; i++)
                fighter->moves[move].counts[i] += result->moves[seat][move][i];
        }
    }
}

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
    ExternalBot *bots[MAX_VARIANTS][BATCH_SEATS];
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
        ExternalBot **bot = &worker->bots[variant][seat];
        if (run->programs[seat] && !*bot)
            *bot = external_bot_new(run->programs[seat], run->timeout_ms, run->stop);
        duel.kinds[seat] = worker->crew->kinds[variant][pair->sides[fixture->sides[seat]]];
        duel.cpus[seat] = run->cpus[seat];
        duel.bots[seat] = *bot;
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
                         duel->number, external_bot_fault(duel->bots[seat]));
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
            external_bot_free(worker.bots[i][seat]);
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
