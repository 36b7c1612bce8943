#include "hall/database.h"

#include "base/text.h"

#include <stdarg.h>

enum {
    BUSY_MS = 250, /* that a visitor waits for another's write, before it carries on without */
    OPENING_BUSY_MS = 5000,
    OPENING_TRIES = 50,
    RETRY_MS = 20,
};

/* A player with no identity is a guest, and goes with its visit. A match is made as its fight
 * starts, and has no result until it is settled. */
static const char SCHEMA[] =
    "CREATE TABLE players (id INTEGER PRIMARY KEY AUTOINCREMENT, identity TEXT UNIQUE,"
    " handle TEXT, folded TEXT UNIQUE, named INTEGER NOT NULL DEFAULT 0,"
    " rating REAL NOT NULL DEFAULT 1500, wins INTEGER NOT NULL DEFAULT 0,"
    " losses INTEGER NOT NULL DEFAULT 0, draws INTEGER NOT NULL DEFAULT 0);"
    "CREATE TABLE visits (id INTEGER PRIMARY KEY AUTOINCREMENT, player INTEGER NOT NULL,"
    " release TEXT NOT NULL, queued INTEGER, challenges INTEGER, challenged_at INTEGER,"
    " room INTEGER, seat INTEGER, opponent INTEGER);"
    "CREATE TABLE matches (id INTEGER PRIMARY KEY AUTOINCREMENT, room INTEGER NOT NULL,"
    " number INTEGER NOT NULL, started INTEGER NOT NULL, visit1 INTEGER, visit2 INTEGER,"
    " player1 INTEGER, player2 INTEGER, handle1 TEXT, handle2 TEXT, fighter1 TEXT, fighter2 TEXT,"
    " result TEXT, winner INTEGER, rated INTEGER NOT NULL, points REAL, rounds INTEGER,"
    " knockouts INTEGER, round_ticks INTEGER, replay_bytes INTEGER, UNIQUE (room, number));"
    "CREATE INDEX unsettled ON matches (id) WHERE result IS NULL;"
    "CREATE INDEX kept ON matches (id, replay_bytes) WHERE replay_bytes > 0;"
    "CREATE TABLE moves (fighter TEXT, move TEXT, uses INTEGER, hits INTEGER, blocked INTEGER,"
    " parried INTEGER, damage INTEGER, PRIMARY KEY (fighter, move));"
    "PRAGMA user_version = 1;";

sqlite3_stmt *database_query(Database *database, const char *sql, const char *types, ...)
{
    sqlite3_stmt *query = NULL;
    database->failed |= sqlite3_prepare_v2(database->handle, sql, -1, &query, NULL) != SQLITE_OK;
    va_list values;
    va_start(values, types);
    for (int i = 0; query && types[i]; i++) {
        if (types[i] == 'i')
            sqlite3_bind_int64(query, i + 1, va_arg(values, int64_t));
        else if (types[i] == 'd')
            sqlite3_bind_double(query, i + 1, va_arg(values, double));
        else
            sqlite3_bind_text(query, i + 1, va_arg(values, const char *), -1,
                              SQLITE_TRANSIENT); /* NOLINT(performance-no-int-to-ptr) */
    }
    va_end(values);
    return query;
}

bool database_next(Database *database, sqlite3_stmt *query)
{
    const int status = query ? sqlite3_step(query) : SQLITE_ERROR;
    if (status == SQLITE_ROW)
        return true;
    database->failed |= status != SQLITE_DONE;
    sqlite3_finalize(query);
    return false;
}

int64_t database_finish(Database *database, sqlite3_stmt *query)
{
    int64_t first = 0;
    for (int row = 0; database_next(database, query); row++)
        first = row == 0 ? sqlite3_column_int64(query, 0) : first;
    return first;
}

void database_text(sqlite3_stmt *query, int column, char *text, size_t size)
{
    const unsigned char *value = sqlite3_column_text(query, column);
    text_clean(text, size, value ? (const char *)value : "");
}

/* If the lock is not had, nothing until the commit may write on its own. */
void database_begin(Database *database)
{
    database->failed = false;
    database_run(database, "BEGIN IMMEDIATE", "");
    if (database->failed)
        sqlite3_exec(database->handle, "PRAGMA query_only = 1", NULL, NULL, NULL);
}

bool database_commit(Database *database)
{
    if (!database->failed)
        database_run(database, "COMMIT", "");
    if (database->failed) {
        sqlite3_exec(database->handle, "ROLLBACK", NULL, NULL, NULL);
        sqlite3_exec(database->handle, "PRAGMA query_only = 0", NULL, NULL, NULL);
    }
    return !database->failed;
}

/* Two first visitors may come at once, and the change to WAL does not wait for the other. */
static void database_create(Database *database)
{
    for (int i = 0; i < OPENING_TRIES && sqlite3_exec(database->handle, "PRAGMA journal_mode = WAL",
                                                      NULL, NULL, NULL) == SQLITE_BUSY;
         i++)
        sqlite3_sleep(RETRY_MS);
    database_begin(database);
    if (database_run(database, "PRAGMA user_version", "") == 0)
        database->failed |= sqlite3_exec(database->handle, SCHEMA, NULL, NULL, NULL) != SQLITE_OK;
    database_commit(database);
}

bool database_open(Database *database, const char *path, bool creates, Problems *problems)
{
    *database = (Database){ 0 };
    database->failed = sqlite3_open_v2(path, &database->handle,
                                       SQLITE_OPEN_READWRITE | (creates ? SQLITE_OPEN_CREATE : 0),
                                       NULL) != SQLITE_OK;
    sqlite3_busy_timeout(database->handle, OPENING_BUSY_MS);
    int64_t format = database->failed ? 0 : database_run(database, "PRAGMA user_version", "");
    if (!database->failed && format == 0 && creates) {
        database_create(database);
        format = database_run(database, "PRAGMA user_version", "");
    }
    if (format > HALL_FORMAT)
        problems_error(problems, IN_FILE(path), NULL, "has format %lld, and needs a newer Ringside",
                       (long long)format);
    else if (format != HALL_FORMAT)
        problems_error(problems, IN_FILE(path), NULL, "cannot be opened as a hall: %s",
                       database->failed ? sqlite3_errmsg(database->handle) : "it is empty");
    if (format != HALL_FORMAT) {
        database_close(database);
        return false;
    }
    sqlite3_exec(database->handle, "PRAGMA synchronous = NORMAL; PRAGMA cache_size = -256", NULL,
                 NULL, NULL);
    sqlite3_busy_timeout(database->handle, BUSY_MS);
    return true;
}

void database_close(Database *database)
{
    sqlite3_close(database->handle);
    database->handle = NULL;
}
