#include "batch/batch_table.h"

#include "batch/heat_map.h"
#include "batch/styles.h"

#include <inttypes.h>
#include <math.h>

enum {
    LOPSIDED_POINTS = 15,
};

static double table_share(int64_t part, int64_t whole)
{
    return whole > 0 ? (double)part / (double)whole : 0;
}

static const char *table_matches(int64_t count)
{
    return count == 1 ? "match" : "matches";
}

void batch_page_plan(Report *report, const Batch *batch)
{
    const BatchPlan *plan = &batch->plan;
    if (plan->round_robin)
        page_line(report, "Round robin of %d fighters, %" PRId64 " %s a pair, seed %" PRIu64,
                  batch->fighter_count, plan->matches, table_matches(plan->matches), plan->seed);
    else
        page_line(report, "%s against %s, %" PRId64 " %s, seed %" PRIu64,
                  batch_side_id(batch, batch->pairs, 0), batch_side_id(batch, batch->pairs, 1),
                  plan->matches, table_matches(plan->matches), plan->seed);
    page_line(report, "Seat 1 is %s and seat 2 is %s", plan->players[0], plan->players[1]);
    Text styles = { 0 };
    for (int i = 0; i < plan->style_count; i++)
        text_printf(&styles, "%s%s", i > 0 ? ", " : "", plan->styles[i]);
    if (styles.bytes)
        page_line(report, "Played once for each of %s", styles.bytes);
    text_free(&styles);
}

void batch_page_heading(Report *report, const Batch *batch)
{
    const BatchPlan *plan = &batch->plan;
    batch_page_plan(report, batch);
    if (plan->only)
        page_line(report, "Match %" PRId64 " alone", plan->only);
    if (plan->shards > 1)
        page_line(report, "Shard %" PRId64 " of %" PRId64, plan->shard, plan->shards);
    if (batch_is_partial(batch))
        page_line(report, "PARTIAL: %" PRId64 " of %" PRId64 " matches were played",
                  batch_total(batch, PAIR_MATCHES), batch_end(batch) - batch_first(batch));
}

static void table_add_move(Table *table, const BatchMove *move, int64_t matches, int64_t damage)
{
    const int64_t *counts = move->counts;
    const int64_t uses = counts[MOVE_USES];
    table_cell(table, "%s", move->id);
    table_cell(table, "%.1f", table_share(uses, matches));
    for (int i = MOVE_HITS; i <= MOVE_PARRIED; i++)
        table_cell(table, uses > 0 ? "%.0f%%" : " ", HUNDRED * table_share(counts[i], uses));
    table_cell(table, uses > 0 ? "%.1f" : " ", table_share(counts[MOVE_DAMAGE], uses));
    table_cell(table, uses > 0 ? "%.0f%%" : " ",
               HUNDRED * table_share(counts[MOVE_DAMAGE], damage));
}

static void table_add_moves(Report *report, const Batch *batch)
{
    static const char *const HEADINGS[] = { "fighter",       "move",
                                            "uses\na match", "hit",
                                            "blocked",       "parried",
                                            "damage\na use", "share of\ndamage" };
    Table table = { 0 };
    for (int i = 0; i < COUNT_OF(HEADINGS); i++)
        table_column(&table, i < 2 ? COLUMN_TEXT : COLUMN_NUMBER, HEADINGS[i]);
    for (int i = 0; i < batch->fighter_count; i++) {
        const BatchFighter *fighter = &batch->fighters[i];
        const int64_t matches = stats_rate(batch_standing(batch, i, NONE)).matches;
        int64_t damage = 0;
        for (int move = 0; move < fighter->move_count; move++)
            damage += fighter->moves[move].counts[MOVE_DAMAGE];
        for (int move = 0; matches > 0 && move < fighter->move_count; move++) {
            table_cell(&table, "%s", move == 0 ? fighter->id : "");
            table_add_move(&table, &fighter->moves[move], matches, damage);
        }
    }
    page_table(report, &table);
}

static double table_points(Rate rate)
{
    return HUNDRED * rate.rate - 50;
}

