/* The hall's database, without its screens. A process has one visit, so the others are forked. */
#include "base/file.h"
#include "base/rng.h"
#include "hall/results.h"
#include "match/replay.h"
#include "net/local.h"
#include "support/frozen.h"
#include "support/problems.h"
#include "support/scratch.h"
#include "support/test.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

enum {
    KILLS = 200,
    WORKERS = 4,
    LONGEST_WAIT_MICROS = 4000,
    NO_CAP = 1000 * MIB,
};

static const char *const IDENTITIES[WORKERS] = { "a", "b", "c", "d" };

static Visit visit;
static Problems problems;

static void enter(const char *identity)
{
    ck_assert_int_eq(chdir(scratch_folder()), 0);
    visit_begin(&visit, identity, MAX_VISITORS, &problems);
    assert_no_errors(&problems);
}

static int64_t number(const char *sql)
{
    visit.database.failed = false;
    const int64_t value = database_run(&visit.database, sql, "");
    ck_assert_msg(!visit.database.failed, "%s", sqlite3_errmsg(visit.database.handle));
    return value;
}

/* Players 1 to WORKERS. */
static void register_players(void)
{
    for (int i = 0; i < WORKERS; i++) {
        enter(IDENTITIES[i]);
        visit_end(&visit);
    }
}

/* The first seat throws one jab. */
static Match *short_match(void)
{
    const int dragon = frozen_fighter(frozen_data(), "dragon");
    Match *match = match_new(frozen_data(), &(Setup){ .mode = MODE_MATCH,
                                                      .seat_count = 2,
                                                      .seats = { { dragon }, { dragon } },
                                                      .skip_countdown = true });
    const Input jab[MAX_SEATS] = { { .pressed = 1 << BUTTON_A1, .held = 1 << BUTTON_A1 } };
    for (int tick = 0; tick < 20; tick++)
        match_step(match, tick == 0 ? jab : NULL);
    return match;
}

/* The room's number decides who plays, and who wins. Returns the match's id, or 0. */
static int64_t report(int64_t room, const Match *match, int64_t disk_bytes)
{
    const Visitor players[2] = { { .id = visit.id, .player = 1 + room % WORKERS },
                                 { .id = visit.id, .player = 1 + (room + 1) % WORKERS } };
    const int64_t id = results_open(&visit, players, room, 1, match);
    return id && results_settle(&visit, id, RESULT_PLAYED, room % 3 == 0, match, disk_bytes) ? id
                                                                                             : 0;
}

SLOW_TEST(the_first_report_counts_and_moves_both_ratings_by_elo)
{
    Match *match = short_match();
    register_players();
    enter("a");
    const int64_t id = report(4, match, NO_CAP);
    ck_assert(results_settle(&visit, id, RESULT_FORFEIT, 1, match, NO_CAP));
    ck_assert_int_eq(number("SELECT rating FROM players WHERE id = 1"), 1516);
    ck_assert_int_eq(number("SELECT rating FROM players WHERE id = 2"), 1484);
    /* 32 * (1 - 1 / (1 + 10 ^ (-32 / 400))) is 14.53. */
    report(8, match, NO_CAP);
    ck_assert_int_eq(number("SELECT rating * 100 FROM players WHERE id = 1"), 153053);
    ck_assert_int_eq(number("SELECT sum(uses) FROM moves"), 2);
    visit_end(&visit);
    match_free(match);
}

SLOW_TEST(the_oldest_replays_go_to_keep_under_the_cap)
{
    char path[SOCKET_NAME_SIZE];
    KeptMatch kept[MAX_LISTED];
    Match *match = short_match();
    enter("a");
    report(1, match, NO_CAP);
    const int64_t cap = number("SELECT replay_bytes * 5 / 2 FROM matches");
    for (int room = 2; room <= 5; room++)
        report(room, match, cap);
    ck_assert_int_eq(results_kept(&visit, kept), 2);
    for (int id = 1; id <= 5; id++)
        ck_assert_int_eq(file_exists(visit_replay(id, path)), id >= 4);
    ReplayReport found;
    Match *read = replay_read_file(visit_replay(kept[0].id, path), &found, &problems);
    assert_no_problems(&problems);
    ck_assert_int_eq(match_length(read), match_length(match));
    visit_end(&visit);
    match_free(read);
    match_free(match);
}

SLOW_TEST(a_replay_that_was_left_half_written_is_removed)
{
    const char *old = scratch_write("replays/.ringside-1-0.tmp", "half");
    const char *fresh = scratch_write("replays/.ringside-2-0.tmp", "half");
    ck_assert_int_eq(utime(old, &(struct utimbuf){ 1, 1 }), 0);
    enter("a");
    visit_end(&visit);
    ck_assert(!file_exists(old));
    ck_assert(file_exists(fresh));
}

SLOW_TEST(a_handle_is_kept_as_typed_or_refused)
{
    static const char *const KEPT[] = { "');DROP TABLE x;", "%s%n", "=1+1",
                                        "拳拳拳拳拳拳拳拳拳拳拳拳拳拳拳拳", "Émile" };
    static const char *const REFUSED[] = {
        "",          "  ",         "a\x1B[2J",     "a\nb",     "\xFF",
        "fighter#1", "fighter＃1", "\xE2\x80\x8B", "\xC2\xA0", "seventeen letters"
    };
    static const char *const TAKEN[] = { "éMILE", " Émile ", "E\xCC\x81mile", "Éｍile",
                                         "Ém\xC2\xADile" };
    static Visitor visitors[MAX_VISITORS];
    enter("a");
    for (int i = 0; i < COUNT_OF(KEPT); i++) {
        ck_assert(visit_set_handle(&visit, KEPT[i], &problems));
        ck_assert_int_eq(visit_list(&visit, visitors), 1);
        ck_assert_str_eq(visitors[0].handle, KEPT[i]);
    }
    visit_end(&visit);
    enter("b");
    for (int i = 0; i < COUNT_OF(REFUSED) + COUNT_OF(TAKEN); i++) {
        const bool taken = i >= COUNT_OF(REFUSED);
        problems_clear(&problems);
        ck_assert_msg(
            !visit_set_handle(&visit, taken ? TAKEN[i - COUNT_OF(REFUSED)] : REFUSED[i], &problems),
            "handle %d was set", i);
        assert_problem(&problems, taken ? "is taken" : "1 to 16 characters");
    }
    visit_end(&visit);
}

