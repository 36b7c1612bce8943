#include "hall/standings.h"

#include "batch/batch_table.h"
#include "batch/duel.h"
#include "hall/results.h"
#include "report/page.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Adds the fighter if it is new. NONE once there are too many. */
static int32_t fighter_in(Batch *batch, sqlite3_stmt *query, int column)
{
    char id[ID_SIZE];
    database_text(query, column, id, sizeof id);
    for (int32_t i = 0; i < batch->fighter_count; i++)
        if (strcmp(batch->fighters[i].id, id) == 0)
            return i;
    if (batch->fighter_count == MAX_KINDS)
        return NONE;
    memcpy(batch->fighters[batch->fighter_count].id, id, sizeof id);
    return batch->fighter_count++;
}

static int32_t pair_in(Batch *batch, int32_t p1, int32_t p2)
{
    for (int32_t i = 0; i < batch->pair_count; i++)
        if (batch->pairs[i].sides[0] == p1 && batch->pairs[i].sides[1] == p2)
            return i;
    if (p1 == NONE || batch->pair_count == MAX_BATCH_PAIRS)
        return NONE;
    batch->pairs[batch->pair_count] = (BatchPair){ .sides = { p1, p2 } };
    return batch->pair_count++;
}

static void add_matches(Batch *batch, Database *database)
{
    sqlite3_stmt *query = database_query(database,
                                         "SELECT fighter1, fighter2, winner, result = 'forfeit', "
                                         "rounds, knockouts, round_ticks FROM matches"
                                         " WHERE result IN ('played', 'forfeit') ORDER BY "
                                         "min(fighter1, fighter2), max(fighter1, fighter2)",
                                         "");
    while (database_next(database, query)) {
        const int32_t first = fighter_in(batch, query, 0);
        const int32_t second = fighter_in(batch, query, 1);
        const bool swapped = second < first;
        const Fixture fixture = { .pair = pair_in(batch, int_min(first, second),
                                                  int_max(first, second)),
                                  .sides = { swapped, !swapped } };
        DuelResult result = { .winner = int_clamp(sqlite3_column_int(query, 2), NONE, 1),
                              .rounds = sqlite3_column_int(query, 4),
                              .knockouts = sqlite3_column_int(query, 5),
                              .round_ticks = sqlite3_column_int(query, 6) };
        result.forfeits[result.winner == 0] = sqlite3_column_int(query, 3);
        if (fixture.pair != NONE)
            duel_count(&result, &fixture, batch);
    }
}

static void add_moves(Batch *batch, Database *database)
{
    sqlite3_stmt *query = database_query(
        database,
        "SELECT fighter, move, uses, hits, blocked, parried, damage FROM moves ORDER BY rowid", "");
    while (database_next(database, query)) {
        const int32_t index = fighter_in(batch, query, 0);
        if (index == NONE || batch->fighters[index].move_count == MAX_MOVES_PER_FIGHTER)
            continue;
        BatchMove *move = &batch->fighters[index].moves[batch->fighters[index].move_count++];
        database_text(query, 1, move->id, sizeof move->id);
        for (int i = 0; i < MOVE_COUNTS; i++)
            move->counts[i] = sqlite3_column_int64(query, 2 + i);
    }
}

static void report_player(Report *report, int64_t place, const Ranked *player)
{
    report_object(report, NULL);
    report_int(report, "place", place);
    report_text(report, "handle", player->handle);
    report_int(report, "rating", player->rating);
    report_int(report, "wins", player->wins);
    report_int(report, "losses", player->losses);
    report_int(report, "draws", player->draws);
    report_end(report);
}

/* To the table if there is one. */
static void add_players(Report *report, Table *table, Database *database)
{
    Ranked ranking[MAX_LISTED];
    int64_t place = 0;
    for (int count = 0; (count = results_ranking(database, place, ranking)) > 0;) {
        for (const Ranked *player = ranking; player < ranking + count; player++) {
            place++;
            if (!table) {
                report_player(report, place, player);
                continue;
            }
            table_cell(table, "%" PRId64, place);
            table_cell(table, "%s", player->handle);
            table_cell(table, "%d", player->rating);
            table_cell(table, "%" PRId64, player->wins);
            table_cell(table, "%" PRId64, player->losses);
            table_cell(table, "%" PRId64, player->draws);
        }
    }
}

static void standings_page(Report *report, Database *database, const Batch *batch)
{
    static const char *const HEADINGS[] = { "#", "handle", "rating", "wins", "losses", "draws" };
    Table table = { 0 };
    for (int i = 0; i < COUNT_OF(HEADINGS); i++)
        table_column(&table, i == 1 ? COLUMN_TEXT : COLUMN_NUMBER, HEADINGS[i]);
    add_players(report, &table, database);
    if (batch->pair_count > 0)
        batch_page_figures(report, batch);
    page_table(report, &table);
    page_gap(report);
    page_line(report, "Matches played in this hall: %" PRId64, batch_total(batch, PAIR_MATCHES));
}

void standings_report(Report *report, Database *database, int rows)
{
    Batch *batch = memory_new(1, sizeof *batch);
    database_run(database, "BEGIN", "");
    add_matches(batch, database);
    add_moves(batch, database);
    batch->plan = (BatchPlan){ .round_robin = true, .shard = 1, .shards = 1, .unplanned = true };
    if (report->format == FORMAT_JSON) {
        report_object(report, NULL);
        report_int(report, "format", HALL_FORMAT);
        report_int(report, "played", batch_total(batch, PAIR_MATCHES));
        report_section(report, "players");
        add_players(report, NULL, database);
        report_end(report);
        batch_report_counts(report, batch);
        report_end(report);
    } else if (report->format == FORMAT_CSV && rows != NONE) {
        batch_report(report, batch, (BatchRows)rows);
    } else if (report->format == FORMAT_CSV) {
        report->header = true;
        report_player(report, 0, &(Ranked){ 0 });
        add_players(report, NULL, database);
    } else {
        standings_page(report, database, batch);
    }
    database_run(database, "COMMIT", "");
    free(batch);
}
