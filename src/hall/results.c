#include "hall/results.h"

#include "batch/duel.h"
#include "match/recorder.h"

#include <math.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static const double ELO_SCALE = 400;

/* In ResultKind order. */
static const char *const RESULT_NAMES[] = { "played", "forfeit", "void" };

static const char *fighter_id(const Match *match, int seat)
{
    return match_data(match)->rules.names.fighters[match_setup(match)->seats[seat].kind].id;
}

int64_t results_open(Visit *visit, const Visitor players[2], int64_t room, int number,
                     const Match *match)
{
    Database *database = &visit->database;
    const bool rated = players[0].rating != NONE && players[1].rating != NONE &&
                       players[0].player != players[1].player;
    database_run(database,
                 "INSERT OR IGNORE INTO matches (room, number, started, visit1, visit2, player1, "
                 "player2, handle1, handle2,"
                 " fighter1, fighter2, rated) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 "iiiiiiitttti", room, (int64_t)number, (int64_t)time(NULL), players[0].id,
                 players[1].id, players[0].player, players[1].player, players[0].handle,
                 players[1].handle, fighter_id(match, 0), fighter_id(match, 1), (int64_t)rated);
    return database_run(database, "SELECT id FROM matches WHERE room = ? AND number = ?", "ii",
                        room, (int64_t)number);
}

/* Elo: each moves by K times the gap between its score and the score that was expected. */
static void rate(Database *database, int64_t id, int winner)
{
    sqlite3_stmt *query =
        database_query(database,
                       "SELECT a.id, b.id, b.rating - a.rating FROM matches, players a, players b"
                       " WHERE matches.id = ? AND rated AND a.id = player1 AND b.id = player2",
                       "i", id);
    int64_t players[2] = { 0 };
    double expected = 0;
    while (database_next(database, query)) {
        players[0] = sqlite3_column_int64(query, 0);
        players[1] = sqlite3_column_int64(query, 1);
        expected = 1 / (1 + pow(10, sqlite3_column_double(query, 2) / ELO_SCALE));
    }
    if (!players[0])
        return;
    const double points = ELO_K * ((winner == NONE ? 0.5 : winner == 0) - expected);
    database_run(database, "UPDATE matches SET points = ? WHERE id = ?", "di", points, id);
    for (int seat = 0; seat < 2; seat++)
        database_run(database,
                     "UPDATE players SET rating = rating + ?, wins = wins + ?, losses = losses + "
                     "?, draws = draws + ? WHERE id = ?",
                     "diiii", seat ? -points : points, (int64_t)(winner == seat),
                     (int64_t)(winner == !seat), (int64_t)(winner == NONE), players[seat]);
}

static void count_moves(Database *database, const Match *match, const DuelResult *tally)
{
    const Rules *rules = &match_data(match)->rules;
    for (int seat = 0; seat < 2; seat++) {
        const FighterKind *kind = &rules->fighters[match_setup(match)->seats[seat].kind];
        for (int slot = 0; slot < kind->move_count; slot++) {
            const int64_t *counts = tally->moves[seat][slot];
            database_run(database,
                         "INSERT INTO moves VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO "
                         "UPDATE SET uses = uses + ?3,"
                         " hits = hits + ?4, blocked = blocked + ?5, parried = parried + ?6, "
                         "damage = damage + ?7",
                         "ttiiiii", fighter_id(match, seat),
                         rules->names.moves[kind->first_move + slot].id, counts[MOVE_USES],
                         counts[MOVE_HITS], counts[MOVE_BLOCKED], counts[MOVE_PARRIED],
                         counts[MOVE_DAMAGE]);
        }
    }
}

/* The file goes before its row is changed, so that none is left uncounted. */
static void prune(Database *database, int64_t disk_bytes)
{
    char path[SOCKET_NAME_SIZE];
    while (!database->failed &&
           database_run(database, "SELECT sum(replay_bytes) FROM matches WHERE replay_bytes > 0",
                        "") > disk_bytes) {
        const int64_t oldest =
            database_run(database, "SELECT min(id) FROM matches WHERE replay_bytes > 0", "");
        unlink(visit_replay(oldest, path));
        database_run(database, "UPDATE matches SET replay_bytes = 0 WHERE id = ?", "i", oldest);
    }
}

