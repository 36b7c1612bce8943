#include "net/room.h"

#include "base/memory.h"
#include "net/room_parts.h"

#include <stdlib.h>
#include <xxhash.h>

enum {
    PING_SMOOTHING = 8
};

Room *room_new(const RoomOptions *options, const GameData *data, Carrier carrier, Millis now)
{
    Room *room = memory_new(1, sizeof *room);
    room->options = *options;
    room->carrier = carrier;
    room->now = room->last_tick = now;
    room->data = game_data_retain(data);
    room->seat = NONE;
    game_data_pack(data, &room->bundle);
    room->bundle_hash = XXH64(room->bundle.bytes, room->bundle.length, 0);
    room_enter(room, ROOM_CONNECTING);
    if (!room_is_host(room)) {
        text_free(&room->bundle);
        return room;
    }
    room->seat = 0;
    room->seat_count = options->seat_count;
    for (int seat = 0; seat < room->seat_count; seat++)
        room->lobby.seats[seat].team = options->teams[seat];
    room_enter_lobby(room);
    return room;
}

void room_free(Room *room)
{
    if (!room)
        return;
    rollback_free(&room->rollback);
    match_free(room->match);
    game_data_release(room->data);
    text_free(&room->bundle);
    text_free(&room->packet);
    free(room);
}

void room_connected(Room *room, int link, Millis now)
{
    room->now = now;
    if (room->phase == ROOM_ENDED || (!room_is_host(room) && room->phase != ROOM_CONNECTING)) {
        room->carrier.drop(room->carrier.self, link);
        return;
    }
    room->links[link] = (Link){ .state = LINK_NEW,
                                .seat = room_is_host(room) ? NONE : 0,
                                .opened = now,
                                .heard = now,
                                .stamp = NONE,
                                .ping = NONE };
    if (!room_is_host(room))
        room_guest_greet(room);
}

void room_disconnected(Room *room, int link, Millis now)
{
    room->now = now;
    if (room->links[link].state != LINK_FREE)
        room_lose(room, link, BYE_SILENT);
}

/* False if a newer message has overtaken it. */
static bool room_take_stamp(const Room *room, Link *link, const Message *message)
{
    if (link->stamp != NONE && (uint16_t)(message->stamp - link->stamp) > INT16_MAX)
        return false;
    link->stamp = message->stamp;
    link->stamp_came = room->now;
    const int32_t trip = (uint16_t)(room->now - message->echo);
    if (message->echo != NONE && trip <= WIRE_MAX_PING) {
        const int32_t change = trip - link->ping;
        link->ping = link->ping == NONE
                         ? trip
                         : link->ping + change / PING_SMOOTHING + int_sign(change % PING_SMOOTHING);
    }
    return true;
}

static bool room_dispatch(Room *room, int link, const Message *message)
{
    switch (message->type) {
    case MESSAGE_BYE:
        if (room_is_host(room))
            room_lose(room, link, message->bye.reason == BYE_LEFT ? BYE_LEFT : BYE_SILENT);
        else
            room_hear_bye(room, &message->bye);
        return true;
    case MESSAGE_INPUTS:
        return room_fight_receive(room, link, &message->inputs);
    case MESSAGE_WORLD:
        return room_desync_receive(room, link, &message->blob);
    default:
        return room_is_host(room) ? room_host_receive(room, link, message)
                                  : room_guest_receive(room, message);
    }
}

void room_received(Room *room, int link, const void *bytes, size_t size, Millis now)
{
    Link *from = &room->links[link];
    Message message;
    room->now = now;
    if (from->state == LINK_FREE)
        return;
    if (!wire_read(bytes, size, &message)) {
        room->tally.dropped++;
        return;
    }
    const bool stale = message.type >= MESSAGE_LOBBY && !room_take_stamp(room, from, &message);
    if ((stale && message.type != MESSAGE_INPUTS) || room_dispatch(room, link, &message))
        from->heard = now;
    else
        room->tally.dropped++;
}

static void room_check_links(Room *room)
{
    for (int i = 0; i < ROOM_MAX_LINKS; i++) {
        const Link *link = &room->links[i];
        const Millis allowed = link->state == LINK_NEW ? ROOM_TIMEOUT_MS : ROOM_LOAD_MS;
        if (link->state != LINK_FREE &&
            (room->now - link->heard > ROOM_TIMEOUT_MS ||
             (link->state != LINK_LOADED && room->now - link->opened > allowed)))
            room_lose(room, i, BYE_SILENT);
    }
}

void room_tick(Room *room, Millis now, RoomInput *input, void *context)
{
    room->now = now;
    room->ticks++;
    room_check_links(room);
    if (room->phase == ROOM_DESYNC && now - room->since > ROOM_TIMEOUT_MS)
        room_desync_end(room, NULL);
    room_fight_tick(room, input, context);
    if (room_is_host(room))
        room_host_tick(room);
    else
        room_guest_tick(room);
    room->last_tick = now;
}

int room_awaited(const Room *room, Millis *left)
{
    for (int i = 0; i < ROOM_MAX_LINKS; i++) {
        const Link *link = &room->links[i];
        const Millis silence = room->now - link->heard;
        const bool fighting = room->phase == ROOM_FIGHT;
        if (link->state != LINK_LOADED || link->seat == NONE ||
            silence < (fighting ? ROOM_NOTICE_MS : ROOM_QUIET_MS))
            continue;
        *left = ROOM_TIMEOUT_MS - silence;
        return link->seat;
    }
    if (room->stalled == NONE || room->now - room->stalled < ROOM_NOTICE_MS)
        return NONE;
    *left = ROOM_TIMEOUT_MS - room->debt;
    return room_fight_laggard(room);
}

int room_ping(const Room *room)
{
    int ping = 0;
    for (int i = 0; i < ROOM_MAX_LINKS; i++)
        if (room->links[i].state != LINK_FREE && room->links[i].seat != NONE)
            ping = int_max(ping, room->links[i].ping);
    return ping;
}
