/* The hall as its visitors see it. test_ssh.c has the way in. */
#include "base/file.h"
#include "base/rng.h"
#include "support/scratch.h"
#include "support/test.h"
#include "terminal/visitors.h"

#include <signal.h>
#include <stdio.h>

#define QUICK "--quick " SUDDEN_DEATH

static const char FIGHTING[] = "Esc leave   ? keys";
static const char SETTLED[] = "SELECT count(result) FROM matches";

/* `proof` is the line that sshd would give. */
static Session *arrive(const char *proof, const char *options)
{
    static int logins;
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "proof%d", ++logins);
    scratch_write(name, proof);
    Text command = { 0 };
    text_printf(&command, "SSH_USER_AUTH=%s exec \"$RINGSIDE\" hall hall %s", name, options);
    Session *visitor = visitor_run(command.bytes);
    text_free(&command);
    return visitor;
}

static Session *arrive_as(const char *handle, const char *options)
{
    char proof[NAME_SIZE];
    snprintf(proof, sizeof proof, "publickey test %s\n", handle);
    Session *visitor = arrive(proof, options);
    EXPECT_SEEN(visitor, "Pick a handle");
    session_send(visitor, handle);
    session_send(visitor, "\r");
    EXPECT_GONE(visitor, "Pick a handle");
    return visitor;
}

static void leave(Session *visitor)
{
    session_send(visitor, "\x03");
    EXPECT_THAT(visitor, session_wait_exit(visitor) == 0 && session_is_restored(visitor));
    visitor_close(visitor);
}

SLOW_TEST(a_challenge_is_watched_rematched_and_left)
{
    Session *ann = arrive_as("Ann", SUDDEN_DEATH);
    Session *bob = arrive_as("Bob", SUDDEN_DEATH);
    Session *cy = arrive_as("Cy", SUDDEN_DEATH);
    EXPECT_SEEN(ann, "1500 Cy");
    session_type(ann, "d\r");
    EXPECT_SEEN(bob, "Ann challenges you.");
    session_type(bob, "d\r");
    EXPECT_SEEN(cy, " fighting");
    session_type(cy, "d\r");
    EXPECT_SEEN(ann, "1 watching");
    visitor_jabs_until(ann, "Your rating changes by +16.");
    EXPECT_SEEN(bob, "Your rating changes by -16.");
    EXPECT_SEEN(cy, "Results");

    for (int i = 0; i < 2; i++) {
        Session *player = i ? ann : bob;
        EXPECT_SEEN(player, "▸ Rematch");
        session_type(player, "\r");
    }
    EXPECT_SEEN(ann, FIGHTING);
    EXPECT_SEEN(bob, FIGHTING);
    session_tap(ann, KEYS_ESCAPE);
    EXPECT_SEEN(ann, "Leave, and lose the match?");
    session_type(ann, "y");
    EXPECT_SEEN(ann, "Your rating changes by -17.");
    leave(ann);
    EXPECT_SEEN(bob, "Ann has gone. Your rating changes by +17.");
    EXPECT_SEEN(cy, "That match is over.");
    EXPECT_MATCH(cy, "1 Bob +1501");
    ck_assert_int_eq(hall_number(SETTLED), 2);
    leave(bob);
    leave(cy);
}

