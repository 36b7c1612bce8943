/* What every part of a room does: change its phase, send, and tell its player. */
#include "net/room_parts.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    LOBBY_BEAT = 3,        /* ticks between messages in the lobby */
    FIGHT_LOBBY_BEAT = 30, /* and between those same messages in a fight */
};

void room_enter(Room *room, RoomPhase phase)
{
    room->phase = phase;
    room->since = room->now;
    room->all_ready = room->host_ready = room->stalled = NONE;
}

void room_notice(Room *room, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(room->notice, sizeof room->notice, format, arguments);
    va_end(arguments);
    room->notices++;
}

void room_send(Room *room, int link, Message *message, bool reliable)
{
    const Link *to = &room->links[link];
    message->stamp = (uint16_t)room->now;
    message->echo = to->stamp == NONE ? NONE : (uint16_t)(to->stamp + room->now - to->stamp_came);
    wire_write(message, &room->packet);
    room->carrier.send(room->carrier.self, link, room->packet.bytes, room->packet.length, reliable);
}

bool room_on_beat(const Room *room)
{
    return room->ticks % (room->phase == ROOM_FIGHT ? FIGHT_LOBBY_BEAT : LOBBY_BEAT) == 0;
}
