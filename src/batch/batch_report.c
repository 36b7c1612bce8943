#include "batch/batch_report.h"

#include "batch/batch_table.h"
#include "batch/shard.h"
#include "batch/styles.h"

#include <inttypes.h>

const char *const BATCH_ROWS_NAMES[ROWS_COUNT + 1] = { "pairs", "fighters", "moves", "styles",
                                                       NULL };

static void batch_report_pair(Report *report, const Batch *batch, const BatchPair *pair)
{
    report_text(report, "p1", batch_side_id(batch, pair, 0));
    report_text(report, "p2", batch_side_id(batch, pair, 1));
    for (int i = 0; i < PAIR_COUNTS; i++) {
        report_int(report, PAIR_COUNT_NAMES[i], pair->counts[i]);
        if (i == PAIR_DRAWS)
            stats_report_rate(report, "p1_win_rate", batch_pair_standing(pair, 0));
    }
    report_real(report, "mean_round_ticks",
                stats_ratio(pair->counts[PAIR_ROUND_TICKS], pair->counts[PAIR_ROUNDS]));
}

static void batch_report_move(Report *report, const BatchMove *move)
{
    report_text(report, "move", move->id);
    for (int i = 0; i < MOVE_COUNTS; i++)
        report_int(report, MOVE_COUNT_NAMES[i], move->counts[i]);
    report_real(report, "hit_rate", stats_ratio(move->counts[MOVE_HITS], move->counts[MOVE_USES]));
}

void batch_report_plan(Report *report, const BatchPlan *plan)
{
    report_break(report, 1);
    report_printf(report, "seed", "%" PRIu64, plan->seed);
    report_int(report, "matches_per_pair", plan->matches);
    report_flag(report, "round_robin", plan->round_robin);
    report_break(report, 1);
    report_list(report, "players");
    for (int seat = 0; seat < BATCH_SEATS; seat++)
        report_text(report, NULL, plan->players[seat]);
    report_end(report);
    report_break(report, 1);
}

static void batch_report_head(Report *report, const Batch *batch)
{
    report_int(report, "format", BATCH_FORMAT);
    report_text(report, "version", batch->version);
    report_int(report, "engine", batch->engine);
    report_text(report, "rules_hash", batch->rules_hash);
    batch_report_plan(report, &batch->plan);
    report_int(report, "shard", batch->plan.shard);
    report_int(report, "shards", batch->plan.shards);
    if (batch->plan.only)
        report_int(report, "match", batch->plan.only);
    report_int(report, "played", batch_total(batch, PAIR_MATCHES));
    report_flag(report, "partial", batch_is_partial(batch));
}

void batch_report_counts(Report *report, const Batch *batch)
{
    report_section(report, "pairs");
    for (int i = 0; i < batch->pair_count; i++) {
        report_object(report, NULL);
        batch_report_pair(report, batch, &batch->pairs[i]);
        report_end(report);
    }
    report_end(report);
    report_section(report, "seats");
    for (int seat = 0; seat < BATCH_SEATS; seat++) {
        report_object(report, NULL);
        report_int(report, "seat", seat + 1);
        stats_report(report, batch_seat_standing(batch, seat));
        report_end(report);
    }
    report_end(report);
    report_section(report, "fighters");
    for (int i = 0; i < batch->fighter_count; i++) {
        report_object(report, NULL);
        report_text(report, "fighter", batch->fighters[i].id);
        stats_report(report, batch_standing(batch, i, NONE));
        styles_report_range(report, batch, i);
        report_rows(report, "moves", report->depth);
        for (int move = 0; move < batch->fighters[i].move_count; move++) {
            report_object(report, NULL);
            batch_report_move(report, &batch->fighters[i].moves[move]);
            report_end(report);
        }
        report_end(report);
        report_end(report);
    }
    report_end(report);
}

static void batch_report_json(Text *text, const Batch *batch)
{
    Text json = { 0 };
    Report report = { .text = &json, .format = FORMAT_JSON };
    report_object(&report, NULL);
    batch_report_head(&report, batch);
    batch_report_counts(&report, batch);
    styles_report(&report, batch);
    report_end(&report);
    shard_add_sealed(text, json.bytes);
    text_free(&json);
}

/* `index` is a pair or a fighter, and `part` one of its moves or styles. */
static void batch_report_record(Report *report, const Batch *batch, BatchRows rows, int index,
                                int part)
{
    report_object(report, NULL);
    if (rows == ROWS_PAIRS) {
        batch_report_pair(report, batch, &batch->pairs[index]);
    } else if (rows == ROWS_FIGHTERS) {
        report_text(report, "fighter", batch->fighters[index].id);
        stats_report(report, batch_standing(batch, index, NONE));
        styles_report_range(report, batch, index);
    } else if (rows == ROWS_MOVES) {
        report_text(report, "fighter", batch->fighters[index].id);
        batch_report_move(report, &batch->fighters[index].moves[part]);
    } else {
        report_text(report, "style", batch->plan.styles[part]);
        styles_report_fighter(report, batch, part, index);
    }
    report_flag(report, "partial", batch_is_partial(batch));
    report_end(report);
}

static void batch_report_csv(Report *report, const Batch *batch, BatchRows rows)
{
    report->header = true;
    batch_report_record(report, batch, rows, 0, 0);
    for (int i = 0; i < (rows == ROWS_PAIRS ? batch->pair_count : batch->fighter_count); i++) {
        int parts = rows == ROWS_STYLES ? batch->plan.style_count : 1;
        if (rows == ROWS_MOVES)
            parts = batch->fighters[i].move_count;
        for (int part = 0; part < parts; part++)
            batch_report_record(report, batch, rows, i, part);
    }
}

void batch_report(Report *report, const Batch *batch, BatchRows rows)
{
    if (report->format == FORMAT_JSON)
        batch_report_json(report->text, batch);
    else if (report->format == FORMAT_CSV)
        batch_report_csv(report, batch, rows);
    else
        batch_page(report, batch);
}
