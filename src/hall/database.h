/* The hall's SQLite database, hall.db, and a short way to run a statement on it. */
#ifndef HALL_DATABASE_H
#define HALL_DATABASE_H

#include "base/problem.h"

#include <sqlite3.h>

enum {
    HALL_FORMAT = 1
};

typedef struct {
    sqlite3 *handle;
    bool failed; /* a statement has, since the last transaction began */
} Database;

/* False after an error, as for a database of a later format. */
bool database_open(Database *database, const char *path, bool creates, Problems *problems);
void database_close(Database *database);

/* `types` has a letter for each value that follows: i for an int64_t, d for a double, t for text
 * or NULL. Values are always bound, and never written into the SQL. */
sqlite3_stmt *database_query(Database *database, const char *sql, const char *types, ...);

/* Steps to the next row. After the last it frees the query, and is false. */
bool database_next(Database *database, sqlite3_stmt *query);

/* Runs the query to its end. Returns the first value of its first row, or 0. */
int64_t database_finish(Database *database, sqlite3_stmt *query);
#define database_run(database, ...) database_finish(database, database_query(database, __VA_ARGS__))

/* Copies a column as text that is safe on a screen. */
void database_text(sqlite3_stmt *query, int column, char *text, size_t size);

/* Nothing between the two may wait on a visitor. The second is false if all was undone. */
void database_begin(Database *database);
bool database_commit(Database *database);

#endif
