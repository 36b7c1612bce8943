#include "batch/comparison_table.h"

#include "batch/batch_table.h"
#include "batch/heat_map.h"
#include "batch/styles.h"

#include <math.h>

enum {
    MAX_LISTED_VALUES = 30,
};

/* Only what is beyond noise has any heat. */
static int table_heat(const Verdict *verdict, double points)
{
    const int least = points < 0 ? -1 : 1;
    const int heat = heat_map_heat(points) != 0 ? heat_map_heat(points) : least;
    return verdict->beyond_noise ? heat : 0;
}

static bool table_add_heat(Table *table, const void *context, int32_t fighter, int32_t opponent)
{
    const Comparison *comparison = context;
    for (int i = 0; i < comparison->verdict_count; i++) {
        const Verdict *verdict = &comparison->verdicts[i];
        const int sign = (verdict->fighter == fighter && verdict->opponent == opponent) -
                         (verdict->fighter == opponent && verdict->opponent == fighter);
        if (sign == 0 || verdict->rates[0].matches == 0)
            continue;
        const double points = sign * HUNDRED * verdict->change;
        table_cell(table, lround(points) != 0 ? "%+4ld%c" : "%4ld%c", lround(points),
                   verdict->beyond_noise ? '*' : ' ');
        table_paint(table, table_heat(verdict, points));
        return true;
    }
    return false;
}

static void table_add_rates(Report *report, const Comparison *comparison)
{
    const Batch *batch = comparison->batches[0];
    Table table = { 0 };
    table_column(&table, COLUMN_TEXT, "Wins");
    table_column(&table, COLUMN_NUMBER, "A");
    table_column(&table, COLUMN_NUMBER, "B");
    table_column(&table, COLUMN_NUMBER, "change        ");
    table_column(&table, COLUMN_TEXT, "");
    for (int i = batch->plan.round_robin ? batch->pair_count : 0; i < comparison->verdict_count;
         i++) {
        const Verdict *verdict = &comparison->verdicts[i];
        if (verdict->rates[0].matches == 0)
            continue;
        table_cell(&table, "%s", batch->fighters[verdict->fighter].id);
        table_cell(&table, "%.1f%%", HUNDRED * verdict->rates[0].rate);
        table_cell(&table, "%.1f%%", HUNDRED * verdict->rates[1].rate);
        table_cell(&table, "%+.1f +/-%4.1f", HUNDRED * verdict->change, HUNDRED * verdict->margin);
        table_cell(&table, "%s", verdict->beyond_noise ? "* beyond noise" : "");
        table_paint(&table, table_heat(verdict, HUNDRED * verdict->change));
    }
    page_table(report, &table);
}

static double table_round_seconds(const Batch *batch)
{
    return (double)batch_total(batch, PAIR_ROUND_TICKS) /
           fmax((double)batch_total(batch, PAIR_ROUNDS), 1) / TICKS_PER_SECOND;
}

static void table_add_summary(Report *report, const Comparison *comparison)
{
    batch_page_heading(report, comparison->batches[0]);
    for (int i = 0; i < MAX_VARIANTS; i++) {
        page_line(report, "%c is %s, where a round lasts %.1f seconds", 'A' + i,
                  comparison->names[i], table_round_seconds(comparison->batches[i]));
        batch_page_mishaps(report, comparison->batches[i]);
    }
    int beyond = 0;
    for (int i = 0; i < comparison->verdict_count; i++)
        beyond += comparison->verdicts[i].beyond_noise;
    if (beyond == 0)
        page_line(report, "No win rate moved by more than noise");
    else
        page_line(report, "%d of %d win rates moved beyond noise", beyond,
                  comparison->verdict_count);
}

void comparison_page(Report *report, const Comparison *comparison)
{
    const Batch *batch = comparison->batches[0];
    page_line(report,
              comparison->values.count > 0 ? "Values" : "No number, flag or choice differs.");
    changes_page_values(report, &comparison->values, MAX_LISTED_VALUES);
    page_gap(report);
    page_line(report, comparison->frames.count > 0 ? "Frame data" : "The frame data is the same.");
    changes_page_frames(report, &comparison->frames);
    page_gap(report);
    table_add_rates(report, comparison);
    page_gap(report);
    if (batch->plan.round_robin) {
        heat_map_page(report, batch, table_add_heat, comparison);
        page_line(report, "The change in each row's wins, in points.   * more than noise");
        page_gap(report);
    }
    styles_page(report, comparison->batches[0], "A");
    styles_page(report, comparison->batches[1], "B");
    table_add_summary(report, comparison);
}
