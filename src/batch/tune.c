#include "batch/tune.h"

#include "batch/changes.h"
#include "batch/infinites.h"
#include "batch/tune_model.h"
#include "load/find.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Newton's method, with noise. Each variable is probed on both sides for its slopes, the linear
 * model proposes a setting, and playing that gives the next point to start from. Small trials bring
 * the rates near, full ones settle them, and the result is played once more on a fresh seed. All
 * but that last trial share their seeds, so a change that does nothing measures as nothing. */

enum {
    ROUGH_SHARE = 4,  /* a rough trial has this fraction of a full one's matches, */
    PROBE_SHARE = 10, /* and a probe this */
    MAX_ROUGH_STEPS = 8,
    MAX_FINE_STEPS = 3,
    MAX_PROBES = 3,
    MAX_CONFIRMATIONS = 3,
    MAX_TRIAL_MATCHES = 100000,
};

static const double PROBE_SWING = 1.5; /* of log odds: well above noise, and short of saturation */

typedef struct {
    Tune *tune;
    BatchRun *run;
    const Batch *field;
    Problems *problems;
    Problems ignored;
    TuneModel model;
    Batch *latest; /* played at the model's setting */
    double best_error;
    double stride;     /* the share of its range that a variable may move */
    Setting low, high; /* the ranges, less what has proved to be barred */
    Setting probed_at;
    double widths[MAX_VARIABLES]; /* of each probe; 0 before the first */
    bool can_loop; /* some variable is more than health, and so might bring an infinite */
    Infinites known;
} Tuner;

static const GameData *tuner_load(Tuner *tuner, const Setting *setting)
{
    problems_clear(&tuner->ignored);
    return variables_load(&tuner->tune->variables, setting, tuner->tune->base, NULL,
                          &tuner->ignored);
}

static Batch *tuner_play(Tuner *tuner, const Setting *setting, uint64_t seed, int64_t share,
                         const bool *pairs)
{
    const GameData *data =
        setting ? tuner_load(tuner, setting) : game_data_retain(tuner->tune->base);
    const int64_t matches = (tuner->tune->matches + 2 * share - 1) / (2 * share) * 2;
    Batch *batch =
        batch_run_trial(tuner->run, (Trial){ data, seed, matches, pairs }, tuner->problems);
    game_data_release(data);
    return batch;
}

static bool tuner_is_stopped(const Tuner *tuner)
{
    return pool_is_stopped(tuner->run->pool);
}

static bool tuner_same(const Tuner *tuner, const Setting *a, const Setting *b)
{
    return memcmp(a, b, (size_t)tuner->tune->variables.count * sizeof *a->values) == 0;
}

/* Whether it loads, and has no infinite that the data lacked. */
static bool tuner_allows(Tuner *tuner, const Setting *setting)
{
    const GameData *data = tuner_load(tuner, setting);
    if (!data)
        return false;
    bool kinds[MAX_KINDS];
    changes_reach(tuner->tune->base, data, kinds);
    for (int kind = 0; kind < data->rules.fighter_count; kind++)
        kinds[kind] &= tuner->can_loop && !data->rules.fighters[kind].enemy;
    Infinites found;
    infinites_find(&found, tuner->run->pool, &data->rules, kinds);
    const bool allowed = !infinites_grew(&tuner->known, &found);
    infinites_free(&found);
    game_data_release(data);
    return allowed;
}

/* Goes toward `wanted` one variable at a time, and ends the range of each that meets a bar. */
static Setting tuner_hold_back(Tuner *tuner, const Setting *wanted)
{
    Setting next = tuner->model.at;
    for (int i = 0; i < tuner->tune->variables.count; i++) {
        const int32_t step = tune_step(&tuner->tune->variables.items[i]);
        int32_t allowed = next.values[i];
        int32_t barred = next.values[i] = wanted->values[i];
        if (allowed == barred || tuner_allows(tuner, &next))
            continue;
        while (int_abs(barred - allowed) > step) {
            const int32_t steps = (barred - allowed) / step;
            next.values[i] = barred - step * (steps / 2 != 0 ? steps / 2 : steps);
            *(tuner_allows(tuner, &next) ? &allowed : &barred) = next.values[i];
        }
        next.values[i] = allowed;
        (barred > allowed ? &tuner->high : &tuner->low)->values[i] = allowed;
        tuner->tune->held[i] = true;
    }
    return next;
}