static void keep_replay(const Match *match, const char *path)
{
    Problems *ignored = memory_new(1, sizeof *ignored);
    recorder_save(match, path, ignored);
    free(ignored);
}

/* The replay is written first, so that a kill leaves no result without one. */
bool results_settle(Visit *visit, int64_t id, ResultKind kind, int winner, const Match *match,
                    int64_t disk_bytes)
{
    Database *database = &visit->database;
    if (database_run(database, "SELECT result IS NOT NULL FROM matches WHERE id = ?", "i", id))
        return true;
    char path[SOCKET_NAME_SIZE];
    DuelResult tally;
    duel_review(match, &tally);
    keep_replay(match, visit_replay(id, path));
    database_begin(database);
    const bool first = database_run(
        database,
        "UPDATE matches SET result = ?, winner = ?, rounds = ?, knockouts = ?, round_ticks = ?"
        " WHERE id = ? AND result IS NULL RETURNING 1",
        "tiiiii", RESULT_NAMES[kind], (int64_t)winner, (int64_t)tally.rounds,
        (int64_t)tally.knockouts, (int64_t)tally.round_ticks, id);
    if (first && kind != RESULT_VOID) {
        rate(database, id, winner);
        count_moves(database, match, &tally);
    }
    struct stat replay;
    database_run(database, "UPDATE matches SET replay_bytes = ? WHERE id = ?", "ii",
                 stat(path, &replay) == 0 ? (int64_t)replay.st_size : 0, id);
    prune(database, disk_bytes);
    return database_commit(database);
}

bool results_points(Visit *visit, int64_t id, int *points)
{
    *points = (int)database_run(
        &visit->database,
        "SELECT round(iif(visit1 = ?, points, -points)) FROM matches WHERE id = ?", "ii", visit->id,
        id);
    return database_run(&visit->database, "SELECT points IS NOT NULL FROM matches WHERE id = ?",
                        "i", id);
}

int results_kept(Visit *visit, KeptMatch matches[MAX_LISTED])
{
    int count = 0;
    sqlite3_stmt *query =
        database_query(&visit->database,
                       "SELECT id, handle1, handle2, fighter1, fighter2, winner, "
                       "result = 'forfeit', started FROM matches"
                       " WHERE replay_bytes > 0 AND result != 'void' ORDER BY id DESC LIMIT ?",
                       "i", (int64_t)MAX_LISTED);
    for (; database_next(&visit->database, query); count++) {
        KeptMatch *match = &matches[count];
        *match = (KeptMatch){ .id = sqlite3_column_int64(query, 0),
                              .winner = sqlite3_column_int(query, 5),
                              .forfeit = sqlite3_column_int(query, 6),
                              .started = sqlite3_column_int64(query, 7) };
        for (int seat = 0; seat < 2; seat++) {
            database_text(query, 1 + seat, match->handles[seat], HANDLE_SIZE);
            database_text(query, 3 + seat, match->fighters[seat], ID_SIZE);
        }
    }
    return count;
}

int results_ranking(Database *database, int64_t first, Ranked ranking[MAX_LISTED])
{
    int count = 0;
    sqlite3_stmt *query = database_query(database,
                                         "SELECT id, handle, round(rating), wins, losses, draws "
                                         "FROM players WHERE wins + losses + draws > 0"
                                         " ORDER BY rating DESC, id LIMIT ? OFFSET ?",
                                         "ii", (int64_t)MAX_LISTED, first);
    for (; database_next(database, query); count++) {
        ranking[count] = (Ranked){ .player = sqlite3_column_int64(query, 0),
                                   .rating = sqlite3_column_int(query, 2),
                                   .wins = sqlite3_column_int64(query, 3),
                                   .losses = sqlite3_column_int64(query, 4),
                                   .draws = sqlite3_column_int64(query, 5) };
        database_text(query, 1, ranking[count].handle, HANDLE_SIZE);
    }
    return count;
}
