#include "lab/duel.h"

#include "match/bout.h"
#include "sim/query.h"

typedef struct {
    const Duel *duel;
    DuelResult *result;
    Bout bout;
    /* For each kind of contact, a bit for each move whose latest use has not made one yet. */
    uint32_t pending[BATCH_SEATS][MOVE_COUNTS];
} Referee;

Setup duel_setup(const Duel *duel)
{
    Setup setup = { .mode = MODE_MATCH, .seed = duel->seed, .seat_count = BATCH_SEATS };
    for (int seat = 0; seat < BATCH_SEATS; seat++)
        setup.seats[seat] =
            (Entrant){ .kind = duel->kinds[seat], .thinks = !duel->outsiders[seat] };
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
        const OutsiderSeat place = { duel->data, bout, seat, duel->number, duel->seed };
        if (duel->outsiders[seat])
            forfeits[seat] = !outsider_ask(duel->outsiders[seat], &place, &bout->inputs[seat]);
    }
    return !forfeits[0] && !forfeits[1];
}

static void duel_fight(Referee *referee)
{
    const Duel *duel = referee->duel;
    Bout *bout = &referee->bout;
    const World *world = &bout->world;
    const bool has_outsiders = duel->outsiders[0] || duel->outsiders[1];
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

bool duel_play(const Duel *duel, DuelResult *result)
{
    *result = (DuelResult){ 0 };
    Referee referee = { .duel = duel, .result = result };
    const Setup setup = duel_setup(duel);
    bout_start(&referee.bout, &duel->data->rules, &setup);
    for (int seat = 0; seat < BATCH_SEATS; seat++) {
        if (!duel->outsiders[seat])
            referee.bout.sources[seat] = source_cpu(duel->cpus[seat], duel->seed, seat);
    }
    duel_fight(&referee);
    if (atomic_load(duel->stop))
        return false;

    result->winner = duel_winner(result, &referee.bout.world);
    for (int seat = 0; seat < BATCH_SEATS; seat++) {
        const OutsiderSeat place = { duel->data, &referee.bout, seat, duel->number, duel->seed };
        if (duel->outsiders[seat] && !result->forfeits[seat])
            outsider_tell_result(duel->outsiders[seat], &place, result->winner);
    }
    return true;
}

void duel_count(const DuelResult *result, const Fixture *fixture, Batch *batch)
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
