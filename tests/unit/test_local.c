/* Rooms over a Unix socket, on a clock of the test's own. */
#include "base/file.h"
#include "net/netplay.h"
#include "support/frozen.h"
#include "support/problems.h"
#include "support/scratch.h"
#include "support/test.h"

#include <signal.h>
#include <unistd.h>

enum {
    TICK_MS = 16,
    PATIENCE_TICKS = 5000,
};

static Problems problems;
static Netplay *ends[3]; /* by Role */
static Millis now;

static Netplay *open_end(Role role, const GameData *data)
{
    const NetplayOptions options = {
        .room = { .role = role, .fighter = "dragon", .delay = 1, .seat_count = 2 },
        .socket = "room",
        .handles = { "Ann", "Bob" },
        .cpu = true,
        .spec = { CPU_RUSHDOWN, CPU_TOP_LEVEL },
    };
    signal(SIGPIPE, SIG_IGN);
    ck_assert_int_eq(chdir(scratch_folder()), 0);
    return ends[role] = netplay_open(&options, data, now, &problems);
}

static void step(void)
{
    now += TICK_MS;
    ck_assert_int_lt(now, PATIENCE_TICKS * TICK_MS);
    for (int i = 0; i < COUNT_OF(ends); i++)
        if (ends[i])
            netplay_tick(ends[i], now, NULL, NULL);
}

static void close_all(void)
{
    for (int i = 0; i < COUNT_OF(ends); i++)
        netplay_close(ends[i]);
    ck_assert(!file_exists("room"));
}

static void begin_fight(void)
{
    open_end(ROLE_HOST, frozen_data_with("match.round_seconds=5", "match.rounds_to_win=1"));
    open_end(ROLE_GUEST, frozen_data());
    open_end(ROLE_WATCHER, frozen_data());
    assert_no_problems(&problems);
    while (ends[ROLE_WATCHER]->room->phase != ROOM_FIGHT)
        step();
}

SLOW_TEST(all_three_get_the_hosts_rules_and_see_one_fight)
{
    begin_fight();
    while (!room_is_settled(ends[ROLE_HOST]->room, true))
        step();
    for (int i = 0; i < COUNT_OF(ends); i++) {
        const Room *room = ends[i]->room;
        ck_assert_uint_eq(room->data->rules_hash, ends[ROLE_HOST]->room->data->rules_hash);
        ck_assert_int_eq(match_length(room->match), match_length(ends[ROLE_HOST]->room->match));
        ck_assert_int_eq(room->tally.dropped, 0);
    }
    close_all();
}

SLOW_TEST(a_spectator_who_stops_reading_holds_up_nobody)
{
    begin_fight();
    Netplay *stalled = ends[ROLE_WATCHER];
    ends[ROLE_WATCHER] = NULL;
    while (ends[ROLE_HOST]->room->finished == 0)
        step();
    ck_assert_int_eq(ends[ROLE_HOST]->room->tally.stalls, 0);
    netplay_close(stalled);
    close_all();
}

SLOW_TEST(a_goodbye_arrives_before_the_socket_closes)
{
    begin_fight();
    netplay_close(ends[ROLE_GUEST]);
    ends[ROLE_GUEST] = NULL;
    step();
    ck_assert_str_eq(ends[ROLE_HOST]->room->ending, "P2 left the match.");
    ck_assert_str_eq(ends[ROLE_WATCHER]->room->ending, "P2 left the match.");
    close_all();
}

SLOW_TEST(a_message_that_is_too_long_ends_its_link)
{
    static const char LONG[WIRE_MAX_BYTES + 1];
    begin_fight();
    const Carrier carrier = local_carrier(ends[ROLE_GUEST]->local);
    carrier.send(carrier.self, 0, LONG, sizeof LONG, true);
    for (int i = 0; i < 10; i++)
        step();
    ck_assert_int_eq(ends[ROLE_HOST]->room->phase, ROOM_ENDED);
    close_all();
}

TEST(a_room_that_has_gone_cannot_be_reached)
{
    ck_assert_ptr_null(open_end(ROLE_GUEST, frozen_data()));
    assert_problem(&problems, "Cannot reach the match");
}
