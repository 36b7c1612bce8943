#include "hall/visit.h"

#include "base/file.h"
#include "config.h"
#include "net/wire.h"
#include "sim/engine.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <inttypes.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#include <utf8proc.h>

enum {
    ROOMS_PER_VISIT = 1000000, /* clear_away has a ? for each 0 */
    HALF_WRITTEN_SECONDS = 60, /* after which the writer of a replay has been killed */
    MAX_AUTH_BYTES = 64 * KIB,
};

static const char *release_name(char name[NAME_SIZE])
{
    snprintf(name, NAME_SIZE, "%s/%d/%d", PACKAGE_VERSION, PROTOCOL_VERSION, ENGINE_VERSION);
    return name;
}

/* Under ExposeAuthInfo, sshd names a file with a line for each way that the login was proved. */
void visit_identity(Text *identity)
{
    static const char KEY[] = "publickey ";
    const char *proofs = getenv("SSH_USER_AUTH");
    if (!proofs) {
        const struct passwd *account = getpwuid(getuid());
        text_printf(identity, "account %u %s", (unsigned)getuid(), account ? account->pw_name : "");
        return;
    }
    Problems problems = { 0 };
    Text lines = { 0 };
    file_read_bytes(proofs, MAX_AUTH_BYTES, &lines, &problems);
    for (const char *line = text_string(&lines); *line && !identity->length;
         line += strspn(line, "\n")) {
        const size_t length = strcspn(line, "\n");
        if (text_starts_with(line, KEY))
            text_add_bytes(identity, line, length);
        line += length;
    }
    text_free(&lines);
}

static struct flock presence_of(int64_t id)
{
    return (
        struct flock){ .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = (off_t)id, .l_len = 1 };
}

static bool is_present(const Visit *visit, int64_t id)
{
    struct flock lock = presence_of(id);
    return id == visit->id || fcntl(visit->presence, F_GETLK, &lock) != 0 || lock.l_type != F_UNLCK;
}

