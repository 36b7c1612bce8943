/* Whole net games, over a simulated link. */
#include "match/recorder.h"
#include "match/replay.h"
#include "support/frozen.h"
#include "support/mesh.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

#define HOST(seats) ((RoomOptions){ .seat_count = (seats), .delay = NONE })
#define GUEST(...) ((RoomOptions){ .role = ROLE_GUEST, .delay = NONE, __VA_ARGS__ })
#define WATCHER ((RoomOptions){ .role = ROLE_WATCHER, .delay = NONE })
#define FAIR ((Weather){ .round_trip = 40 })
#define FOUL ((Weather){ 250, 40, 20, 10 })

static Mesh *mesh;
static Room *host;
static Room *guest;

static const GameData *short_rules(void)
{
    static const GameData *data;
    return data ? data : (data = frozen_data_with("match.round_seconds=10"));
}

static void open_room(RoomOptions options, uint64_t seed)
{
    mesh = mesh_new(short_rules(), options, seed);
    host = mesh->nodes[0].room;
}

static Room *join(RoomOptions options, Weather weather)
{
    return mesh_join(mesh, short_rules(), options, weather)->room;
}

static void open_duel(Weather weather)
{
    open_room(HOST(2), 1);
    guest = join(GUEST(), weather);
}

static void run_to_tick(Ticks tick)
{
    while (!host->match || rollback_position(&host->rollback) < tick) {
        ck_assert_msg(host->phase != ROOM_ENDED, "%s", host->ending);
        mesh_step(mesh);
    }
}

static void assert_ending(const Room *room, const char *text)
{
    ck_assert_msg(room->phase == ROOM_ENDED && strstr(room->ending, text), "ended with \"%s\"",
                  room->ending);
}

static void assert_clean_finish(void)
{
    ck_assert(mesh_finish(mesh));
    for (int i = 0; i < mesh->count; i++) {
        const Room *room = mesh->nodes[i].room;
        ck_assert_msg(!room->failed && !room->cut_short, "%d: %s", i, room->ending);
        ck_assert_int_eq(room->tally.dropped, 0);
    }
    ck_assert(mesh_matches_offline(mesh));
}

TEST_EACH(a_match_on_a_foul_link_equals_an_offline_run, 6)
{
    static const char *const IDS[] = { "sapper", "wrecker", "dragon", "blade", "crane" };
    RoomOptions options = HOST(2 + row % 3);
    options.fighter = IDS[row % 5];
    open_room(options, (uint64_t)row);
    for (int seat = 1; seat < options.seat_count; seat++)
        join(GUEST(.fighter = IDS[(row + seat) % 5]), FOUL);
    assert_clean_finish();
    ck_assert_int_gt(host->tally.rollbacks, 20);
}

TEST(every_mechanic_rolls_back_for_a_guest_who_lacks_the_fighter)
{
    RoomOptions options = HOST(2);
    options.fighter = "master";
    mesh = mesh_new(mechanics_data_with("match.round_seconds=10"), options, 3);
    host = mesh->nodes[0].room;
    guest = join(GUEST(.fighter = "master"), FOUL);
    assert_clean_finish();
    ck_assert_int_gt(host->tally.rollbacks, 20);
    ck_assert_int_gt(match_timeline(guest->match)->contact_count, 0);
    ck_assert_int_eq(match_setup(guest->match)->seats[1].kind,
                     frozen_fighter(host->data, "master"));
}

TEST(a_guest_plays_the_hosts_edited_rules)
{
    open_room(HOST(2), 1);
    guest = mesh_join(mesh, frozen_data_with("timing.commit_frames.jab=20"), GUEST(), FOUL)->room;
    assert_clean_finish();
    ck_assert(guest->data->rules_hash == host->data->rules_hash);
    ck_assert_int_eq(guest->welcome.data_size, (int)host->bundle.length);
}