SLOW_TEST(a_challenge_waits_its_turn_and_lapses)
{
    static Visitor visitors[MAX_VISITORS];
    enter("a");
    ck_assert(visit_challenge(&visit, 7));
    ck_assert(!visit_challenge(&visit, 8));
    number("UPDATE visits SET challenged_at = challenged_at - 5");
    ck_assert(visit_challenge(&visit, 8));
    visit_list(&visit, visitors);
    ck_assert_int_eq(visitors[0].challenges, 8);
    number("UPDATE visits SET challenged_at = challenged_at - 30");
    visit_list(&visit, visitors);
    ck_assert_int_eq(visitors[0].challenges, 0);
    visit_end(&visit);
}

/* A visitor who does everything that writes, without rest. All of them report the latest room, so
 * most matches are reported more than once. It sends the id of each that it was told is settled. */
static void work(const char *identity, const Match *match, int told)
{
    static Visitor visitors[MAX_VISITORS];
    char socket[SOCKET_NAME_SIZE];
    if (!visit_begin(&visit, identity, MAX_VISITORS, &problems))
        _exit(1);
    for (int rooms = 1;; rooms++) {
        const int64_t room = visit_room_number(&visit, rooms);
        LocalTransport *host = local_open(visit_socket(room, socket), true, &problems);
        visit_set_handle(&visit, identity, &problems);
        visit_queue(&visit, true);
        for (int i = visit_list(&visit, visitors) - 1; i >= 0; i--)
            if (visitors[i].id != visit.id && visitors[i].queued)
                visit_pair(&visit, visitors[i].id, room);
        const int64_t id = report(
            database_run(&visit.database, "SELECT count(result) FROM matches", ""), match, NO_CAP);
        if (id && write(told, &id, sizeof id) != sizeof id)
            _exit(1);
        visit_leave_room(&visit);
        local_close(host);
    }
}

static pid_t hire(int worker, const Match *match, int told)
{
    const pid_t pid = fork();
    ck_assert_int_ge(pid, 0);
    if (pid == 0)
        work(IDENTITIES[worker], match, told);
    return pid;
}

static void fire(pid_t worker)
{
    kill(worker, SIGKILL);
    waitpid(worker, NULL, 0);
}

static void assert_each_result_counted_once(void)
{
    char path[SOCKET_NAME_SIZE];
    const int64_t played = number("SELECT count(*) FROM matches WHERE result = 'played'");
    ck_assert_int_ge(played, KILLS / WORKERS / 2);
    ck_assert_int_eq(number("SELECT integrity_check = 'ok' FROM pragma_integrity_check"), 1);
    ck_assert_int_eq(number("SELECT count(*) FROM matches WHERE result IS NULL"), 0);
    ck_assert_int_eq(number("SELECT sum(uses) FROM moves"), played);
    ck_assert_int_eq(number("SELECT sum(wins) FROM players"), played);
    ck_assert_int_eq(number("SELECT sum(losses) FROM players"), played);
    ck_assert_int_eq(
        number("SELECT count(*) FROM players p WHERE abs(1500 - rating + (SELECT total(points *"
               " ((player1 = p.id) - (player2 = p.id))) FROM matches)) < 1e-6 AND wins = (SELECT"
               " count(*) FROM matches WHERE result = 'played'"
               " AND iif(winner, player2, player1) = p.id)"),
        WORKERS);
    sqlite3_stmt *query =
        database_query(&visit.database, "SELECT id FROM matches WHERE result = 'played'", "");
    while (database_next(&visit.database, query))
        ck_assert(file_exists(visit_replay(sqlite3_column_int64(query, 0), path)));
}

SLOW_TEST(two_hundred_kills_corrupt_nothing_and_count_no_result_twice)
{
    Match *match = short_match();
    Rng rng = rng_stream(18, 0);
    pid_t workers[WORKERS];
    int64_t told[KILLS];
    int ends[2];
    register_players();
    ck_assert_int_eq(pipe(ends), 0);
    for (int i = 0; i < WORKERS; i++)
        workers[i] = hire(i, match, ends[1]);
    for (int i = 0; i < KILLS; i++) {
        const int victim = rng_below(&rng, WORKERS);
        ck_assert_int_eq(read(ends[0], &told[i], sizeof *told), sizeof *told);
        usleep((useconds_t)rng_below(&rng, LONGEST_WAIT_MICROS));
        fire(workers[victim]);
        workers[victim] = hire(victim, match, ends[1]);
    }
    for (int i = 0; i < WORKERS; i++)
        fire(workers[i]);

    enter("a");
    assert_each_result_counted_once();
    for (int i = 0; i < KILLS; i++)
        ck_assert(
            database_run(&visit.database, "SELECT 1 FROM matches WHERE id = ?", "i", told[i]));
    ck_assert_int_eq(number("SELECT count(*) FROM visits"), 1);
    ck_assert_msg(rmdir("rooms") == 0, "a socket was left");
    visit_end(&visit);
    match_free(match);
}
