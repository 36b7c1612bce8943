#include "batch/batch_table.h"

#include "batch/heat_map.h"
#include "batch/stats.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    GAUGE_WIDTH = 41,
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

void batch_add_heading(Text *text, const Batch *batch)
{
    const BatchPlan *plan = &batch->plan;
    if (plan->round_robin)
        text_printf(text, "Round robin of %d fighters", batch->fighter_count);
    else
        text_printf(text, "%s against %s", batch_side_id(batch, batch->pairs, 0),
                    batch_side_id(batch, batch->pairs, 1));
    text_printf(text, ", %" PRId64 " %s%s, seed %" PRIu64 "\n", plan->matches,
                table_matches(plan->matches), plan->round_robin ? " a pair" : "", plan->seed);
    text_printf(text, "Seat 1 is %s and seat 2 is %s\n", plan->players[0], plan->players[1]);
    if (plan->only)
        text_printf(text, "Match %" PRId64 " alone\n", plan->only);
    if (plan->shards > 1)
        text_printf(text, "Shard %" PRId64 " of %" PRId64 "\n", plan->shard, plan->shards);
    if (batch_is_partial(batch))
        text_printf(text, "PARTIAL: %" PRId64 " of %" PRId64 " matches were played\n",
                    batch_total(batch, PAIR_MATCHES), batch_end(batch) - batch_first(batch));
}

static void table_add_move(Text *text, const BatchMove *move, int64_t matches, int64_t damage)
{
    const int64_t *counts = move->counts;
    const int64_t uses = counts[MOVE_USES];
    text_printf(text, "%9.1f", table_share(uses, matches));
    if (uses > 0)
        text_printf(text, "%6.0f%%%8.0f%%%8.0f%%%9.1f%8.0f%%",
                    HUNDRED * table_share(counts[MOVE_HITS], uses),
                    HUNDRED * table_share(counts[MOVE_BLOCKED], uses),
                    HUNDRED * table_share(counts[MOVE_PARRIED], uses),
                    table_share(counts[MOVE_DAMAGE], uses),
                    HUNDRED * table_share(counts[MOVE_DAMAGE], damage));
    text_add(text, "\n");
}

static void table_add_moves(Text *text, const Batch *batch)
{
    const int width = heat_map_name_width(batch) + 1;
    int move_width = (int)strlen("move");
    for (int i = 0; i < batch->fighter_count; i++) {
        for (int move = 0; move < batch->fighters[i].move_count; move++)
            move_width = int_max(move_width, (int)strlen(batch->fighters[i].moves[move].id));
    }
    text_printf(text, "%*s     uses                            damage share of\n",
                width + move_width, "");
    text_printf(text, "%-*s%-*s  a match    hit  blocked  parried    a use   damage\n", width,
                "fighter", move_width, "move");
    for (int i = 0; i < batch->fighter_count; i++) {
        const BatchFighter *fighter = &batch->fighters[i];
        const int64_t matches = stats_rate(batch_standing(batch, i, NONE)).matches;
        int64_t damage = 0;
        for (int move = 0; move < fighter->move_count; move++)
            damage += fighter->moves[move].counts[MOVE_DAMAGE];
        for (int move = 0; matches > 0 && move < fighter->move_count; move++) {
            text_add_padded(text, move == 0 ? fighter->id : "", width);
            text_add_padded(text, fighter->moves[move].id, move_width);
            table_add_move(text, &fighter->moves[move], matches, damage);
        }
    }
}

static double table_points(Rate rate)
{
    return HUNDRED * rate.rate - 50;
}

/* The interval on a line from 0 to 100%, with a bar at a half. */
static void table_add_gauge(Text *text, Rate rate, bool colour)
{
    char line[GAUGE_WIDTH + 1] = "";
    memset(line, '.', GAUGE_WIDTH);
    line[GAUGE_WIDTH / 2] = '|';
    const int low = (int)lround(rate.low * (GAUGE_WIDTH - 1));
    const int high = (int)lround(rate.high * (GAUGE_WIDTH - 1));
    char span[GAUGE_WIDTH + 1] = "";
    for (int i = low; i <= high; i++)
        span[i - low] = i == lround(rate.rate * (GAUGE_WIDTH - 1)) ? 'O' : '=';
    text_printf(text, "%.*s", low, line);
    heat_map_paint(text, span, heat_map_heat(table_points(rate)), colour);
    text_add(text, line + high + 1);
}

