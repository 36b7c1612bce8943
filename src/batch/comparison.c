#include "batch/comparison.h"

#include "batch/batch_report.h"
#include "batch/styles.h"

#include <math.h>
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

static void comparison_report_verdict(Report *report, const Batch *batch, const Verdict *verdict)
{
    const double known = verdict->rates[0].matches > 0 ? 1 : NAN;
    report_object(report, NULL);
    report_text(report, "fighter", batch->fighters[verdict->fighter].id);
    report_text(report, "opponent",
                verdict->opponent == NONE ? NULL : batch->fighters[verdict->opponent].id);
    report_int(report, "matches", verdict->rates[0].matches);
    report_real(report, "a", known * verdict->rates[0].rate);
    report_real(report, "b", known * verdict->rates[1].rate);
    report_real(report, "change", known * verdict->change);
    report_real(report, "margin", known * verdict->margin);
    report_real(report, "p_value", known * verdict->chance);
    report_flag(report, "beyond_noise", verdict->beyond_noise);
    if (report->format == FORMAT_CSV)
        report_flag(report, "partial", batch_is_partial(batch));
    report_end(report);
}

static void comparison_report_styles(Report *report, const Batch *batch)
{
    report_section(report, "fighters");
    for (int i = 0; i < batch->fighter_count; i++) {
        report_object(report, NULL);
        report_text(report, "fighter", batch->fighters[i].id);
        styles_report_range(report, batch, i);
        report_end(report);
    }
    report_end(report);
    styles_report(report, batch);
}

static void comparison_report_json(Report *report, const Comparison *comparison)
{
    const Batch *batch = comparison->batches[0];
    report_object(report, NULL);
    report_int(report, "format", COMPARISON_FORMAT);
    for (int i = 0; i < MAX_VARIANTS; i++) {
        report_break(report, 1);
        report_object(report, i == 0 ? "a" : "b");
        report_text(report, "data", comparison->names[i]);
        report_text(report, "rules_hash", comparison->batches[i]->rules_hash);
        report_real(report, "mean_round_ticks",
                    stats_ratio(batch_total(comparison->batches[i], PAIR_ROUND_TICKS),
                                batch_total(comparison->batches[i], PAIR_ROUNDS)));
        if (batch->plan.style_count > 0)
            comparison_report_styles(report, comparison->batches[i]);
        report_end(report);
    }
    batch_report_plan(report, &batch->plan);
    report_flag(report, "partial", batch_is_partial(batch));
    changes_report(report, "values", &comparison->values);
    changes_report(report, "frames", &comparison->frames);
    report_section(report, "pairs");
    for (int i = 0; i < batch->pair_count; i++)
        comparison_report_verdict(report, batch, &comparison->verdicts[i]);
    report_end(report);
    report_section(report, "fighters");
    for (int i = batch->pair_count; i < comparison->verdict_count; i++)
        comparison_report_verdict(report, batch, &comparison->verdicts[i]);
    report_end(report);
    report_end(report);
}

void comparison_report(Report *report, const Comparison *comparison)
{
    if (report->format == FORMAT_JSON) {
        comparison_report_json(report, comparison);
        return;
    }
    report->header = true;
    for (int i = -1; i < comparison->verdict_count; i++)
        comparison_report_verdict(report, comparison->batches[0],
                                  &comparison->verdicts[int_max(i, 0)]);
}
