#include "batch/styles.h"

#include "batch/heat_map.h"

#include <math.h>

typedef struct {
    double lowest, highest; /* NAN until something is played */
    int best_rank, worst_rank;
    bool depends_on_bot;
} StyleRange;

static Rate styles_rate(const Batch *batch, int style, int32_t fighter)
{
    return stats_rate(batch_style_standing(batch, style, fighter, NONE));
}

/* From 1. Equals share a rank. */
static int styles_rank(const Batch *batch, int style, int32_t fighter)
{
    const double rate = styles_rate(batch, style, fighter).rate;
    int rank = 1;
    for (int other = 0; other < batch->fighter_count; other++)
        rank += styles_rate(batch, style, other).rate > rate;
    return rank;
}

/* Ranks alone shuffle by chance in an even roster, so the rates' intervals must part too. */
static StyleRange styles_range(const Batch *batch, int32_t fighter)
{
    const int places = int_max(1, batch->fighter_count / 4);
    StyleRange range = { NAN, NAN, batch->fighter_count, 1, false };
    Rate rates[MAX_STYLES];
    int ranks[MAX_STYLES];
    for (int i = 0; i < batch->plan.style_count; i++) {
        rates[i] = styles_rate(batch, i, fighter);
        ranks[i] = styles_rank(batch, i, fighter);
        if (rates[i].matches > 0) {
            range.lowest = fmin(range.lowest, rates[i].rate);
            range.highest = fmax(range.highest, rates[i].rate);
        }
        range.best_rank = int_min(range.best_rank, ranks[i]);
        range.worst_rank = int_max(range.worst_rank, ranks[i]);
        for (int j = 0; j < i; j++)
            range.depends_on_bot |= int_abs(ranks[i] - ranks[j]) >= places &&
                                    (rates[i].low > rates[j].high || rates[j].low > rates[i].high);
    }
    return range;
}

void styles_report_range(Report *report, const Batch *batch, int32_t fighter)
{
    if (batch->plan.style_count == 0)
        return;
    const StyleRange range = styles_range(batch, fighter);
    report_real(report, "lowest", range.lowest);
    report_real(report, "highest", range.highest);
    report_int(report, "best_rank", range.best_rank);
    report_int(report, "worst_rank", range.worst_rank);
    report_flag(report, "depends_on_bot", range.depends_on_bot);
}

void styles_report_fighter(Report *report, const Batch *batch, int style, int32_t fighter)
{
    report_text(report, "fighter", batch->fighters[fighter].id);
    stats_report(report, batch_style_standing(batch, style, fighter, NONE));
    report_int(report, "rank", styles_rank(batch, style, fighter));
}

static void styles_report_pairs(Report *report, const Batch *batch, int style)
{
    report_section(report, "pairs");
    for (const BatchPair *pair = batch->pairs; pair < batch->pairs + batch->pair_count; pair++) {
        report_object(report, NULL);
        report_text(report, "p1", batch_side_id(batch, pair, 0));
        report_text(report, "p2", batch_side_id(batch, pair, 1));
        report_int(report, "p1_wins", pair->styles[style].wins);
        report_int(report, "p2_wins", pair->styles[style].losses);
        report_int(report, "draws", pair->styles[style].draws);
        stats_report_rate(report, "p1_win_rate", pair->styles[style]);
        report_end(report);
    }
    report_end(report);
}

void styles_report(Report *report, const Batch *batch)
{
    if (batch->plan.style_count == 0)
        return;
    report_section(report, "styles");
    for (int style = 0; style < batch->plan.style_count; style++) {
        report_object(report, NULL);
        report_text(report, "style", batch->plan.styles[style]);
        styles_report_pairs(report, batch, style);
        report_section(report, "fighters");
        for (int fighter = 0; fighter < batch->fighter_count; fighter++) {
            report_object(report, NULL);
            styles_report_fighter(report, batch, style, fighter);
            report_end(report);
        }
        report_end(report);
        report_end(report);
    }
    report_end(report);
}

static void styles_add_row(Table *table, const Batch *batch, int32_t fighter)
{
    const StyleRange range = styles_range(batch, fighter);
    if (isnan(range.lowest))
        return;
    table_cell(table, "%s", batch->fighters[fighter].id);
    for (int style = 0; style < batch->plan.style_count; style++) {
        const Rate rate = styles_rate(batch, style, fighter);
        table_cell(table, rate.matches > 0 ? "%.1f" : ".", HUNDRED * rate.rate);
        table_paint(table, heat_map_heat(HUNDRED * rate.rate - 50));
    }
    table_cell(table, "%.0f-%.0f", HUNDRED * range.lowest, HUNDRED * range.highest);
    table_cell(table, "%d-%d%c", range.best_rank, range.worst_rank,
               range.depends_on_bot ? '!' : ' ');
}

void styles_page(Report *report, const Batch *batch, const char *corner)
{
    if (batch->plan.style_count == 0)
        return;
    Table table = { 0 };
    table_column(&table, COLUMN_TEXT, corner);
    for (int style = 0; style < batch->plan.style_count; style++)
        table_column(&table, COLUMN_NUMBER, batch->plan.styles[style]);
    table_column(&table, COLUMN_NUMBER, "range");
    table_column(&table, COLUMN_NUMBER, "rank ");
    int32_t order[MAX_KINDS];
    stats_rank(batch, order);
    for (int i = 0; i < batch->fighter_count; i++)
        styles_add_row(&table, batch, order[i]);
    page_table(report, &table);
    page_line(report, "Wins under each CPU style, in %%.   ! its rank depends on the bot");
    page_gap(report);
}
