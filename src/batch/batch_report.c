#include "batch/batch_report.h"

#include "batch/row.h"
#include "batch/shard.h"
#include "batch/stats.h"

#include <inttypes.h>

const char *const BATCH_ROWS_NAMES[ROWS_COUNT + 1] = { "pairs", "fighters", "moves", NULL };

static void report_rate(Row *row, const char *key, Standing standing)
{
    const Rate rate = stats_rate(standing);
    row_real(row, key, rate.rate, rate.matches > 0);
    row_real(row, "low", rate.low, rate.matches > 0);
    row_real(row, "high", rate.high, rate.matches > 0);
}

static void report_pair(Row *row, const Batch *batch, const BatchPair *pair)
{
    row_text(row, "p1", batch_side_id(batch, pair, 0));
    row_text(row, "p2", batch_side_id(batch, pair, 1));
    for (int i = 0; i < PAIR_COUNTS; i++) {
        row_count(row, PAIR_COUNT_NAMES[i], pair->counts[i]);
        if (i == PAIR_DRAWS)
            report_rate(row, "p1_win_rate", batch_pair_standing(pair, 0));
    }
    row_ratio(row, "mean_round_ticks", pair->counts[PAIR_ROUND_TICKS], pair->counts[PAIR_ROUNDS]);
}

static void report_standing(Row *row, Standing standing)
{
    row_count(row, "matches", standing.wins + standing.losses + standing.draws);
    row_count(row, "wins", standing.wins);
    row_count(row, "losses", standing.losses);
    row_count(row, "draws", standing.draws);
    report_rate(row, "win_rate", standing);
}

static void report_fighter(Row *row, const Batch *batch, int32_t fighter)
{
    row_text(row, "fighter", batch->fighters[fighter].id);
    report_standing(row, batch_standing(batch, fighter, NONE));
}

static void report_move(Row *row, const BatchMove *move)
{
    row_text(row, "move", move->id);
    for (int i = 0; i < MOVE_COUNTS; i++)
        row_count(row, MOVE_COUNT_NAMES[i], move->counts[i]);
    row_ratio(row, "hit_rate", move->counts[MOVE_HITS], move->counts[MOVE_USES]);
}

void batch_add_json_plan(Text *text, const BatchPlan *plan)
{
    text_printf(text,
                " \"seed\": \"%" PRIu64 "\", \"matches_per_pair\": %" PRId64
                ", \"round_robin\": %s,\n \"players\": [",
                plan->seed, plan->matches, plan->round_robin ? "true" : "false");
    text_add_json(text, plan->players[0]);
    text_add(text, ", ");
    text_add_json(text, plan->players[1]);
    text_add(text, "],\n");
}

static void report_add_json_head(Text *text, const Batch *batch)
{
    Row versions = { .text = text };
    text_add(text, "{");
    row_count(&versions, "format", BATCH_FORMAT);
    row_text(&versions, "version", batch->version);
    row_count(&versions, "engine", batch->engine);
    row_text(&versions, "rules_hash", batch->rules_hash);
    text_add(text, ",\n");
    batch_add_json_plan(text, &batch->plan);

    Row extent = { .text = text };
    text_add(text, " ");
    row_count(&extent, "shard", batch->plan.shard);
    row_count(&extent, "shards", batch->plan.shards);
    if (batch->plan.only)
        row_count(&extent, "match", batch->plan.only);
    row_count(&extent, "played", batch_total(batch, PAIR_MATCHES));
    row_flag(&extent, "partial", batch_is_partial(batch));
}

static void report_add_json_fighters(Text *text, const Batch *batch)
{
    for (int i = 0; i < batch->fighter_count; i++) {
        text_add(text, i > 0 ? ",\n  {" : "\n  {");
        report_fighter(&(Row){ .text = text }, batch, i);
        text_add(text, ", \"moves\": [");
        for (int move = 0; move < batch->fighters[i].move_count; move++) {
            text_add(text, move > 0 ? ",\n   {" : "\n   {");
            report_move(&(Row){ .text = text }, &batch->fighters[i].moves[move]);
            text_add(text, "}");
        }
        text_add(text, "]}");
    }
}

void batch_add_json(Text *text, const Batch *batch)
{
    Text json = { 0 };
    report_add_json_head(&json, batch);
    text_add(&json, ",\n \"pairs\": [");
    for (int i = 0; i < batch->pair_count; i++) {
        text_add(&json, i > 0 ? ",\n  {" : "\n  {");
        report_pair(&(Row){ .text = &json }, batch, &batch->pairs[i]);
        text_add(&json, "}");
    }
    text_add(&json, "],\n \"seats\": [");
    for (int seat = 0; seat < BATCH_SEATS; seat++) {
        Row row = { .text = &json };
        text_add(&json, seat > 0 ? ",\n  {" : "\n  {");
        row_count(&row, "seat", seat + 1);
        report_standing(&row, batch_seat_standing(batch, seat));
        text_add(&json, "}");
    }
    text_add(&json, "],\n \"fighters\": [");
    report_add_json_fighters(&json, batch);
    text_add(&json, "]}");
    shard_add_sealed(text, text_string(&json));
    text_free(&json);
}

/* `index` is a pair or a fighter. */
static void report_add_csv_line(Row row, const Batch *batch, BatchRows rows, int index, int move,
                                bool partial)
{
    if (rows == ROWS_PAIRS) {
        report_pair(&row, batch, &batch->pairs[index]);
    } else if (rows == ROWS_FIGHTERS) {
        report_fighter(&row, batch, index);
    } else {
        row_text(&row, "fighter", batch->fighters[index].id);
        report_move(&row, &batch->fighters[index].moves[move]);
    }
    row_flag(&row, "partial", partial);
    text_add(row.text, "\n");
}

void batch_add_csv(Text *text, const Batch *batch, BatchRows rows)
{
    const bool partial = batch_is_partial(batch);
    report_add_csv_line((Row){ text, ROW_CSV_HEADER, 0 }, batch, rows, 0, 0, partial);
    for (int i = 0; i < (rows == ROWS_PAIRS ? batch->pair_count : batch->fighter_count); i++) {
        for (int move = 0; move < (rows == ROWS_MOVES ? batch->fighters[i].move_count : 1); move++)
            report_add_csv_line((Row){ text, ROW_CSV, 0 }, batch, rows, i, move, partial);
    }
}
