#include "analysis/solution.h"

#include "base/memory.h"
#include "measure/route_search.h"
#include "sim/meters.h"
#include "sim/query.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    ALIKE_DISTANCE = FIXED_ONE / 4,
    NEAR_WALL_UNITS = 2,
};

static const double WORTH_HAVING = 1e-6;

Solution *solution_new(const Rules *rules, const World *world, const char *const lists[SIDES],
                       Problems *problems)
{
    Solution *solution = memory_new(1, sizeof *solution);
    if (!situation_open(&solution->situation, rules, world, lists, problems)) {
        free(solution);
        return NULL;
    }
    solution->depth = 1;
    for (int side = 0; side < SIDES; side++)
        solution->game.counts[side] = solution->situation.counts[side];
    return solution;
}

int solution_cell_count(const Solution *solution)
{
    return solution->game.counts[0] * solution->game.counts[1];
}

static double *payoff_at(Solution *solution, int64_t cell)
{
    return &solution->game
                .payoffs[cell / solution->game.counts[1]][cell % solution->game.counts[1]];
}

static void play_cell(Solution *solution, int cell, World *next)
{
    const int columns = solution->game.counts[1];
    *payoff_at(solution, cell) = situation_play(&solution->situation, cell / columns,
                                                cell % columns, (Keepsakes){ .next = next });
}

bool solution_play_next(Solution *solution)
{
    if (solution->played == solution_cell_count(solution))
        return false;
    play_cell(solution, solution->played++, NULL);
    if (solution->played == solution_cell_count(solution))
        matrix_game_solve(&solution->game);
    return true;
}

/* The value alone of a situation, without playing all of its cells (a double oracle). It solves the
 * game among a few options, adds each side's best answer to the other's mix, and goes on until no
 * answer beats the value. */
typedef struct {
    Solution *whole; /* a payoff is NAN until it is played */
    MatrixGame part;
    int chosen[SIDES][MAX_OPTIONS];
} Oracle;

static double oracle_payoff(Oracle *oracle, int side, int own, int other)
{
    const int cell = (side ? other : own) * oracle->whole->game.counts[1] + (side ? own : other);
    if (isnan(*payoff_at(oracle->whole, cell)))
        play_cell(oracle->whole, cell, NULL);
    return matrix_game_payoff(&oracle->whole->game, side, own, other);
}

static int oracle_best_answer(Oracle *oracle, int side)
{
    const MatrixGame *part = &oracle->part;
    double best = (side ? -part->value : part->value) + WORTH_HAVING;
    int answer = NONE;
    for (int option = 0; option < oracle->whole->game.counts[side]; option++) {
        double earned = 0;
        for (int i = 0; i < part->counts[!side]; i++)
            if (part->worth[!side][i].weight > 0)
                earned += part->worth[!side][i].weight *
                          oracle_payoff(oracle, side, option, oracle->chosen[!side][i]);
        if (earned > best) {
            best = earned;
            answer = option;
        }
    }
    return answer;
}

static double oracle_value(Oracle *oracle)
{
    MatrixGame *part = &oracle->part;
    for (int cell = 0; cell < solution_cell_count(oracle->whole); cell++)
        *payoff_at(oracle->whole, cell) = NAN;
    /* A block is in most mixes, so it is a good place to start. */
    for (int side = 0; side < SIDES; side++) {
        part->counts[side] = 1;
        for (int option = 0; option < oracle->whole->game.counts[side]; option++)
            if (oracle->whole->situation.tactics[side][option].kind == TACTIC_BLOCK)
                oracle->chosen[side][0] = option;
    }
    for (bool grew = true; grew;) {
        for (int row = 0; row < part->counts[0]; row++)
            for (int column = 0; column < part->counts[1]; column++)
                part->payoffs[row][column] =
                    oracle_payoff(oracle, 0, oracle->chosen[0][row], oracle->chosen[1][column]);
        if (!matrix_game_solve(part))
            return NAN;
        const int answers[SIDES] = { oracle_best_answer(oracle, 0), oracle_best_answer(oracle, 1) };
        grew = false;
        for (int side = 0; side < SIDES; side++) {
            if (answers[side] == NONE || part->counts[side] == MAX_OPTIONS)
                continue;
            oracle->chosen[side][part->counts[side]++] = answers[side];
            grew = true;
        }
    }
    return part->value;
}

/* How a fighter stands when the first of the two can act, in the steps that matter to its choice.
 */
typedef struct {
    int32_t held_for, downed, height, hp, bars, projectiles, to_wall;
} Standing;

typedef struct {
    int32_t over, distance;
    Standing sides[SIDES];
} Likeness;

