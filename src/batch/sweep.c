#include "batch/sweep.h"

#include "base/number.h"
#include "batch/infinites.h"
#include "load/find.h"
#include "json/json.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    USUAL_STEPS = 12
};

static const struct {
    const char *field; /* a list of moves in the frame data */
    const char *mark;
} MARKED[] = {
    { "links", "link" },
    { "punished_on_hit", "punish_on_hit" },
    { "punished_on_block", "punish_on_block" },
};

static const GameData *sweep_load(const Sweep *sweep, const GameData *base, int point,
                                  Problems *problems)
{
    Setting setting;
    for (int i = 0; i < sweep->variables.count; i++)
        setting.values[i] = sweep->points[point].value;
    Problems *found = memory_new(1, sizeof *found);
    const GameData *data = variables_load(&sweep->variables, &setting, base, NULL, found);
    char digits[NUMBER_SIZE];
    int first = 0;
    while (!data && first + 1 < found->count && found->items[first].severity != PROBLEM_ERROR)
        first++;
    if (!data)
        problems_error(
            problems, IN_FILE("--vary"), sweep->path, "the data does not load at %s: %s: %s",
            number_format(sweep->points[point].value, sweep->variables.items[0].scale, digits),
            found->items[first].key, found->items[first].message);
    free(found);
    return data;
}

/* With no step given, the range's end is a point too. */
static bool sweep_plan(Sweep *sweep, Problems *problems)
{
    const Variable *first = &sweep->variables.items[0];
    const int64_t step = first->step ? first->step : variable_round_step(first, USUAL_STEPS);
    for (int i = 1; i < sweep->variables.count; i++) {
        if (sweep->variables.items[i].scale != first->scale)
            return problems_error(problems, IN_FILE("--vary"), sweep->path,
                                  "%s and %s have different units", first->path,
                                  sweep->variables.items[i].path);
    }
    const int64_t end = first->high + (first->step ? 1 : step);
    for (int64_t value = first->low; value < end; value += step) {
        if (sweep->planned == MAX_SWEEP_POINTS)
            return problems_error(problems, IN_FILE("--vary"), sweep->path,
                                  "over the limit of %d points; take a larger step",
                                  MAX_SWEEP_POINTS);
        sweep->points[sweep->planned++].value = value < first->high ? (int32_t)value : first->high;
    }
    return true;
}

Sweep *sweep_new(const BatchRun *run, const char *spec, Problems *problems)
{
    Sweep *sweep = memory_new(1, sizeof *sweep);
    snprintf(sweep->path, sizeof sweep->path, "%.*s", (int)strcspn(spec, "="), spec);
    sweep->batch = run->batches[0];
    bool ok = variables_add(&sweep->variables, spec, run->data[0], sweep->batch, problems) &&
              sweep_plan(sweep, problems);
    for (int i = 0; ok && i < sweep->planned; i++) {
        const GameData *data = sweep_load(sweep, run->data[0], i, problems);
        ok = data != NULL;
        game_data_release(data);
    }
    if (ok)
        return sweep;
    free(sweep);
    return NULL;
}

void sweep_free(Sweep *sweep)
{
    for (int i = 0; sweep && i < sweep->planned; i++) {
        changes_free(&sweep->points[i].frames);
        changes_free(&sweep->points[i].marks);
    }
    free(sweep);
}

/* Marks each move that is in one list and not in the other. */
static void sweep_mark_list(Changes *marks, Change mark, const Json *list, const Json *other,
                            bool came)
{
    JSON_EACH (item, list) {
        bool shared = false;
        JSON_EACH (each, other) {
            shared |= strcmp(each->text, item->text) == 0;
        }
        *(came ? &mark.b : &mark.a) = item->text;
        if (!shared)
            changes_add(marks, mark);
    }
}

static void sweep_mark_frames(SweepPoint *point, Problems *problems)
{
    for (int i = 0; i < point->frames.count * COUNT_OF(MARKED); i++) {
        const Change *change = &point->frames.items[i / COUNT_OF(MARKED)];
        if (strcmp(change->key, MARKED[i % COUNT_OF(MARKED)].field) != 0)
            continue;
        const Change mark = { change->fighter, change->move, MARKED[i % COUNT_OF(MARKED)].mark,
                              NULL, NULL };
        Json *before = json_parse(NULL, change->a, problems);
        Json *after = json_parse(NULL, change->b, problems);
        sweep_mark_list(&point->marks, mark, after, before, true);
        sweep_mark_list(&point->marks, mark, before, after, false);
        json_free(before);
        json_free(after);
    }
}