SLOW_TEST(one_who_spars_is_called_away_and_studies_the_match_but_saves_nothing)
{
    Session *ann = arrive("publickey test a\n", QUICK);
    EXPECT_SEEN(ann, "In the queue");
    session_type(ann, "s\r");
    EXPECT_MATCH(ann, "^ *▸Versus◂ +Vs CPU +Campaign +Ladder +Dojo +Settings +Hall *$");
    session_type(ann, "a\rs\r");
    EXPECT_SEEN(ann, "dummy: stand");
    leave(arrive_as("Passer", ""));
    Session *bob = arrive("publickey test b\n", QUICK);
    EXPECT_SEEN(ann, FIGHTING);
    EXPECT_SEEN(bob, FIGHTING);
    leave(bob);
    EXPECT_SEEN(ann, "has gone.");

    session_type(ann, "s\r");
    EXPECT_SEEN(ann, "fighter#1 beat fighter#3");
    session_type(ann, "\r");
    EXPECT_GONE(ann, "beat");
    session_type(ann, "y");
    EXPECT_SEEN(ann, "A visitor cannot save tests.");
    session_tap(ann, KEYS_ESCAPE);
    EXPECT_SEEN(ann, "Solve this moment");
    session_type(ann, "www\r");
    EXPECT_SEEN(ann, "The hall keeps its own matches");
    session_tap(ann, KEYS_END);
    session_type(ann, "h");
    EXPECT_SEEN(ann, "you are P");
    session_type(ann, "l");
    EXPECT_SEEN(ann, "pick a cell");
    session_tap(ann, KEYS_ESCAPE);
    EXPECT_GONE(ann, "pick a cell");
    session_type(ann, "\r");
    EXPECT_SEEN(ann, "S save");
    session_tap(ann, KEYS_RIGHT);
    session_type(ann, "s");
    EXPECT_SEEN(ann, "Changes last until you leave the lab.");
    leave(ann);

    Session *files = visitor_run("find . -type f ! -name 'proof*' | sort | xargs echo; echo end");
    EXPECT_SEEN(files, "./hall/hall.db ./hall/present ./hall/replays/1.replay ");
    EXPECT_MATCH(files, "^./hall/hall.db [^ ]+ [^ ]+ *$");
    visitor_close(files);
}

SLOW_TEST(settings_are_kept_for_each_key)
{
    static const char *const PROOFS[] = { "publickey test a\n", "publickey test b\n",
                                          "publickey test a\n", "password\n", "password\n" };
    for (int i = 0; i < COUNT_OF(PROOFS); i++) {
        Session *visitor = arrive(PROOFS[i], "--quick");
        EXPECT_SEEN(visitor, "In the queue");
        session_type(visitor, "s\raa\r");
        EXPECT_MATCH(visitor, i == 2 ? "Screen shake .* off" : "Screen shake .* on");
        session_type(visitor, "sd");
        EXPECT_MATCH(visitor, i == 2 ? "Screen shake .* on" : "Screen shake .* off");
        leave(visitor);
    }
    ck_assert(!file_exists(scratch_path(".config")));
}

SLOW_TEST_EACH(a_login_with_no_key_or_the_same_key_is_unrated, 2)
{
    Session *ann = arrive("publickey test a\n", QUICK);
    Session *other = arrive(row ? "publickey test a\n" : "password\n", QUICK);
    visitor_jabs_until(ann, "The match was not rated.");
    leave(other);
    leave(ann);
    ck_assert_int_eq(hall_number("SELECT count(*) FROM matches WHERE result = 'played'"), 1);
    ck_assert_int_eq(hall_number("SELECT sum(rating) + sum(wins) FROM players"), 1500);
}

SLOW_TEST(a_handle_stays_text_on_anothers_screen)
{
    Session *odd = arrive_as("%n[Y]');--é", "");
    Session *bob = arrive_as("Bob", "");
    EXPECT_SEEN(odd, "1500 Bob");
    session_type(odd, "d\r");
    EXPECT_SEEN(bob, "1500 %n[Y]');--é");
    EXPECT_SEEN(bob, "%n[Y]');--é challenges you.");
    session_type(odd, "\r");
    EXPECT_SEEN(odd, "Wait 5 seconds between challenges.");
    leave(odd);
    leave(bob);
}

SLOW_TEST(a_full_hall_turns_one_away_and_an_idle_visitor_is_sent_home)
{
    Session *ann = arrive_as("Ann", "");
    Session *late = arrive("password\n", "--visitors=1");
    EXPECT_SEEN(late, "the hall is full");
    ck_assert_int_eq(session_wait_exit(late), 1);
    Session *idle = arrive("password\n", "--idle=1");
    EXPECT_SEEN(idle, "so you have left the hall");
    EXPECT_THAT(idle, session_wait_exit(idle) == 0 && session_is_restored(idle));
    ck_assert_int_eq(hall_number("SELECT count(*) FROM visits"), 1);
    visitor_close(late);
    visitor_close(idle);
    leave(ann);
}