static void table_add_rate(Text *text, const char *name, int width, Standing standing, bool colour)
{
    const Rate rate = stats_rate(standing);
    if (rate.matches == 0)
        return;
    text_add_padded(text, name, width);
    text_printf(text, "%6.1f%%  %5.1f to %5.1f  ", HUNDRED * rate.rate, HUNDRED * rate.low,
                HUNDRED * rate.high);
    table_add_gauge(text, rate, colour);
    text_add(text, "\n");
}

/* Best first. */
static void table_add_ranking(Text *text, const Batch *batch, int width, bool colour)
{
    double rates[MAX_KINDS] = { 0 };
    for (int i = 0; i < batch->fighter_count; i++)
        rates[i] = stats_rate(batch_standing(batch, i, NONE)).rate;
    for (int place = 0; place < batch->fighter_count; place++) {
        int best = 0;
        for (int i = 1; i < batch->fighter_count; i++)
            best = rates[i] > rates[best] ? i : best;
        rates[best] = -1;
        table_add_rate(text, batch->fighters[best].id, width, batch_standing(batch, best, NONE),
                       colour);
    }
}

static void table_add_rates(Text *text, const Batch *batch, bool colour)
{
    const int width = int_min(heat_map_name_width(batch), 14);
    text_printf(text, "%*s   wins    95%% interval  0%%%*s%*s\n", width, "", GAUGE_WIDTH / 2, "50%",
                GAUGE_WIDTH / 2 - 1, "100%");
    if (batch->plan.round_robin) {
        table_add_ranking(text, batch, width, colour);
        table_add_rate(text, "(seat 1)", width, batch_seat_standing(batch, 0), colour);
        return;
    }
    for (int side = 0; side < BATCH_SEATS; side++) {
        const char *seat = side == 0 ? "seat 1" : "seat 2";
        table_add_rate(text, batch->fighter_count > 1 ? batch->fighters[side].id : seat, width,
                       batch_pair_standing(batch->pairs, side), colour);
    }
}

static void table_add_totals(Text *text, const Batch *batch)
{
    const int64_t matches = batch_total(batch, PAIR_MATCHES);
    const int64_t rounds = batch_total(batch, PAIR_ROUNDS);
    const Standing first = batch_seat_standing(batch, 0);
    text_printf(text,
                "%" PRId64 " %s: %" PRId64 " won from seat 1, %" PRId64 " from seat 2, %" PRId64
                " drawn\n",
                matches, table_matches(matches), first.wins, first.losses, first.draws);
    if (rounds > 0)
        text_printf(text, "A round lasts %.1f seconds on average, and %.0f%% end in a knockout\n",
                    table_share(batch_total(batch, PAIR_ROUND_TICKS), rounds) / TICKS_PER_SECOND,
                    HUNDRED * table_share(batch_total(batch, PAIR_KNOCKOUTS), rounds));
}

void batch_add_mishaps(Text *text, const Batch *batch)
{
    if (batch_total(batch, PAIR_CAPPED) > 0)
        text_printf(text,
                    "Capped and counted as drawn, for a round that did not end: %" PRId64 "\n",
                    batch_total(batch, PAIR_CAPPED));
    for (int seat = 0; seat < BATCH_SEATS; seat++) {
        const int64_t forfeits = batch_total(batch, (PairCount)(PAIR_SEAT1_FORFEITS + seat));
        if (forfeits > 0)
            text_printf(text, "Forfeited by seat %d: %" PRId64 "\n", seat + 1, forfeits);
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

static HeatCell table_cell(const void *batch, int32_t fighter, int32_t opponent)
{
    const Rate rate = stats_rate(batch_standing(batch, fighter, opponent));
    HeatCell cell = { .heat = heat_map_heat(table_points(rate)) };

    if (rate.matches > 0)
        snprintf(cell.text, sizeof cell.text, "%3.0f%c ", HUNDRED * rate.rate, table_mark(rate));
    return cell;
}

void batch_add_table(Text *text, const Batch *batch, bool colour)
{
    if (batch_total(batch, PAIR_MATCHES) > 0) {
        table_add_moves(text, batch);
        text_add(text, "\n");
        table_add_rates(text, batch, colour);
        text_add(text, "\n");
    }
    if (batch->plan.round_robin) {
        heat_map_add(text, batch, table_cell, batch, colour);
        text_add(text,
                 "Each row's wins, in %.   + - uneven beyond chance   ! and outside 35 to 65\n\n");
    }
    batch_add_heading(text, batch);
    table_add_totals(text, batch);
    batch_add_mishaps(text, batch);
}