/* A goal's log odds in a batch. Pairs that it did not play count as they did in the latest. */
static double tuner_odds(const Tuner *tuner, const Batch *batch, const Goal *goal)
{
    double sum = 0;
    int count = 0;
    for (int i = 0; i < batch->pair_count; i++) {
        const BatchPair *pair = &batch->pairs[i];
        const int side = pair->sides[1] == goal->fighter;
        if (pair->sides[side] != goal->fighter ||
            (goal->opponent != NONE && pair->sides[1 - side] != goal->opponent))
            continue;
        pair = pair->counts[PAIR_MATCHES] > 0 ? pair : &tuner->latest->pairs[i];
        sum += stats_rate(batch_pair_style_standing(pair, goal->style, side)).rate;
        count++;
    }
    return tune_odds(sum / count, (double)batch->plan.matches * count);
}

/* So far from where the variable is, or as near to that as loads. */
static Setting tuner_offset(Tuner *tuner, int index, double offset)
{
    const Variable *variable = &tuner->tune->variables.items[index];
    const int32_t step = tune_step(variable);
    const int32_t at = tuner->model.at.values[index];
    const double wanted = at + copysign(ceil(fabs(offset) / step) * step, offset);
    Setting setting = tuner->model.at;
    int32_t *value = &setting.values[index];
    *value = (int32_t)fmin(fmax(wanted, tuner->low.values[index]), tuner->high.values[index]);
    for (; *value != at; *value = at + (*value - at) / step / 2 * step) {
        const GameData *data = tuner_load(tuner, &setting);
        game_data_release(data);
        if (data)
            break;
    }
    return setting;
}

/* The pairs that matter to a goal and that differ between two settings. */
static void tuner_choose_pairs(Tuner *tuner, const Setting ends[2], bool pairs[MAX_BATCH_PAIRS])
{
    const GameData *data[2] = { tuner_load(tuner, &ends[0]), tuner_load(tuner, &ends[1]) };
    bool kinds[MAX_KINDS];
    changes_reach(data[0], data[1], kinds);
    for (int i = 0; i < tuner->field->pair_count; i++) {
        pairs[i] = false;
        for (int side = 0; side < BATCH_SEATS && tuner->tune->goals.pairs[i]; side++)
            pairs[i] |= kinds[rules_find_fighter(
                &data[0]->rules, batch_side_id(tuner->field, &tuner->field->pairs[i], side))];
    }
    game_data_release(data[0]);
    game_data_release(data[1]);
}

/* Sets a variable's slopes and returns their largest swing; or 0 if it is lost in the noise. The
 * larger probe is the last resort, and is held to less. */
static double tuner_probe_once(Tuner *tuner, int index, double width, int64_t share)
{
    const Goals *goals = &tuner->tune->goals;
    const Setting ends[2] = { tuner_offset(tuner, index, -width),
                              tuner_offset(tuner, index, width) };
    bool pairs[MAX_BATCH_PAIRS];
    tuner_choose_pairs(tuner, ends, pairs);
    Batch *played[2];
    for (int end = 0; end < 2; end++)
        played[end] = tuner_play(tuner, &ends[end], tuner->field->plan.seed, share, pairs);
    bool clear = false;
    for (int i = 0; i < goals->count; i++) {
        const Rate a = goal_rate(&goals->items[i], played[0]);
        const Rate b = goal_rate(&goals->items[i], played[1]);
        const double lower = share == PROBE_SHARE ? fmin(a.high, b.high) : fmin(a.rate, b.rate);
        clear |= fmax(a.low, b.low) > lower;
    }
    double swing = 0;
    for (int i = 0; clear && i < goals->count; i++) {
        const double rise = tuner_odds(tuner, played[1], &goals->items[i]) -
                            tuner_odds(tuner, played[0], &goals->items[i]);
        tuner->model.slopes[index][i] =
            rise / ((double)ends[1].values[index] - ends[0].values[index]);
        swing = fmax(swing, fabs(rise));
    }
    free(played[0]);
    free(played[1]);
    return swing;
}

/* A probe that shows nothing is tried over the whole range, and one that saturates is narrowed. */
static void tuner_probe(Tuner *tuner, int index)
{
    const Variable *variable = &tuner->tune->variables.items[index];
    const double range = (double)variable->high - variable->low;
    double width = tuner->widths[index] > 0 ? tuner->widths[index] : range / 8;
    double swing = tuner_probe_once(tuner, index, width, PROBE_SHARE);
    if (swing == 0) {
        width = range;
        swing = tuner_probe_once(tuner, index, width, ROUGH_SHARE);
    }
    for (int i = 1; i < MAX_PROBES && swing > 2 * PROBE_SWING && width > tune_step(variable); i++) {
        width *= PROBE_SWING / swing;
        swing = tuner_probe_once(tuner, index, width, PROBE_SHARE);
    }
    tuner->widths[index] = width;
    tuner->probed_at.values[index] = tuner->model.at.values[index];
}

/* Of the worst goal. */
static double tuner_miss(const Tuner *tuner, const Batch *batch)
{
    const Goals *goals = &tuner->tune->goals;
    double worst = 0;
    for (int i = 0; i < goals->count; i++)
        worst = fmax(worst, goal_miss(&goals->items[i], batch));
    return worst;
}