/* One that is there at the first point is marked too. */
static void sweep_mark_infinites(SweepPoint *point, const Batch *batch, const Rules *rules,
                                 const Infinites *before, const Infinites *after)
{
    for (int i = 0; i < batch->fighter_count; i++) {
        const int32_t kind = rules_find_fighter(rules, batch->fighters[i].id);
        Text loops[2] = { 0 };
        infinites_describe(&loops[0], before, rules, kind);
        infinites_describe(&loops[1], after, rules, kind);
        if (!loops[0].bytes != !loops[1].bytes)
            changes_add(&point->marks, (Change){ batch->fighters[i].id, NULL, "infinite",
                                                 loops[0].bytes, loops[1].bytes });
        text_free(&loops[0]);
        text_free(&loops[1]);
    }
}

/* A value that only one fighter has needs only that fighter's pairs. */
static void sweep_choose_pairs(Sweep *sweep, const GameData *base, bool touched[MAX_KINDS],
                               bool wanted[MAX_BATCH_PAIRS], Problems *problems)
{
    const Batch *batch = sweep->batch;
    const GameData *first = sweep_load(sweep, base, 0, problems);
    const GameData *last = sweep_load(sweep, base, sweep->planned - 1, problems);
    bool reached[MAX_KINDS];
    changes_reach(first, last, reached);
    game_data_release(first);
    game_data_release(last);
    int count = 0;
    for (int i = 0; i < batch->fighter_count; i++) {
        const int32_t kind = rules_find_fighter(&base->rules, batch->fighters[i].id);
        touched[kind] = reached[kind];
        count += reached[kind];
        sweep->subject = reached[kind] && count == 1 ? i : sweep->subject;
    }
    sweep->everyone = count != 1;
    for (int i = 0; i < batch->pair_count; i++)
        wanted[i] = sweep->everyone || batch->pairs[i].sides[0] == sweep->subject ||
                    batch->pairs[i].sides[1] == sweep->subject;
}

static void sweep_choose_mover(Sweep *sweep)
{
    double widest = 0;
    for (int fighter = 0; fighter < sweep->batch->fighter_count; fighter++) {
        double low = 1;
        double high = 0;
        for (int i = 0; i < sweep->count; i++) {
            low = fmin(low, stats_rate(sweep->points[i].standings[fighter]).rate);
            high = fmax(high, stats_rate(sweep->points[i].standings[fighter]).rate);
        }
        sweep->subject = high - low > widest ? fighter : sweep->subject;
        widest = fmax(widest, high - low);
    }
}

void sweep_run(Sweep *sweep, BatchRun *run, Problems *problems)
{
    const Batch *field = sweep->batch;
    bool touched[MAX_KINDS] = { false };
    bool wanted[MAX_BATCH_PAIRS];
    sweep_choose_pairs(sweep, run->data[0], touched, wanted, problems);
    const GameData *previous = NULL;
    Infinites known = { 0 };
    for (; sweep->count < sweep->planned; sweep->count++) {
        SweepPoint *point = &sweep->points[sweep->count];
        const GameData *data = sweep_load(sweep, run->data[0], sweep->count, problems);
        Infinites found;
        infinites_find(&found, run->pool, &data->rules, touched);
        Batch *batch = batch_run_trial(
            run, (Trial){ data, field->plan.seed, field->plan.matches, wanted }, problems);
        run->pool->expected = run->pool->done / (sweep->count + 1) * sweep->planned;
        for (int i = 0; i < field->fighter_count; i++)
            point->standings[i] = batch_standing(batch, i, NONE);
        if (field->fighter_count == 1)
            point->standings[0] = batch_pair_standing(batch->pairs, 0);
        free(batch);
        if (previous)
            changes_of_frames(&point->frames, previous, data, field);
        sweep_mark_frames(point, problems);
        sweep_mark_infinites(point, field, &data->rules, &known, &found);
        infinites_free(&known);
        known = found;
        game_data_release(previous);
        previous = data;
        if (pool_is_stopped(run->pool))
            break;
    }
    infinites_free(&known);
    game_data_release(previous);
    if (sweep->everyone && field->plan.round_robin)
        sweep_choose_mover(sweep);
}