static void table_add_rate(Table *table, const char *name, Standing standing)
{
    const Rate rate = stats_rate(standing);
    if (rate.matches == 0)
        return;
    table_cell(table, "%s", name);
    heat_map_gauge(table, rate);
}

static void table_add_rates(Report *report, const Batch *batch)
{
    Table table = { 0 };
    table_column(&table, COLUMN_TEXT, "");
    heat_map_gauge_columns(&table);
    if (batch->plan.round_robin) {
        int32_t order[MAX_KINDS];
        stats_rank(batch, order);
        for (int i = 0; i < batch->fighter_count; i++)
            table_add_rate(&table, batch->fighters[order[i]].id,
                           batch_standing(batch, order[i], NONE));
        table_add_rate(&table, "(seat 1)", batch_seat_standing(batch, 0));
    }
    for (int side = 0; !batch->plan.round_robin && side < BATCH_SEATS; side++) {
        const char *seat = side == 0 ? "seat 1" : "seat 2";
        table_add_rate(&table, batch->fighter_count > 1 ? batch->fighters[side].id : seat,
                       batch_pair_standing(batch->pairs, side));
    }
    page_table(report, &table);
}

static void table_add_totals(Report *report, const Batch *batch)
{
    const int64_t matches = batch_total(batch, PAIR_MATCHES);
    const int64_t rounds = batch_total(batch, PAIR_ROUNDS);
    const Standing first = batch_seat_standing(batch, 0);
    page_line(report,
              "%" PRId64 " %s: %" PRId64 " won from seat 1, %" PRId64 " from seat 2, %" PRId64
              " drawn",
              matches, table_matches(matches), first.wins, first.losses, first.draws);
    if (rounds > 0)
        page_line(report, "A round lasts %.1f seconds on average, and %.0f%% end in a knockout",
                  table_share(batch_total(batch, PAIR_ROUND_TICKS), rounds) / TICKS_PER_SECOND,
                  HUNDRED * table_share(batch_total(batch, PAIR_KNOCKOUTS), rounds));
}

void batch_page_mishaps(Report *report, const Batch *batch)
{
    if (batch_total(batch, PAIR_CAPPED) > 0)
        page_line(report, "Capped and counted as drawn, for a round that did not end: %" PRId64,
                  batch_total(batch, PAIR_CAPPED));
    for (int seat = 0; seat < BATCH_SEATS; seat++) {
        const int64_t forfeits = batch_total(batch, (PairCount)(PAIR_SEAT1_FORFEITS + seat));
        if (forfeits > 0)
            page_line(report, "Forfeited by seat %d: %" PRId64, seat + 1, forfeits);
    }
}

static char table_mark(Rate rate)
{
    if (rate.low <= 0.5 && rate.high >= 0.5)
        return ' ';
    if (fabs(table_points(rate)) > LOPSIDED_POINTS + 1e-9)
        return '!';
    return rate.rate > 0.5 ? '+' : '-';
}

static bool table_add_heat(Table *table, const void *batch, int32_t fighter, int32_t opponent)
{
    const Rate rate = stats_rate(batch_standing(batch, fighter, opponent));
    if (rate.matches == 0)
        return false;
    table_cell(table, "%3.0f%c ", HUNDRED * rate.rate, table_mark(rate));
    table_paint(table, heat_map_heat(table_points(rate)));
    return true;
}

void batch_page_figures(Report *report, const Batch *batch)
{
    table_add_moves(report, batch);
    page_gap(report);
    table_add_rates(report, batch);
    page_gap(report);
    if (batch->plan.round_robin) {
        heat_map_page(report, batch, table_add_heat, batch);
        page_line(report,
                  "Each row's wins, in %%.   + - uneven beyond chance   ! and outside 35 to 65");
        page_gap(report);
    }
}

void batch_page(Report *report, const Batch *batch)
{
    batch_page_figures(report, batch);
    styles_page(report, batch, "");
    batch_page_heading(report, batch);
    table_add_totals(report, batch);
    batch_page_mishaps(report, batch);
}
