#include "batch/comparison.h"

#include "batch/batch_report.h"
#include "batch/row.h"

#include <stdlib.h>

enum {
    COMPARISON_FORMAT = 1
};

static const double FALSE_ALARM_RATE = 0.05;

static void comparison_add_verdict(Comparison *comparison, Verdict verdict, Shift shift)
{
    verdict.change = verdict.rates[1].rate - verdict.rates[0].rate;
    verdict.margin = stats_margin(shift, verdict.rates[0].matches);
    verdict.chance = stats_chance(shift);
    comparison->verdicts[comparison->verdict_count++] = verdict;
}

static void comparison_judge_pair(Comparison *comparison, const BatchRun *run, int pair)
{
    const int32_t *sides = run->batches[0]->pairs[pair].sides;
    Verdict verdict = { .fighter = sides[0], .opponent = sides[1] };
    for (int i = 0; i < MAX_VARIANTS; i++)
        verdict.rates[i] = stats_rate(batch_pair_standing(&run->batches[i]->pairs[pair], 0));
    comparison_add_verdict(comparison, verdict, run->shifts[pair]);
}

static void comparison_judge_fighter(Comparison *comparison, const BatchRun *run, int32_t fighter)
{
    Verdict verdict = { .fighter = fighter, .opponent = NONE };
    for (int i = 0; i < MAX_VARIANTS; i++)
        verdict.rates[i] = stats_rate(batch_standing(run->batches[i], fighter, NONE));
    Shift shift = { 0 };
    for (int pair = 0; pair < run->batches[0]->pair_count; pair++) {
        const int32_t *sides = run->batches[0]->pairs[pair].sides;
        const int sign = (sides[0] == fighter) - (sides[1] == fighter);
        shift.sum += sign * run->shifts[pair].sum;
        shift.squares += sign != 0 ? run->shifts[pair].squares : 0;
    }
    comparison_add_verdict(comparison, verdict, shift);
}

Comparison *comparison_new(const BatchRun *run, const char *const names[MAX_VARIANTS])
{
    Comparison *comparison = memory_new(1, sizeof *comparison);
    const Batch *batch = run->batches[0];
    for (int i = 0; i < MAX_VARIANTS; i++) {
        comparison->names[i] = names[i];
        comparison->batches[i] = run->batches[i];
    }
    changes_of_values(&comparison->values, run->data[0], run->data[1]);
    changes_of_frames(&comparison->frames, run->data[0], run->data[1], batch);
    for (int pair = 0; pair < batch->pair_count; pair++)
        comparison_judge_pair(comparison, run, pair);
    for (int fighter = 0; batch->plan.round_robin && fighter < batch->fighter_count; fighter++)
        comparison_judge_fighter(comparison, run, fighter);

    double chances[COUNT_OF(comparison->verdicts)];
    for (int i = 0; i < comparison->verdict_count; i++)
        chances[i] = comparison->verdicts[i].chance;
    stats_correct(chances, comparison->verdict_count);
    for (int i = 0; i < comparison->verdict_count; i++) {
        comparison->verdicts[i].chance = chances[i];
        comparison->verdicts[i].beyond_noise = chances[i] < FALSE_ALARM_RATE;
    }
    return comparison;
}

void comparison_free(Comparison *comparison)
{
    changes_free(&comparison->values);
    changes_free(&comparison->frames);
    free(comparison);
}

static void comparison_row(Row *row, const Batch *batch, const Verdict *verdict)
{
    const bool played = verdict->rates[0].matches > 0;
    row_text(row, "fighter", batch->fighters[verdict->fighter].id);
    row_text(row, "opponent",
             verdict->opponent == NONE ? NULL : batch->fighters[verdict->opponent].id);
    row_count(row, "matches", verdict->rates[0].matches);
    row_real(row, "a", verdict->rates[0].rate, played);
    row_real(row, "b", verdict->rates[1].rate, played);
    row_real(row, "change", verdict->change, played);
    row_real(row, "margin", verdict->margin, played);
    row_real(row, "p_value", verdict->chance, played);
    row_flag(row, "beyond_noise", verdict->beyond_noise);
}

static void comparison_add_changes(Text *text, const char *key, const Changes *changes)
{
    text_printf(text, ",\n \"%s\": [", key);
    for (int i = 0; i < changes->count; i++) {
        const Change *change = &changes->items[i];
        Row row = { .text = text };
        text_add(text, i > 0 ? ",\n  {" : "\n  {");
        if (change->fighter) {
            row_text(&row, "fighter", change->fighter);
            row_text(&row, "move", change->move);
        }
        row_text(&row, change->fighter ? "field" : "path", change->key);
        text_printf(text, ", \"a\": %s, \"b\": %s}", change->a, change->b);
    }
    text_add(text, "]");
}

static void comparison_add_verdicts(Text *text, const char *key, const Comparison *comparison,
                                    int first, int end)
{
    text_printf(text, ",\n \"%s\": [", key);
    for (int i = first; i < end; i++) {
        text_add(text, i > first ? ",\n  {" : "\n  {");
        comparison_row(&(Row){ .text = text }, comparison->batches[0], &comparison->verdicts[i]);
        text_add(text, "}");
    }
    text_add(text, "]");
}

void comparison_add_json(Text *text, const Comparison *comparison)
{
    const Batch *batch = comparison->batches[0];
    text_printf(text, "{\"format\": %d,\n", COMPARISON_FORMAT);
    for (int i = 0; i < MAX_VARIANTS; i++) {
        Row row = { .text = text };
        text_printf(text, " \"%c\": {", 'a' + i);
        row_text(&row, "data", comparison->names[i]);
        row_text(&row, "rules_hash", comparison->batches[i]->rules_hash);
        row_ratio(&row, "mean_round_ticks", batch_total(comparison->batches[i], PAIR_ROUND_TICKS),
                  batch_total(comparison->batches[i], PAIR_ROUNDS));
        text_add(text, "},\n");
    }
    batch_add_json_plan(text, &batch->plan);
    text_add(text, " ");
    row_flag(&(Row){ .text = text }, "partial", batch_is_partial(batch));
    comparison_add_changes(text, "values", &comparison->values);
    comparison_add_changes(text, "frames", &comparison->frames);
    comparison_add_verdicts(text, "pairs", comparison, 0, batch->pair_count);
    comparison_add_verdicts(text, "fighters", comparison, batch->pair_count,
                            comparison->verdict_count);
    text_add(text, "}\n");
}

void comparison_add_csv(Text *text, const Comparison *comparison)
{
    const Batch *batch = comparison->batches[0];
    const bool partial = batch_is_partial(batch);
    for (int i = -1; i < comparison->verdict_count; i++) {
        Row row = { .text = text, .style = i < 0 ? ROW_CSV_HEADER : ROW_CSV };
        comparison_row(&row, batch, &comparison->verdicts[int_max(i, 0)]);
        row_flag(&row, "partial", partial);
        text_add(text, "\n");
    }
}