SLOW_TEST(two_releases_are_told_so)
{
    Session *old = arrive_as("Old", "");
    hall_number("UPDATE visits SET release = '0.0.1/1/1', queued = 1");
    Session *ann = arrive("publickey test a\n", "--quick");
    EXPECT_SEEN(ann, "Some here run another release");
    session_type(ann, "d\r");
    EXPECT_SEEN(ann, "Old runs another release of Ringside, so you cannot meet.");
    ck_assert_int_eq(hall_number("SELECT count(room) FROM visits"), 0);
    leave(ann);
    leave(old);
}

/* The signal goes to the host in one row, and to the guest in the next. */
SLOW_TEST_EACH(one_who_is_killed_or_hangs_up_in_a_fight_loses_it_once, 4)
{
    Rng rng = rng_stream(1, (uint32_t)row);
    Session *pair[2] = { arrive("publickey test a\n", QUICK) };
    EXPECT_SEEN(pair[0], "In the queue");
    pair[1] = arrive("publickey test b\n", QUICK);
    EXPECT_SEEN(pair[0], FIGHTING);
    EXPECT_SEEN(pair[1], FIGHTING);
    const bool host = hall_number("SELECT seat = 1 FROM visits WHERE player = 1");
    const int victim = host ^ (row % 2);
    session_run_for(pair[0], rng_below(&rng, 200));
    kill(pair[victim]->pid, row < 2 ? SIGKILL : SIGHUP);
    EXPECT_SEEN(pair[!victim], "has gone. Your rating changes by +16.");
    EXPECT_SEEN(pair[!victim], "Here: 1");
    visitor_close(pair[victim]);
    leave(pair[!victim]);
    ck_assert_int_eq(hall_number("SELECT sum(wins + losses) FROM players"), 2);
    ck_assert_int_eq(hall_number("SELECT integrity_check = 'ok' FROM pragma_integrity_check"), 1);
}

SLOW_TEST(one_who_stalls_in_a_fight_loses_it_once_and_holds_up_nobody_else)
{
    Session *ann = arrive("publickey test a\n", QUICK);
    Session *bob = arrive("publickey test b\n", QUICK);
    EXPECT_SEEN(ann, FIGHTING);
    EXPECT_SEEN(bob, FIGHTING);
    kill(bob->pid, SIGSTOP);
    Session *cy = arrive("publickey test c\n", QUICK);
    EXPECT_SEEN(cy, "│  v fighter#");
    EXPECT_SEEN(ann, "has gone. Your rating changes by +16.");
    session_type(ann, "\r");
    EXPECT_SEEN(cy, FIGHTING);
    kill(bob->pid, SIGCONT);
    EXPECT_SEEN(bob, "You stalled for too long. Your rating changes by -16.");
    ck_assert_int_eq(hall_number(SETTLED), 1);
    /* A key that comes as the terminal is taken over again is dropped. */
    visitor_close(bob);
    leave(cy);
    leave(ann);
}

/* The second to come finds the first in the queue, and so is the host. */
SLOW_TEST(one_whose_opponent_never_takes_the_seat_goes_back_into_the_queue)
{
    Session *stalled = arrive("publickey test a\n", QUICK);
    EXPECT_SEEN(stalled, "In the queue");
    kill(stalled->pid, SIGSTOP);
    Session *bob = arrive("publickey test b\n", QUICK);
    EXPECT_SEEN(bob, "fighter#2 against fighter#1");
    session_tap(bob, KEYS_ESCAPE);
    EXPECT_SEEN(bob, "In the queue");
    kill(stalled->pid, SIGCONT);
    EXPECT_SEEN(stalled, FIGHTING);
    ck_assert_int_eq(hall_number(SETTLED), 0);
    leave(bob);
    leave(stalled);
}
