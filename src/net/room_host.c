/* The host's side of the handshake and the lobby. */
#include "net/room_parts.h"

#include <string.h>
#include <strings.h>

enum {
    LINGER_MS = 500, /* the last to choose may still take it back */
    UNACKED_BYTES = 48 * WIRE_PIECE_BYTES,
    LOBBY_PIECES = 16, /* on one tick, to all links together */
    FIGHT_PIECES = 1,  /* so that a spectator's download leaves the line to the players */
};

static int room_host_watchers(const Room *room)
{
    int count = 0;
    for (int i = 0; i < ROOM_MAX_LINKS; i++)
        count += room->links[i].state >= LINK_LOADING && room->links[i].seat == NONE;
    return count;
}

static int room_host_free_seat(const Room *room)
{
    for (int seat = 1; seat < room->seat_count; seat++)
        if (room->lobby.seats[seat].state == SEAT_EMPTY)
            return seat;
    return NONE;
}

/* The link of a seated guest who has loaded, and has said nothing since then; or NONE. A guest
 * that is killed says no goodbye, so its seat looks taken, and perhaps ready, until it times out.
 */
static int room_host_unheard(const Room *room, Millis since)
{
    for (int i = 0; i < ROOM_MAX_LINKS; i++) {
        const Link *link = &room->links[i];
        if (link->state == LINK_LOADED && link->seat != NONE && link->heard < since)
            return i;
    }
    return NONE;
}

/* A ByeReason, or NONE to let it in. */
static int32_t room_host_objection(const Room *room, const Hello *hello)
{
    const char *code = room->options.code;
    if (!wire_same_versions(hello->versions))
        return BYE_VERSION;
    if (code && code[0] && strcasecmp(code, hello->code) != 0)
        return BYE_CODE;
    if (hello->watches)
        return room_host_watchers(room) == WIRE_MAX_WATCHERS ? BYE_NO_STANDING_ROOM : NONE;
    return room_host_free_seat(room) == NONE ? BYE_FULL : NONE;
}

static void room_host_greet(Room *room, int index)
{
    Link *link = &room->links[index];
    const Hello *hello = &link->hello;
    const int32_t objection = room_host_objection(room, hello);
    link->asking = false;
    if (objection == BYE_CODE && hello->code[0])
        room->next_guess = room->now + ROOM_GUESS_MS;
    if (objection != NONE) {
        room_dismiss(room, index, (Bye){ .reason = objection, .seat = NONE });
        if (objection == BYE_VERSION && room->phase == ROOM_LOBBY)
            room_notice(room, "Someone with another version of Ringside was turned away.");
        return;
    }
    link->state = LINK_LOADING;
    link->seat = hello->watches ? NONE : room_host_free_seat(room);
    if (hello->data_hash == room->bundle_hash)
        link->data_sent = (int32_t)room->bundle.length;
    if (link->seat != NONE) {
        room->lobby.seats[link->seat].state = SEAT_LOADING;
        memset(room->lobby.matches_won, 0, sizeof room->lobby.matches_won);
        room->host_ready = NONE;
        room_notice(room, "P%d joined.", link->seat + 1);
    }
    const Welcome welcome = { .versions = OUR_VERSIONS,
                              .seat = link->seat,
                              .seat_count = room->seat_count,
                              .fight = room->start.fight,
                              .data_size = (int32_t)room->bundle.length - link->data_sent,
                              .rules_hash = room->data->rules_hash };
    room_send(room, index, &(Message){ .type = MESSAGE_WELCOME, .welcome = welcome }, true);
}

/* The link whose hello has waited longest, or NONE. */
static int room_host_first_asking(const Room *room)
{
    int first = NONE;
    for (int i = 0; i < ROOM_MAX_LINKS; i++) {
        const Link *link = &room->links[i];
        if (link->state == LINK_NEW && link->asking &&
            (first == NONE || link->opened < room->links[first].opened))
            first = i;
    }
    return first;
}

/* A right code waits as a wrong one does, or a guesser would learn from the wait. Nobody is told
 * that a lobby is full until each of its guests has shown that it is still there. */
static void room_host_answer(Room *room)
{
    int index;
    while (room->now >= room->next_guess && (index = room_host_first_asking(room)) != NONE) {
        const Link *link = &room->links[index];
        if (room->phase == ROOM_LOBBY && room_host_objection(room, &link->hello) == BYE_FULL) {
            const int gone = room_host_unheard(room, room->now - ROOM_QUIET_MS);
            if (gone != NONE)
                room_lose(room, gone, BYE_SILENT);
            else if (room_host_unheard(room, link->opened) != NONE)
                return;
        }
        room_host_greet(room, index);
    }
}

static bool room_host_take_choice(Room *room, Link *link, const SeatChoice *choice)
{
    const bool all_sent = link->data_sent == (int32_t)room->bundle.length;
    if (choice->received > link->data_sent ||
        (choice->loaded && (!all_sent || (link->seat != NONE &&
                                          !rules_is_playable(&room->data->rules, choice->kind)))))
        return false;
    link->data_acked = int_max(link->data_acked, choice->received);
    if (!choice->loaded)
        return true;
    link->state = LINK_LOADED;
    if (link->seat != NONE && room->phase == ROOM_LOBBY) {
        LobbySeat *seat = &room->lobby.seats[link->seat];
        seat->kind = choice->kind;
        seat->state = choice->ready_for == room->start.fight + 1 ? SEAT_READY : SEAT_CHOOSING;
    }
    return true;
}