/* Of all the goals together, with the large misses counting most. */
static double tuner_error(const Tuner *tuner, const Batch *batch)
{
    const Goals *goals = &tuner->tune->goals;
    double sum = 0;
    for (int i = 0; i < goals->count; i++)
        sum += pow(goal_miss(&goals->items[i], batch), 2);
    return sum;
}

/* Takes the batch over, as the measurement of a setting. */
static void tuner_stand_at(Tuner *tuner, const Setting *setting, Batch *batch)
{
    free(tuner->latest);
    tuner->latest = batch;
    tuner->model.at = *setting;
    for (int i = 0; i < tuner->tune->goals.count; i++)
        tuner->model.odds[i] = tuner_odds(tuner, batch, &tuner->tune->goals.items[i]);
}

/* Plays a setting on the search's seeds, and keeps it if it is the best yet. */
static void tuner_visit(Tuner *tuner, Setting setting, int64_t share)
{
    Tune *tune = tuner->tune;
    Batch *batch = tuner_play(tuner, &setting, tuner->field->plan.seed, share, tune->goals.pairs);
    tuner_stand_at(tuner, &setting, batch);
    if (tuner_is_stopped(tuner))
        return;
    if (tuner_error(tuner, batch) > tuner->best_error) {
        tuner->stride /= 2;
        return;
    }
    tuner->best_error = tuner_error(tuner, batch);
    tune->setting = setting;
    tune->after = memcpy(memory_resize(tune->after, 1, sizeof *batch), batch, sizeof *batch);
}

/* Slopes are measured again once a variable has left the stretch that they were taken over. */
static Setting tuner_propose(Tuner *tuner)
{
    TuneModel *model = &tuner->model;
    for (int i = 0; i < model->variables->count && !tuner_is_stopped(tuner); i++) {
        const double at = model->at.values[i];
        const Variable *variable = &model->variables->items[i];
        const double range = (double)variable->high - variable->low;
        const double reach = fmax(tuner->stride * range, tune_step(variable));
        if (tuner->widths[i] == 0 ||
            fabs(at - tuner->probed_at.values[i]) > fmin(tuner->widths[i], range / 8))
            tuner_probe(tuner, i);
        model->least.values[i] = (int32_t)fmax(at - reach, tuner->low.values[i]);
        model->most.values[i] = (int32_t)fmin(at + reach, tuner->high.values[i]);
    }
    if (tuner_is_stopped(tuner))
        return model->at;
    const Setting next = tune_model_solve(model);
    return tuner_same(tuner, &next, &model->at) || tuner_allows(tuner, &next)
               ? next
               : tuner_hold_back(tuner, &next);
}

/* Steps on from the best setting until its worst miss is small enough, or nothing is left to try.
 * It aims within `slack` of each goal. That and `enough` are shares of the tolerance. */
static void tuner_descend(Tuner *tuner, int64_t share, int steps, double slack, double enough)
{
    tuner->model.slack = slack;
    tuner->best_error = INFINITY;
    tuner->stride = 1;
    tuner_visit(tuner, tuner->tune->setting, share);
    for (int i = 0; i < steps && !tuner_is_stopped(tuner); i++) {
        if (tuner_miss(tuner, tuner->tune->after) <= enough)
            return;
        const Setting next = tuner_propose(tuner);
        if (tuner_is_stopped(tuner) || tuner_same(tuner, &next, &tuner->model.at))
            return;
        tuner_visit(tuner, next, share);
        /* Many settings are about as near to the data as this one, and each has its own bumps, such
         * as a hit more or less to a knockout. So the last steps only mend what is left. */
        if (share == 1)
            tuner->model.origin = next;
    }
}

static TuneOutcome tuner_judge(const Tuner *tuner, const Batch *batch)
{
    const Tune *tune = tuner->tune;
    for (const Goal *goal = tune->goals.items; goal < tune->goals.items + tune->goals.count;
         goal++) {
        const Rate rate = goal_rate(goal, batch);
        if (rate.low > goal->rate + goal->within || rate.high < goal->rate - goal->within)
            return TUNE_OUT_OF_REACH;
    }
    return tuner_miss(tuner, batch) <= 1 + 1e-9 ? TUNE_MET : TUNE_UNCONFIRMED;
}