/* What a cell ends in. Many end alike, and the first of those is solved for all. */
typedef struct {
    Likeness likeness;
    int first;
    double value;
    World world;
} Sequel;

typedef struct {
    Solution *solution;
    Sequel *sequels; /* NULL at depth 1 */
} Work;

static Likeness likeness_of(const Rules *rules, const World *from)
{
    World world;
    Events events;
    const Fighter *fighters = world.fighters;
    world_copy(&world, from);
    for (Ticks tick = 0;
         tick < MAX_ACTION_TICKS && route_holds(&fighters[0]) && route_holds(&fighters[1]); tick++)
        world_step(rules, &world, (const Input[MAX_SEATS]){ 0 }, &events);
    if (world.phase != PHASE_FIGHT)
        return (Likeness){ .over = true };
    Likeness likeness = { .distance =
                              int_abs(fighters[0].at.x - fighters[1].at.x) / ALIKE_DISTANCE };
    for (int side = 0; side < SIDES; side++) {
        const Fighter *own = &fighters[side];
        const Fixed behind =
            own->at.x < fighters[!side].at.x ? own->at.x - world.left : world.right - own->at.x;
        likeness.sides[side] = (Standing){
            .held_for = fighter_ticks_until_free(own),
            .downed = own->downed || own->state == STATE_DOWN || own->state == STATE_RISE,
            .height = own->at.y / FIXED_ONE,
            .hp = 2 * own->hp < fighter_kind(rules, own)->hp ? own->hp : NONE,
            .bars = own->meter / METER_FULL,
            .projectiles = own->projectile_count,
            .to_wall = int_min(behind / FIXED_ONE, NEAR_WALL_UNITS),
        };
    }
    return likeness;
}

static void cell_job(void *context, int64_t cell, int thread)
{
    (void)thread;
    const Work *work = context;
    play_cell(work->solution, (int)cell, work->sequels ? &work->sequels[cell].world : NULL);
}

/* One in which the round is over is worth nothing more. */
static void sequel_job(void *context, int64_t cell, int thread)
{
    (void)thread;
    const Work *work = context;
    Sequel *sequel = &work->sequels[cell];
    if (sequel->first != cell)
        return;
    Problems *problems = memory_new(1, sizeof *problems);
    Oracle *oracle = memory_new(1, sizeof *oracle);
    oracle->whole = solution_new(work->solution->situation.rules, &sequel->world,
                                 (const char *[SIDES]){ 0 }, problems);
    sequel->value = oracle->whole ? oracle_value(oracle) : 0;
    free(oracle->whole);
    free(oracle);
    free(problems);
}

static bool add_sequels(Work *work, Pool *pool)
{
    const int count = solution_cell_count(work->solution);
    Sequel *sequels = work->sequels;
    for (int cell = 0; cell < count; cell++) {
        sequels[cell].likeness = likeness_of(work->solution->situation.rules, &sequels[cell].world);
        while (memcmp(&sequels[sequels[cell].first].likeness, &sequels[cell].likeness,
                      sizeof(Likeness)) != 0)
            sequels[cell].first++;
    }
    bool whole = pool_run(pool, count, sequel_job, work);
    for (int cell = 0; cell < count; cell++) {
        *payoff_at(work->solution, cell) += sequels[sequels[cell].first].value;
        whole &= !isnan(*payoff_at(work->solution, cell));
    }
    return whole;
}

bool solution_finish(Solution *solution, int depth, Pool *pool)
{
    const int count = solution_cell_count(solution);
    Work work = { solution, depth > 1 ? memory_new((size_t)count, sizeof(Sequel)) : NULL };
    pool->expected = pool->done + (int64_t)count * depth;
    solution->depth = depth;
    solution->played = count;
    const bool whole =
        pool_run(pool, count, cell_job, &work) && (!work.sequels || add_sequels(&work, pool));
    free(work.sequels);
    return whole && matrix_game_solve(&solution->game);
}

void solution_play_cell(const Solution *solution, int row, int column, Match *match)
{
    Track tracks[SIDES] = { 0 };
    situation_play(&solution->situation, row, column, (Keepsakes){ .tracks = tracks });
    for (int side = 0; side < SIDES; side++)
        match_set_source(match, side, (InputSource){ 0 });
    for (Ticks tick = 0; tick < tracks[0].length; tick++)
        match_step(match,
                   (const Input[MAX_SEATS]){ tracks[0].inputs[tick], tracks[1].inputs[tick] });
    for (int side = 0; side < SIDES; side++)
        track_free(&tracks[side]);
}
