/* host, join and watch on real terminals, over loopback. */
#include "support/frozen.h"
#include "support/problems.h"
#include "support/scratch.h"
#include "support/test.h"
#include "terminal/session.h"
#include "ui/online/net_screen.h"

#include <arpa/inet.h>
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define HOST_WORDS "host", "--bind", "127.0.0.1", "--port", "0"

static char address[ADDRESS_TEXT_SIZE];
static Problems problems;

static Session *await_address(Session *host)
{
    EXPECT_MATCH(host, "Listening on 127.0.0.1:[0-9]+ ");
    snprintf(address, sizeof address, "127.0.0.1:%d", session_number_after(host, "on 127.0.0.1:"));
    return host;
}

static Session *open_guest(void)
{
    return SESSION(.args = WORDS("join", address, "--fighter", "dragon"));
}

static void assert_replay_kept(void)
{
    glob_t found;
    ck_assert(glob(scratch_path(".local/state/ringside/replays/*"), 0, NULL, &found) == 0);
    Session *check = SESSION(.args = WORDS("replay", found.gl_pathv[0], "--verify"));
    ck_assert_int_eq(session_wait_exit(check), 0);
    session_close(check);
    globfree(&found);
}

static void close_ending(Session *session, int status)
{
    session_tap(session, KEYS_ENTER);
    ck_assert_int_eq(session_wait_exit(session), status);
    ck_assert(session_is_restored(session));
    session_close(session);
}

/* Bound, and never read. */
static int hold_port(void)
{
    struct sockaddr_in local = { .sin_family = AF_INET, .sin_addr = { htonl(INADDR_LOOPBACK) } };
    socklen_t size = sizeof local;
    const int held = socket(AF_INET, SOCK_DGRAM, 0);
    ck_assert(held >= 0 && bind(held, (struct sockaddr *)&local, size) == 0 &&
              getsockname(held, (struct sockaddr *)&local, &size) == 0);
    snprintf(address, sizeof address, "127.0.0.1:%d", ntohs(local.sin_port));
    return held;
}

SLOW_TEST(two_people_choose_fight_and_have_a_rematch_by_the_hosts_rules)
{
    Session *host =
        await_address(SESSION(.args = WORDS(HOST_WORDS, "--set", "match.rounds_to_win=1", "--set",
                                            "match.round_seconds=4", "--set", "match.start_gap=2",
                                            "--fighter", "bull")));
    Session *guest = SESSION(.args = WORDS("join", address));
    EXPECT_MATCH(guest, "P1 Bull.*P2 ");
    EXPECT_SCREEN(host, "choosing");
    session_type(guest, "df");
    EXPECT_MATCH(guest, "You are  P2 +ping [0-9]+ ms +delay [0-9]+ +rollback [0-9]");
    for (int i = 0; i < 600 && !session_shows(host, "Results"); i++) {
        session_type(guest, i % 2 ? "r" : "g");
        session_run_for(guest, 25);
        session_run_for(host, 25);
    }
    EXPECT_SCREEN(guest, "Results");
    EXPECT_MATCH(host, "Matches won +0 +1");
    EXPECT_MATCH(guest, "Matches won +0 +1");

    session_type(guest, "1");
    EXPECT_SCREEN(guest, "PAUSED");
    session_tap(guest, KEYS_ESCAPE);
    session_tap(guest, KEYS_UP);
    session_tap(guest, KEYS_ENTER);
    EXPECT_SCREEN(guest, "Results");

    session_tap(guest, KEYS_ENTER);
    EXPECT_MATCH(host, "P2 +wants a rematch");
    session_tap(host, KEYS_ENTER);
    EXPECT_SCREEN(guest, "rollback");
    EXPECT_SCREEN(host, "rollback");
    session_tap(host, KEYS_ESCAPE);
    EXPECT_SCREEN(host, "end it for everyone");
    session_type(host, "y");
    ck_assert_int_eq(session_wait_exit(host), 0);
    EXPECT_SCREEN(guest, "The host left the match.");
    close_ending(guest, 0);
    session_close(host);
}

SLOW_TEST(a_full_match_can_be_watched_and_a_silent_player_ends_it)
{
    Session *host = await_address(SESSION(.args = WORDS(HOST_WORDS, "--fighter", "bull")));
    Session *guest = open_guest();
    EXPECT_SCREEN(guest, "rollback");
    Session *late = open_guest();
    EXPECT_SCREEN(late, "The match is full.");
    close_ending(late, 1);
    Session *watcher = SESSION(.args = WORDS("watch", address));
    EXPECT_SCREEN(watcher, "WATCHING");
    EXPECT_SCREEN(host, "1 watching");

    kill(guest->pid, SIGSTOP);
    EXPECT_SCREEN(host, "Waiting for P2");
    EXPECT_SCREEN(host, "P2 stopped responding.");
    EXPECT_SCREEN(host, "The replay is in");
    EXPECT_SCREEN(watcher, "P2 stopped responding.");
    close_ending(host, 1);
    assert_replay_kept();
    session_close(watcher);
    session_close(guest);
}

