#include "terminal/visitors.h"

#include "hall/database.h"
#include "support/scratch.h"
#include "support/test.h"

enum {
    MOST_VISITORS = 8,
    JAB_MS = 200,
};

static Session *visitors[MOST_VISITORS];

static Session **visitor_slot(const Session *visitor)
{
    int slot = 0;
    while (slot < MOST_VISITORS - 1 && visitors[slot] != visitor)
        slot++;
    ck_assert_ptr_eq(visitors[slot], visitor);
    return &visitors[slot];
}

Session *visitor_run(const char *command)
{
    return *visitor_slot(NULL) = SESSION(.program = "sh", .args = WORDS("-c", command));
}

void visitor_close(Session *visitor)
{
    *visitor_slot(visitor) = NULL;
    session_close(visitor);
}

static bool visitor_sees(Session *visitor, const void *text)
{
    for (int i = 0; i < MOST_VISITORS; i++)
        if (visitors[i] && visitors[i] != visitor)
            session_pump(visitors[i], 0);
    return session_shows(visitor, text);
}

bool visitor_waits_for(Session *visitor, const char *text)
{
    return session_wait(visitor, visitor_sees, text);
}

static bool visitor_jabs(Session *visitor, const void *text)
{
    static Micros next;
    if (clock_now() > next && session_shows(visitor, "Esc leave   ? keys")) {
        session_tap(visitor, 'f');
        next = clock_now() + MILLISECONDS(JAB_MS);
    }
    return visitor_sees(visitor, text);
}

void visitor_jabs_until(Session *visitor, const char *text)
{
    EXPECT_THAT(visitor, session_wait(visitor, visitor_jabs, text));
}

int64_t hall_number(const char *sql)
{
    Problems problems = { 0 };
    Database database;
    ck_assert(database_open(&database, scratch_path("hall/hall.db"), false, &problems));
    const int64_t number = database_run(&database, sql, "");
    ck_assert_msg(!database.failed, "%s: %s", sql, sqlite3_errmsg(database.handle));
    database_close(&database);
    return number;
}