bool room_host_receive(Room *room, int link, const Message *message)
{
    if (room->links[link].state != LINK_NEW)
        return message->type == MESSAGE_CHOICE &&
               room_host_take_choice(room, &room->links[link], &message->choice);
    if (message->type != MESSAGE_HELLO || room->links[link].asking)
        return false;
    room->links[link].hello = message->hello;
    room->links[link].asking = true;
    room_host_answer(room);
    return true;
}

/* The links take turns to go first. */
static void room_host_send_data(Room *room)
{
    int pieces = room->phase == ROOM_LOBBY ? LOBBY_PIECES : FIGHT_PIECES;
    for (int turn = 0; turn < ROOM_MAX_LINKS; turn++) {
        const int index = (int)((room->ticks + turn) % ROOM_MAX_LINKS);
        Link *link = &room->links[index];
        const int32_t end = int_min((int32_t)room->bundle.length, link->data_acked + UNACKED_BYTES);
        for (; link->state == LINK_LOADING && link->data_sent < end && pieces > 0; pieces--) {
            const int32_t size = int_min(end - link->data_sent, WIRE_PIECE_BYTES);
            const Blob piece = { .bytes = (unsigned char *)room->bundle.bytes + link->data_sent,
                                 .size = (size_t)size };
            room_send(room, index, &(Message){ .type = MESSAGE_PIECE, .blob = piece }, true);
            link->data_sent += size;
        }
    }
}

/* Two guests reach each other through the host, so the longest trip is theirs. */
static int room_host_delay(const Room *room)
{
    int trip = 0;
    for (int a = 0; a < room->seat_count; a++)
        for (int b = 0; b < a; b++)
            trip = int_max(trip, (room->lobby.seats[a].ping + room->lobby.seats[b].ping) / 2);
    return exchange_delay(trip);
}

static void room_host_start(Room *room)
{
    if (room->start.fight == WIRE_MAX_FIGHTS) {
        room_end_for(room, (Bye){ .reason = BYE_TOO_LONG });
        return;
    }
    Start start = { .fight = room->start.fight + 1,
                    .seed = room->options.seed + (uint64_t)room->start.fight,
                    .delay =
                        room->options.delay != NONE ? room->options.delay : room_host_delay(room) };
    for (int seat = 0; seat < room->seat_count; seat++) {
        start.kinds[seat] = room->lobby.seats[seat].kind;
        start.teams[seat] = room->lobby.seats[seat].team;
    }
    room_fight_start(room, &start);
}

/* How long a condition has held. */
static Millis room_host_time(const Room *room, Millis *since, bool holds)
{
    if (!holds || *since == NONE)
        *since = holds ? room->now : NONE;
    return holds ? room->now - *since : 0;
}

static void room_host_await_choices(Room *room)
{
    const LobbySeat *seats = room->lobby.seats;
    bool all_ready = !room->match || room_is_settled(room, false);
    for (int seat = 0; seat < room->seat_count; seat++)
        all_ready &= seats[seat].state == SEAT_READY;
    const bool waiting = seats[0].state == SEAT_READY && room_host_free_seat(room) == NONE;
    if (room_host_time(room, &room->all_ready, all_ready) >= LINGER_MS &&
        room_host_unheard(room, room->now - LINGER_MS / 2) == NONE) {
        room_host_start(room);
        return;
    }
    if (room_host_time(room, &room->host_ready, waiting) < ROOM_CHOOSE_MS)
        return;
    for (int i = 0; i < ROOM_MAX_LINKS; i++) {
        const Link *link = &room->links[i];
        if (link->state != LINK_FREE && link->seat != NONE &&
            (seats[link->seat].state != SEAT_READY ||
             (link->fight > 0 && link->exchange.agreed < room->rollback.confirmed)))
            room_lose(room, i, BYE_IDLE);
    }
}

void room_host_tick(Room *room)
{
    room_host_answer(room);
    if (room->phase == ROOM_LOBBY)
        room_host_await_choices(room);
    room_host_send_data(room);
    room->lobby.watchers = room_host_watchers(room);
    for (int i = 0; i < ROOM_MAX_LINKS; i++) {
        const Link *link = &room->links[i];
        if (link->state < LINK_LOADING)
            continue;
        if (link->seat != NONE)
            room->lobby.seats[link->seat].ping = int_max(link->ping, 0);
        if (room->phase == ROOM_FIGHT && link->state == LINK_LOADED &&
            link->fight != room->start.fight) {
            room_send(room, i, &(Message){ .type = MESSAGE_START, .start = room->start }, true);
            room_fight_enlist(room, i);
        }
        if (room_on_beat(room))
            room_send(room, i, &(Message){ .type = MESSAGE_LOBBY, .lobby = room->lobby }, false);
    }
}