static void remove_files(const char *pattern, time_t older_than)
{
    glob_t found = { 0 };
    struct stat status;
    glob(pattern, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        if (!older_than || (stat(found.gl_pathv[i], &status) == 0 && status.st_mtime < older_than))
            unlink(found.gl_pathv[i]);
    globfree(&found);
}

/* In a transaction. A match that has lost one player is settled by the other. */
static void clear_away(Visit *visit, int64_t id)
{
    Database *database = &visit->database;
    char path[SOCKET_NAME_SIZE];
    /* A socket is opened before its room is in the database, so they are found by name. */
    snprintf(path, sizeof path, "rooms/%" PRId64 "??????", id);
    remove_files(path, 0);
    remove_files("replays/.*.tmp", time(NULL) - HALF_WRITTEN_SECONDS);
    database_run(database,
                 "DELETE FROM players WHERE identity IS NULL AND id = (SELECT player FROM visits "
                 "WHERE id = ?)",
                 "i", id);
    database_run(database, "DELETE FROM visits WHERE id = ?", "i", id);
    sqlite3_stmt *abandoned = database_query(
        database,
        "UPDATE matches SET result = 'void' WHERE result IS NULL"
        " AND visit1 NOT IN (SELECT id FROM visits) AND visit2 NOT IN (SELECT id FROM visits)"
        " RETURNING id",
        "");
    while (database_next(database, abandoned))
        unlink(visit_replay(sqlite3_column_int64(abandoned, 0), path));
}

/* Returns how many are left. */
static int clear_the_dead(Visit *visit)
{
    int64_t dead[MAX_VISITORS];
    int count = 0;
    int living = 0;
    sqlite3_stmt *query = database_query(&visit->database, "SELECT id FROM visits", "");
    while (database_next(&visit->database, query)) {
        const int64_t id = sqlite3_column_int64(query, 0);
        if (is_present(visit, id))
            living++;
        else if (count < MAX_VISITORS)
            dead[count++] = id;
    }
    for (int i = 0; i < count; i++)
        clear_away(visit, dead[i]);
    return living;
}

/* A new player's handle has a #, which nobody can pick. */
static void admit(Visit *visit, const char *identity)
{
    Database *database = &visit->database;
    char release[NAME_SIZE];
    visit->guest = !identity[0];
    visit->player =
        database_run(database, "SELECT id FROM players WHERE identity = ?", "t", identity);
    if (!visit->player) {
        database_run(database, "INSERT INTO players (identity) VALUES (?)", "t",
                     visit->guest ? NULL : identity);
        visit->player = sqlite3_last_insert_rowid(database->handle);
        database_run(database, "UPDATE players SET handle = ? || id WHERE id = ?", "ti",
                     visit->guest ? "guest#" : "fighter#", visit->player);
    }
    visit->named =
        database_run(database, "SELECT named FROM players WHERE id = ?", "i", visit->player);
    database_run(database, "INSERT INTO visits (player, release) VALUES (?, ?)", "it",
                 visit->player, release_name(release));
    visit->id = sqlite3_last_insert_rowid(database->handle);
    struct flock lock = presence_of(visit->id);
    database->failed |= fcntl(visit->presence, F_SETLK, &lock) != 0;
}

bool visit_begin(Visit *visit, const char *identity, int most, Problems *problems)
{
    *visit = (Visit){ .presence = open("present", O_RDWR | O_CREAT | O_CLOEXEC, 0666) };
    if (visit->presence < 0)
        return problems_error(problems, NOWHERE, NULL, "cannot write in the hall: %s",
                              strerror(errno));
    /* SQLite would make it for this account alone. */
    const int made = open("hall.db", O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (made >= 0)
        close(made);
    Database *database = &visit->database;
    bool admitted = false;
    if (file_make_folder("rooms", problems) && file_make_folder("replays", problems) &&
        database_open(database, "hall.db", true, problems)) {
        database_begin(database);
        const bool full = clear_the_dead(visit) >= most;
        if (!full)
            admit(visit, identity);
        admitted = database_commit(database) && !full;
        if (!admitted)
            problems_error(problems, NOWHERE, NULL,
                           full ? "the hall is full; try again later"
                                : "the hall is busy; try again");
    }
    if (!admitted) {
        database_close(database);
        close(visit->presence);
    }
    return admitted;
}

void visit_end(Visit *visit)
{
    database_begin(&visit->database);
    clear_away(visit, visit->id);
    database_commit(&visit->database);
    database_close(&visit->database);
    close(visit->presence);
}

bool visit_set_handle(Visit *visit, const char *typed, Problems *problems)
{
    Text handle = { 0 };
    int characters = 0;
    bool plain = true;
    for (const char *at = typed + strspn(typed, " "); at[strspn(at, " ")]; characters++) {
        const uint32_t code = utf8_next(&at);
        plain &= utf8_is_printable(code) && code != BROKEN_CODEPOINT;
        text_add_codepoint(&handle, code);
    }
    /* Without case, width, or the characters that do not show. */
    char *folded = (char *)utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)text_string(&handle));
    bool set = plain && characters <= MAX_HANDLE && folded && folded[strspn(folded, " ")] &&
               !strchr(folded, '#');
    if (set) {
        Database *database = &visit->database;
        database_begin(database);
        const bool taken =
            database_run(database, "SELECT 1 FROM players WHERE folded = ? AND id != ?", "ti",
                         folded, visit->player);
        if (!taken)
            database_run(database,
                         "UPDATE players SET handle = ?, folded = ?, named = 1 WHERE id = ?", "tti",
                         handle.bytes, folded, visit->player);
        set = database_commit(database) && !taken;
        if (!set)
            problems_error(problems, NOWHERE, NULL,
                           taken ? "That handle is taken." : "The hall is busy. Try again.");
    } else {
        problems_error(problems, NOWHERE, NULL, "A handle is 1 to %d characters, with no #.",
                       MAX_HANDLE);
    }
    visit->named |= set;
    free(folded);
    text_free(&handle);
    return set;
}