/* A near miss joins the search's matches for one more step, which the next seed then judges. */
static void tuner_confirm(Tuner *tuner)
{
    Tune *tune = tuner->tune;
    Setting setting = tune->setting;
    while (!tuner_is_stopped(tuner)) {
        const uint64_t seed = tuner->field->plan.seed + (uint64_t)tune->confirmations + 1;
        Batch *fresh = tuner_play(tuner, &setting, seed, 1, tune->goals.pairs);
        if (tuner_is_stopped(tuner)) {
            free(fresh);
            return;
        }
        Batch *pooled = tune->after;
        if (tuner_same(tuner, &setting, &tune->setting))
            batch_add(pooled, fresh);
        else
            *pooled = *fresh;
        tune->setting = setting;
        tune->after = fresh;
        tune->outcome = tuner_judge(tuner, fresh);
        tuner_stand_at(tuner, &setting, pooled);
        if (++tune->confirmations == MAX_CONFIRMATIONS || tune->outcome != TUNE_UNCONFIRMED)
            return;
        tuner->model.origin = setting;
        setting = tuner_propose(tuner);
        if (tuner_same(tuner, &setting, &tune->setting))
            return;
    }
}

/* Enough for each rate's standard error to be a quarter of its tolerance. */
static int64_t tuner_usual_matches(const Tuner *tuner, int64_t pairs)
{
    const Goals *goals = &tuner->tune->goals;
    const int styles = int_max(tuner->field->plan.style_count, 1);
    double matches = 0; /* of a pair, under all the styles */
    for (const Goal *goal = goals->items; goal < goals->items + goals->count; goal++) {
        const int opponents = goal->opponent == NONE ? tuner->field->fighter_count - 1 : 1;
        matches = fmax(matches,
                       pow(2 / goal->within, 2) / opponents * (goal->style == NONE ? 1 : styles));
    }
    return 2 * llround(ceil(fmin(matches, (double)MAX_TRIAL_MATCHES / (double)pairs) / 2 / styles));
}

static bool tuner_start(Tuner *tuner)
{
    Tune *tune = tuner->tune;
    for (int i = 0; i < tune->variables.count; i++) {
        const Variable *variable = &tune->variables.items[i];
        if (variable->derived)
            return problems_error(tuner->problems, IN_FILE("--vary"), variable->path,
                                  "the data does not give this value; start it off with --set");
        tuner->model.origin.values[i] = variable->value;
        tuner->can_loop |= !text_ends_with(variable->path, ".hp");
        tuner->low.values[i] = variable->low;
        tuner->high.values[i] = variable->high;
        tune->setting.values[i] = int_clamp(variable->value, variable->low, variable->high);
    }
    int64_t pairs = 0;
    for (int i = 0; i < tuner->field->pair_count; i++)
        pairs += tune->goals.pairs[i];
    tune->matches = tune->matches > 0 ? tune->matches : tuner_usual_matches(tuner, pairs);
    /* A search usually comes to about this many full trials. */
    tuner->run->pool->expected =
        6 * tune->matches * pairs * int_max(tuner->field->plan.style_count, 1);

    bool kinds[MAX_KINDS] = { false };
    for (int kind = 0; kind < tune->base->rules.fighter_count; kind++)
        kinds[kind] = tuner->can_loop && !tune->base->rules.fighters[kind].enemy;
    infinites_find(&tuner->known, tuner->run->pool, &tune->base->rules, kinds);
    const GameData *data = tuner_load(tuner, &tune->setting);
    const bool allowed = data && (tuner_allows(tuner, &tune->setting) || tuner_is_stopped(tuner));
    game_data_release(data);
    return allowed || problems_error(tuner->problems, IN_FILE("--vary"), NULL,
                                     "brought inside these ranges, the data %s",
                                     data ? "gains an infinite" : "does not load");
}

bool tune_run(Tune *tune, BatchRun *run, Problems *problems)
{
    Tuner *tuner = memory_new(1, sizeof *tuner);
    tuner->tune = tune;
    tuner->run = run;
    tuner->field = run->batches[0];
    tuner->problems = problems;
    tuner->model.variables = &tune->variables;
    tuner->model.goals = &tune->goals;
    tune->base = run->data[0];
    tune->outcome = TUNE_INTERRUPTED;
    if (tuner_start(tuner)) {
        tune->before =
            tuner_play(tuner, NULL, tuner->field->plan.seed + 1, ROUGH_SHARE, tune->goals.pairs);
        tuner_descend(tuner, ROUGH_SHARE, MAX_ROUGH_STEPS, 0.75, 2);
        tuner_descend(tuner, 1, MAX_FINE_STEPS, 1.0 / 3, 0.75);
        tuner_confirm(tuner);
        tune->tuned = variables_load(&tune->variables, &tune->setting, tune->base, tune->written,
                                     &tuner->ignored);
    }
    infinites_free(&tuner->known);
    free(tuner->latest);
    free(tuner);
    return tune->tuned != NULL;
}

void tune_free(Tune *tune)
{
    game_data_release(tune->tuned);
    free(tune->before);
    free(tune->after);
    free(tune);
}