TEST(rematches_make_one_replay_that_verifies)
{
    open_room(HOST(2), 1);
    guest = join(GUEST(.one_history = true), FOUL);
    mesh->nodes[0].fights = mesh->nodes[1].fights = 3;
    assert_clean_finish();
    ck_assert(host->finished == 3 && guest->finished == 3);
    ck_assert_int_eq(match_timeline(guest->match)->entry_count, 3);

    static Problems problems;
    ReplayReport report;
    ck_assert(recorder_save(guest->match, scratch_path("replay"), &problems));
    match_free(replay_read_file(scratch_path("replay"), &report, &problems));
    ck_assert(report.complete && report.first_difference == NONE);
}

/* One way is 0, 3 and 6 ticks, and half of that is hidden. A flag wins on its own side. */
TEST_EACH(the_delay_follows_the_round_trip, 3)
{
    open_room(HOST(3), 1);
    guest = join(GUEST(), (Weather){ .round_trip = row * 100 });
    const Room *fussy = join((RoomOptions){ .role = ROLE_GUEST, .delay = 7 }, (Weather){ 0 });
    assert_clean_finish();
    ck_assert(host->rollback.delay == row + 1 && guest->rollback.delay == row + 1);
    ck_assert_int_eq(fussy->rollback.delay, 7);
}

TEST_EACH(the_side_with_the_faster_clock_yields, 2)
{
    open_duel((Weather){ .round_trip = 100 });
    mesh->nodes[row].period -= mesh->nodes[row].period / 50;
    run_to_tick(900);
    ck_assert_int_le(
        int_abs(rollback_position(&host->rollback) - rollback_position(&guest->rollback)), 2);
    ck_assert_int_ge(mesh->nodes[row].room->tally.yields, 12);
    ck_assert(host->tally.stalls == 0 && guest->tally.stalls == 0);
}

TEST(a_spectator_who_comes_in_mid_match_catches_up)
{
    open_duel(FAIR);
    run_to_tick(600);
    const Room *watcher = mesh_join(mesh, frozen_data(), WATCHER, FAIR)->room;
    run_to_tick(1000);
    ck_assert_int_gt(rollback_position(&watcher->rollback), 1000 - 40);
    assert_clean_finish();
}

TEST(a_spectator_who_freezes_delays_nobody)
{
    open_duel(FAIR);
    join(WATCHER, FOUL);
    run_to_tick(200);
    mesh->nodes[2].frozen = true;
    ck_assert(mesh_finish(mesh));
    ck_assert(host->finished == 1 && guest->finished == 1 && host->lobby.watchers == 0);
    ck_assert(host->tally.stalls == 0 && guest->tally.stalls == 0);
}

/* Ends one side's countdown on tick 49, as a fault in its engine might. */
static void upset(Room *room)
{
    while (room->phase != ROOM_FIGHT)
        mesh_step(mesh);
    ((GameData *)room->data)->rules.round.countdown_ticks = 50;
}

TEST_EACH(a_desync_stops_both_sides_and_names_the_tick_and_field, 2)
{
    open_room(HOST(2), 1);
    guest = mesh_join(mesh, frozen_data(), GUEST(), row ? FOUL : FAIR)->room;
    upset(guest);
    ck_assert(mesh_finish(mesh));
    assert_ending(host, "Desync at tick 49: phase is 0 here and 1 on P2's side.");
    assert_ending(guest, "Desync at tick 49: phase is 1 here and 0 on P1's side.");
    ck_assert(host->cut_short && guest->cut_short && match_length(host->match) >= 50);
}

TEST(a_spectators_desync_is_its_own)
{
    open_duel(FAIR);
    Room *watcher = mesh_join(mesh, frozen_data(), WATCHER, FAIR)->room;
    upset(watcher);
    ck_assert(mesh_finish(mesh));
    assert_ending(watcher, "Desync at tick 49: phase is 1 here");
    ck_assert(host->finished == 1 && !host->failed);
}

TEST_EACH(silence_brings_a_notice_and_then_an_end_with_only_real_ticks, 2)
{
    Millis left;
    open_duel(FAIR);
    run_to_tick(300);
    const Room *waiting = mesh->nodes[!row].room;
    mesh->nodes[row].frozen = true;
    mesh_run(mesh, 1000);
    ck_assert_int_eq(room_awaited(waiting, &left), row);
    mesh_run(mesh, ROOM_TIMEOUT_MS);
    assert_ending(waiting, row ? "P2 stopped responding." : "The host stopped responding.");
    ck_assert(waiting->cut_short && waiting->failed);
    ck_assert_int_eq(match_length(waiting->match), rollback_known(&waiting->rollback));
}