int visit_list(Visit *visit, Visitor visitors[MAX_VISITORS])
{
    Database *database = &visit->database;
    char release[NAME_SIZE];
    int count = 0;
    bool any_dead = false;
    database->failed = false;
    sqlite3_stmt *query = database_query(
        database,
        "SELECT visits.id, player, handle, iif(identity IS NULL, -1, round(rating)), queued IS NOT "
        "NULL, release != ?,"
        " iif(challenged_at > ?, challenges, 0), room, seat, opponent"
        " FROM visits JOIN players ON players.id = player ORDER BY visits.id LIMIT ?",
        "tii", release_name(release), (int64_t)time(NULL) - CHALLENGE_SECONDS,
        (int64_t)MAX_VISITORS);
    while (database_next(database, query)) {
        Visitor *visitor = &visitors[count];
        *visitor = (Visitor){ .id = sqlite3_column_int64(query, 0),
                              .player = sqlite3_column_int64(query, 1),
                              .rating = sqlite3_column_int(query, 3),
                              .queued = sqlite3_column_int(query, 4),
                              .foreign = sqlite3_column_int(query, 5),
                              .challenges = sqlite3_column_int64(query, 6),
                              .room = sqlite3_column_int64(query, 7),
                              .seat = sqlite3_column_int(query, 8),
                              .opponent = sqlite3_column_int64(query, 9) };
        database_text(query, 2, visitor->handle, sizeof visitor->handle);
        const bool present = is_present(visit, visitor->id);
        count += present;
        any_dead |= !present;
    }
    if (database->failed)
        return NONE;
    if (any_dead) {
        database_begin(database);
        clear_the_dead(visit);
        database_commit(database);
    }
    return count;
}

void visit_queue(Visit *visit, bool queued)
{
    database_run(&visit->database,
                 "UPDATE visits SET queued = iif(?, ?, NULL) WHERE id = ? AND room IS NULL", "iii",
                 (int64_t)queued, (int64_t)time(NULL), visit->id);
}

bool visit_challenge(Visit *visit, int64_t other)
{
    return database_run(&visit->database,
                        "UPDATE visits SET challenges = ?1, challenged_at = ?2 WHERE id = ?3 AND "
                        "(ifnull(challenged_at, 0) <= ?4"
                        " OR (SELECT challenges FROM visits WHERE id = ?1) = ?3) RETURNING 1",
                        "iiii", other, (int64_t)time(NULL), visit->id,
                        (int64_t)time(NULL) - CHALLENGE_GAP_SECONDS);
}

bool visit_pair(Visit *visit, int64_t other, int64_t room)
{
    Database *database = &visit->database;
    database_begin(database);
    const bool willing = database_run(database,
                                      "SELECT 1 FROM visits a, visits b WHERE a.id = ? AND b.id = "
                                      "? AND a.room IS NULL AND b.room IS NULL"
                                      " AND a.release = b.release AND (a.queued AND b.queued OR "
                                      "a.challenges = b.id AND b.challenges = a.id)",
                                      "ii", visit->id, other);
    if (willing)
        database_run(database,
                     "UPDATE visits SET room = ?3, seat = id = ?2, opponent = iif(id = ?1, ?2, "
                     "?1), queued = NULL,"
                     " challenges = NULL WHERE id IN (?1, ?2)",
                     "iii", visit->id, other, room);
    return database_commit(database) && willing;
}

void visit_leave_room(Visit *visit)
{
    database_run(&visit->database,
                 "UPDATE visits SET room = NULL, seat = NULL, opponent = NULL WHERE id = ?", "i",
                 visit->id);
}

int64_t visit_room_number(const Visit *visit, int count)
{
    return visit->id * ROOMS_PER_VISIT + count % ROOMS_PER_VISIT;
}

const char *visit_socket(int64_t room, char name[SOCKET_NAME_SIZE])
{
    snprintf(name, SOCKET_NAME_SIZE, "rooms/%" PRId64, room);
    return name;
}

const char *visit_replay(int64_t match, char path[SOCKET_NAME_SIZE])
{
    snprintf(path, SOCKET_NAME_SIZE, "replays/%" PRId64 ".replay", match);
    return path;
}
