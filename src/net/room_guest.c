/* A guest's or a spectator's side of the handshake and the lobby. */
#include "net/room_parts.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>

void room_guest_greet(Room *room)
{
    Message message = { .type = MESSAGE_HELLO,
                        .hello = { .versions = OUR_VERSIONS,
                                   .watches = room->options.role == ROLE_WATCHER,
                                   .data_hash = room->bundle_hash } };
    if (room->options.code)
        snprintf(message.hello.code, WIRE_CODE_SIZE, "%s", room->options.code);
    room_send(room, 0, &message, true);
}

/* The host's data stays in memory, and goes through the loader that reads files. */
static bool room_guest_unpack(Room *room)
{
    Problems *problems = memory_new(1, sizeof *problems);
    const GameData *data =
        game_data_unpack("the host's data", room->bundle.bytes, room->bundle.length, problems);
    char line[PROBLEM_LINE_SIZE];
    if (data) {
        game_data_release(room->data);
        room->data = data;
    } else {
        room_fail(room, "The host's data was refused. %s",
                  problem_format(problems_worst(problems), line));
    }
    free(problems);
    text_free(&room->bundle);
    return data != NULL;
}

static void room_guest_load(Room *room)
{
    if (room->bundle.length < (size_t)room->welcome.data_size ||
        (room->bundle.length > 0 && !room_guest_unpack(room)))
        return;
    if (room->data->rules_hash != room->welcome.rules_hash) {
        room_fail(room, "The host's data gives other rules here than there. Both need the same "
                        "release of Ringside.");
        return;
    }
    room->links[0].state = LINK_LOADED;
    room_enter_lobby(room);
}

static bool room_guest_take_welcome(Room *room, const Welcome *welcome)
{
    if (!wire_same_versions(welcome->versions)) {
        room_hear_bye(room, &(Bye){ .versions = welcome->versions });
        return true;
    }
    if ((welcome->seat == NONE) != (room->options.role == ROLE_WATCHER))
        return false;
    room->welcome = *welcome;
    room->seat = welcome->seat;
    room->seat_count = welcome->seat_count;
    room->start.fight = welcome->fight;
    room->links[0].state = LINK_LOADING;
    room_enter(room, ROOM_LOADING);
    room_guest_load(room);
    return true;
}

static bool room_guest_take_piece(Room *room, const Blob *piece)
{
    if (piece->size > (size_t)room->welcome.data_size - room->bundle.length)
        return false;
    text_add_bytes(&room->bundle, piece->bytes, piece->size);
    room_guest_load(room);
    return true;
}

static bool room_guest_take_lobby(Room *room, const Lobby *lobby)
{
    if (room->phase < ROOM_LOBBY)
        return true;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (lobby->seats[seat].kind >= room->data->rules.fighter_count)
            return false;
    const Lobby old = room->lobby;
    room->lobby = *lobby;
    for (int seat = 0; seat < room->seat_count; seat++) {
        LobbySeat *now = &room->lobby.seats[seat];
        if (seat == room->seat) {
            now->kind = old.seats[seat].kind;
            now->state = old.seats[seat].state;
        } else if (now->state == SEAT_EMPTY && old.seats[seat].state != SEAT_EMPTY) {
            room_notice(room, "P%d left.", seat + 1);
        }
    }
    return true;
}

/* A spectator who has fallen behind skips to the new fight. */
static bool room_guest_take_start(Room *room, const Start *start)
{
    if (start->fight <= room->links[0].fight ||
        !(room->phase == ROOM_LOBBY || (room->phase == ROOM_FIGHT && room->seat == NONE)))
        return false;
    for (int seat = 0; seat < room->seat_count; seat++)
        if (!rules_is_playable(&room->data->rules, start->kinds[seat]))
            return false;
    room_fight_drain(room);
    room_fight_start(room, start);
    room_fight_enlist(room, 0);
    return true;
}

bool room_guest_receive(Room *room, const Message *message)
{
    switch (message->type) {
    case MESSAGE_WELCOME:
        return room->phase == ROOM_CONNECTING && room_guest_take_welcome(room, &message->welcome);
    case MESSAGE_PIECE:
        return room->phase == ROOM_LOADING && room_guest_take_piece(room, &message->blob);
    case MESSAGE_LOBBY:
        return room_guest_take_lobby(room, &message->lobby);
    case MESSAGE_START:
        return room_guest_take_start(room, &message->start);
    default:
        return false;
    }
}

void room_guest_tick(Room *room)
{
    if (room->phase == ROOM_CONNECTING && room->links[0].state == LINK_FREE &&
        room->now - room->since > ROOM_TIMEOUT_MS)
        room_fail(room,
                  "Nobody answers at %s. Check the address, that the host is running, and that "
                  "its UDP port is open.",
                  room->options.address ? room->options.address : "that address");
    if (room->links[0].state < LINK_LOADING || !room_on_beat(room))
        return;
    SeatChoice choice = { .received = (int32_t)room->bundle.length,
                          .loaded = room->links[0].state == LINK_LOADED };
    if (room->seat != NONE) {
        const LobbySeat *seat = &room->lobby.seats[room->seat];
        choice.kind = seat->kind;
        choice.ready_for = seat->state == SEAT_READY ? room->start.fight + 1 : 0;
    }
    room_send(room, 0, &(Message){ .type = MESSAGE_CHOICE, .choice = choice }, false);
}