TEST(a_short_silence_is_survived)
{
    open_duel(FAIR);
    run_to_tick(300);
    mesh->nodes[1].frozen = true;
    mesh_run(mesh, 3000);
    mesh->nodes[1].frozen = false;
    assert_clean_finish();
}

TEST(a_player_who_drips_inputs_cannot_hold_the_others_for_ever)
{
    open_room(HOST(3), 1);
    guest = join(GUEST(), FAIR);
    join(GUEST(), FAIR);
    run_to_tick(100);
    mesh->nodes[2].period *= 20;
    mesh_run(mesh, 2 * ROOM_TIMEOUT_MS);
    assert_ending(host, "P3 stopped responding.");
    assert_ending(guest, "P3 stopped responding.");
}

TEST(a_guest_who_is_never_ready_loses_the_seat_to_the_next)
{
    open_duel(FAIR);
    mesh->nodes[1].fights = 0;
    mesh_run(mesh, ROOM_CHOOSE_MS + 1000);
    assert_ending(guest, "not ready in time");
    ck_assert_ptr_nonnull(join(GUEST(), FAIR));
    run_to_tick(10);
}

TEST(a_fight_does_not_start_with_a_dead_guest_whose_seat_is_freed)
{
    open_room(HOST(3), 1);
    join(GUEST(), FAIR);
    mesh_run(mesh, 1000);
    ck_assert_int_eq(host->lobby.seats[1].state, SEAT_READY);
    mesh->nodes[1].frozen = true;
    guest = join(GUEST(), FAIR);
    mesh_run(mesh, ROOM_TIMEOUT_MS + 100);
    ck_assert(!host->match && host->lobby.seats[1].state == SEAT_EMPTY);
    ck_assert_str_eq(host->notice, "P2 stopped responding.");
    join(GUEST(), FAIR);
    run_to_tick(100);
    ck_assert_int_eq(guest->phase, ROOM_FIGHT);
}

TEST_EACH(a_newcomer_to_a_full_lobby_takes_the_seat_of_a_dead_guest_but_not_of_a_live_one, 2)
{
    open_duel(FAIR);
    mesh->nodes[0].fights = 0;
    mesh_run(mesh, 1000);
    mesh->nodes[1].frozen = row;
    mesh_run(mesh, 50);
    const Room *newcomer = join(GUEST(), FAIR);
    mesh_run(mesh, ROOM_QUIET_MS + 200);
    if (row)
        ck_assert(newcomer->phase == ROOM_LOBBY && newcomer->seat == 1);
    else
        assert_ending(newcomer, "The match is full");
}

TEST(after_a_wrong_code_no_code_is_read_for_a_second)
{
    RoomOptions options = HOST(2);
    options.code = "sesame";
    open_room(options, 1);
    for (int i = 0; i < 3; i++)
        join(GUEST(.code = "barley"), FAIR);
    guest = join(GUEST(.code = "sesame"), FAIR);
    for (int answered = 1; answered <= 3; answered++) {
        mesh_run(mesh, ROOM_GUESS_MS / 2);
        for (int i = 1; i <= 4; i++)
            ck_assert_int_eq(mesh->nodes[i].room->phase,
                             i <= answered ? ROOM_ENDED : ROOM_CONNECTING);
        mesh_run(mesh, ROOM_GUESS_MS / 2);
    }
    run_to_tick(10);
    ck_assert_int_eq(guest->seat, 1);
}

TEST(those_turned_away_are_told_why)
{
    RoomOptions options = HOST(2);
    options.code = "Sesame";
    open_room(options, 1);
    const Room *without = join(GUEST(), FAIR);
    const Room *wrong = join(GUEST(.code = "barley"), FAIR);
    const Room *lost = join(GUEST(.code = "sesame", .fighter = "nobody"), FAIR);
    mesh_run(mesh, ROOM_GUESS_MS + 1000);
    join(GUEST(.code = "SESAME"), FAIR);
    const Room *late = join(GUEST(.code = "sesame"), FAIR);
    run_to_tick(10);
    assert_ending(without, "asks for a join code");
    assert_ending(wrong, "not the host's join code");
    assert_ending(lost, "no playable fighter \"nobody\"");
    assert_ending(late, "The match is full");
}