SLOW_TEST(a_port_where_nobody_answers_is_named)
{
    const int held = hold_port();
    Session *guest = open_guest();
    EXPECT_SCREEN(guest, "Calling 127.0.0.1:");
    EXPECT_SCREEN(guest, "Nobody answers at 127.0.0.1:");
    close_ending(guest, 1);
    close(held);
}

static Session *open_page(int downs, const char *shows)
{
    Session *menu = SESSION(.args = WORDS("menu"));
    EXPECT_SCREEN(menu, "Quit");
    for (int i = 0; i < 12 && !session_shows(menu, "▸Online"); i++) {
        char chosen[16] = "";
        sscanf(strstr(session_screen(menu), "▸"), "%8s", chosen);
        session_tap(menu, KEYS_RIGHT);
        EXPECT_GONE(menu, chosen);
    }
    session_tap(menu, KEYS_ENTER);
    for (int i = 0; i < downs; i++)
        session_tap(menu, KEYS_DOWN);
    session_tap(menu, KEYS_ENTER);
    EXPECT_SCREEN(menu, shows);
    return menu;
}

static void retype(Session *menu, const char *text)
{
    for (int i = 0; i < 24; i++)
        session_tap(menu, KEYS_BACKSPACE);
    session_send(menu, text);
}

SLOW_TEST(the_menu_hosts_and_joins_and_explains_what_it_refuses)
{
    const int held = hold_port();
    Session *host = open_page(0, "Open to");
    session_send(host, "\x1B[B\x1B[B\x1B[C\x1B[B");
    EXPECT_SCREEN(host, "this machine only");
    retype(host, address + sizeof "127.0.0.1");
    session_tap(host, KEYS_ENTER);
    EXPECT_SCREEN(host, "is in use");
    retype(host, "\x1B[Bfast\r");
    await_address(host);
    EXPECT_SCREEN(host, "--code fast");

    Session *guest = open_page(1, "Address");
    retype(guest, "fe80::1\r");
    EXPECT_SCREEN(guest, "is an IPv6 address");
    retype(guest, "1.2.3\r");
    EXPECT_SCREEN(guest, "is not an address");
    retype(guest, address);
    session_tap(guest, KEYS_ENTER);
    EXPECT_SCREEN(guest, "The host asks for a join code.");
    session_send(guest, "\r\x1B[Bfast\r");
    EXPECT_SCREEN(guest, "CHOOSE YOUR FIGHTER");
    EXPECT_SCREEN(host, "CHOOSE YOUR FIGHTER");
    session_close(guest);
    session_close(host);
    close(held);
}

/* A host inside the test, so that it can be made to go wrong. */
static Netplay *open_own_host(void)
{
    const NetplayOptions options = { .room = { .seat_count = 2, .delay = NONE, .fighter = "bull" },
                                     .address = { "127.0.0.1", 0 },
                                     .record = scratch_path("host.replay"),
                                     .cpu = true };
    Netplay *host = netplay_open(&options, frozen_data(), net_now(), &problems);
    assert_no_errors(&problems);
    snprintf(address, sizeof address, "%s", host->address);
    return host;
}

static void serve_until(Netplay *host, Session *guest, const char *text)
{
    for (int i = 0; i < 3000 && !session_shows(guest, text); i++) {
        netplay_tick(host, net_now(), NULL, NULL);
        session_run_for(guest, 16);
    }
    EXPECT_SCREEN(guest, text);
}

static Carrier honest;

static void send_as_protocol_99(void *self, int link, const void *bytes, size_t size, bool reliable)
{
    static const char WELCOME[] = "\x02RING\x63\0\x05\0";
    const bool welcome = *(const char *)bytes == MESSAGE_WELCOME;
    honest.send(self, link, welcome ? WELCOME : bytes, welcome ? sizeof WELCOME : size, reliable);
}

SLOW_TEST(a_version_mismatch_names_the_hosts_versions)
{
    Netplay *host = open_own_host();
    honest = host->room->carrier;
    host->room->carrier.send = send_as_protocol_99;
    Session *guest = open_guest();
    serve_until(host, guest, "the host has protocol 99 and engine 5");
    netplay_close(host);
    close_ending(guest, 1);
}

SLOW_TEST(a_desync_names_its_tick_and_field_and_keeps_a_replay)
{
    Netplay *host = open_own_host();
    ((GameData *)host->room->data)->rules.round.countdown_ticks = 50;
    Session *guest = open_guest();
    serve_until(host, guest, "Desync at tick 49: phase is 0 here and 1 on P1's side.");
    EXPECT_SCREEN(guest, "The replay is in");
    netplay_close(host);
    close_ending(guest, 1);
    assert_replay_kept();
}
