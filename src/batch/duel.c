#include "batch/duel.h"

#include "match/bout.h"
#include "match/recorder.h"
#include "sim/query.h"

enum {
    DUEL_ROUND_CAP = 10 * SIXTY * TICKS_PER_SECOND /* for a round that has no clock */
};

typedef struct {
    const Duel *duel;
    DuelResult *result;
    Bout bout;
    Track *tracks; /* NULL, or one for each seat, to receive its inputs */
    /* For each kind of contact, a bit for each move whose latest use has not made one yet. */
    uint64_t pending[BATCH_SEATS][MOVE_COUNTS];
} Referee;

static Setup duel_setup(const Duel *duel)
{
    Setup setup = { .mode = MODE_MATCH,
                    .seed = duel->seed,
                    .seat_count = BATCH_SEATS,
                    .skip_countdown = duel->one_round };
    for (int seat = 0; seat < BATCH_SEATS; seat++)
        setup.seats[seat] = (Entrant){ .kind = duel->kinds[seat],
                                       .thinks = !duel->bots[seat] && !duel->sources[seat] };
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
    uint64_t *pending = referee->pending[event->by];
    const uint64_t bit = (uint64_t)1 << move;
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
static bool duel_ask_bots(Referee *referee)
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
    const bool has_bots = duel->bots[0] || duel->bots[1];
    while (world->phase != PHASE_MATCH_OVER && !pool_is_stopped(duel->pool) &&
           !(duel->one_round && referee->result->rounds > 0)) {
        const bool fighting = world->phase == PHASE_FIGHT;
        const Ticks began = world->phase_start;
        if (world->clock == NONE && world->tick - began >= DUEL_ROUND_CAP) {
            referee->result->capped = true;
            return;
        }
        if (has_bots && !duel_ask_bots(referee))
            return;
        bout_step(bout);
        if (fighting && bout->events.count > 0)
            duel_note_events(referee, began);
        for (int seat = 0; referee->tracks && seat < BATCH_SEATS; seat++)
            *track_reach(&referee->tracks[seat], bout->position - 1) = bout->inputs[seat];
    }
}

static int32_t duel_winner(const Duel *duel, const DuelResult *result, const World *world)
{
    if (result->forfeits[0] != result->forfeits[1])
        return result->forfeits[0] ? 1 : 0;
    if (duel->one_round)
        return world->winner;
    return world->phase == PHASE_MATCH_OVER ? world_match_winner(world) : NONE;
}

static void duel_record(const Duel *duel, const Track tracks[BATCH_SEATS], const char *path,
                        Problems *problems)
{
    const Setup setup = duel_setup(duel);
    Match *match = match_new(duel->data, &setup);
    for (Ticks tick = 0; tick < tracks[0].length; tick++) {
        const Input inputs[MAX_SEATS] = { track_input(&tracks[0], tick),
                                          track_input(&tracks[1], tick) };
        match_step(match, inputs);
    }
    recorder_save(match, path, problems);
    match_free(match);
}

static void duel_conclude(Referee *referee)
{
    const Duel *duel = referee->duel;
    DuelResult *result = referee->result;
    result->winner = duel_winner(duel, result, &referee->bout.world);
    for (int seat = 0; seat < BATCH_SEATS; seat++) {
        const Fighter *fighter = &referee->bout.world.fighters[seat];
        const ExternalBotSeat place = { duel->data, &referee->bout, seat, duel->number,
                                        duel->seed };
        result->health[seat] =
            int_scale(fighter->hp, FIXED_ONE, fighter_kind(referee->bout.rules, fighter)->hp);
        if (duel->bots[seat] && !result->forfeits[seat])
            external_bot_tell_result(duel->bots[seat], &place, result->winner);
    }
}

bool duel_play(const Duel *duel, DuelResult *result, const char *record, Problems *problems)
{
    *result = (DuelResult){ 0 };
    Track tracks[BATCH_SEATS] = { 0 };
    Referee referee = { .duel = duel, .result = result, .tracks = record ? tracks : NULL };
    const Setup setup = duel_setup(duel);
    bout_start(&referee.bout, &duel->data->rules, &setup);
    for (int seat = 0; seat < BATCH_SEATS; seat++) {
        if (duel->sources[seat])
            referee.bout.sources[seat] = *duel->sources[seat];
        else if (!duel->bots[seat])
            referee.bout.sources[seat] = source_cpu(duel->cpus[seat], duel->seed, seat);
    }
    duel_fight(&referee);
    const bool finished = !pool_is_stopped(duel->pool);
    if (finished)
        duel_conclude(&referee);
    if (finished && record)
        duel_record(duel, tracks, record, problems);
    for (int seat = 0; seat < BATCH_SEATS; seat++)
        track_free(&tracks[seat]);
    return finished;
}

void duel_review(const Match *match, DuelResult *result)
{
    const Setup *setup = match_setup(match);
    const Timeline *timeline = match_timeline(match);
    const Duel duel = { .data = match_data(match),
                        .kinds = { setup->seats[0].kind, setup->seats[1].kind } };
    Referee referee = { .duel = &duel, .result = result };
    Bout *bout = &referee.bout;
    *result = (DuelResult){ .winner = NONE };
    bout_start(bout, &duel.data->rules, setup);
    for (Ticks tick = 0; tick < timeline->length; tick++) {
        const bool fighting = bout->world.phase == PHASE_FIGHT;
        const Ticks began = bout->world.phase_start;
        memcpy(bout->inputs, timeline->steps[tick].inputs, sizeof bout->inputs);
        bout_apply(bout);
        if (fighting && bout->events.count > 0)
            duel_note_events(&referee, began);
    }
}

int duel_half_wins(const DuelResult *result, int seat)
{
    return result->winner == NONE ? 1 : 2 * (result->winner == seat);
}

void duel_count(const DuelResult *result, const Fixture *fixture, Batch *batch)
{
    BatchPair *pair = &batch->pairs[fixture->pair];
    Standing *styled = &pair->styles[fixture->style];
    const int half_wins = duel_half_wins(result, fixture->sides[0]);
    styled->wins += half_wins == 2;
    styled->draws += half_wins == 1;
    styled->losses += half_wins == 0;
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