TEST(the_ninth_spectator_is_turned_away)
{
    open_duel(FAIR);
    for (int i = 0; i < 9; i++)
        join(WATCHER, FAIR);
    run_to_tick(10);
    ck_assert_int_eq(host->lobby.watchers, 8);
    assert_ending(mesh->nodes[mesh->count - 1].room, "as many spectators");
}

static void spoil_data(Mesh *within, const Node *from, const Node *to, Text *bytes)
{
    (void)within, (void)from, (void)to;
    char *key = bytes->bytes[0] == MESSAGE_PIECE ? strstr(bytes->bytes, "\"hit_frames") : NULL;
    if (key)
        memcpy(key + 1, "\\u001b[2Jx", sizeof "hit_frames" - 1); // NOLINT(bugprone-not-null-*)
}

TEST(the_hosts_data_is_checked_like_a_file_and_its_text_stays_text)
{
    open_room(HOST(2), 1);
    mesh->tamper = spoil_data;
    guest = mesh_join(mesh, frozen_data(), GUEST(), FAIR)->room;
    mesh_run(mesh, 2000);
    assert_ending(guest, "The host's data was refused");
    assert_ending(guest, "timing.json");
    ck_assert(!strchr(guest->ending, '\x1b') && host->phase == ROOM_LOBBY);
}

/* Before each real packet comes one that was cut short, made too long, or made impossible. */
static void add_rubbish(Mesh *within, const Node *from, const Node *to, Text *bytes)
{
    Message message;
    Text rubbish = { 0 };
    if (!wire_read(bytes->bytes, bytes->length, &message) || message.type != MESSAGE_INPUTS)
        return;
    const int kind = rng_below(&within->rng, 4);
    InputRun *run = &message.inputs.runs[kind == 2 ? from->room->seat : to->room->seat];
    if (kind >= 2)
        *run = (InputRun){ .first = run->known + (kind == 2 ? 5000 : 0), .count = 50 };
    wire_write(&message, &rubbish);
    if (kind == 1)
        text_add(&rubbish, "more");
    room_received(to->room, 0, rubbish.bytes, rubbish.length - (kind == 0), within->now / 1000);
    text_free(&rubbish);
}

TEST(bad_packets_are_dropped_and_the_match_goes_on)
{
    open_duel(FAIR);
    mesh->tamper = add_rubbish;
    ck_assert(mesh_finish(mesh) && mesh_matches_offline(mesh));
    ck_assert(host->tally.dropped > 500 && guest->tally.dropped > 500);
    ck_assert(host->tally.stalls == 0 && guest->tally.stalls == 0);
}

static void mutate(Mesh *within, const Node *from, const Node *to, Text *bytes)
{
    (void)from, (void)to;
    Rng *rng = &within->rng;
    if (rng_below(rng, bytes->bytes[0] == MESSAGE_PIECE ? 400 : 12) == 0)
        bytes->bytes[rng_below(rng, (int32_t)bytes->length)] ^= (char)(1 << rng_below(rng, 7));
}

TEST(whatever_is_changed_in_a_packet_a_fight_ends_and_says_why)
{
    int fights = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        open_room(HOST(2 + (int)seed % 2), seed);
        mesh->tamper = mutate;
        while (mesh->count < host->seat_count)
            join(GUEST(), FAIR);
        mesh_join(mesh, seed % 10 ? short_rules() : frozen_data(), WATCHER, FAIR);
        mesh_run(mesh, ROOM_LOAD_MS + 10 * 1000);
        for (int i = 0; i < mesh->count; i++) {
            const Room *room = mesh->nodes[i].room;
            ck_assert_msg(room->phase == ROOM_LOBBY || room->ending[0],
                          "seed %d: room %d in phase %d", (int)seed, i, room->phase);
        }
        fights += host->match != NULL;
        mesh_free(mesh);
    }
    ck_assert_int_gt(fights, 20);
}
