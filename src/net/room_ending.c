/* How links and rooms end, and the words for it. Only a reason's number crosses the wire. */
#include "net/room_parts.h"

#include <stdio.h>

void room_dismiss(Room *room, int link, Bye bye)
{
    room_fight_send(room, link, true);
    bye.versions = OUR_VERSIONS;
    room_send(room, link, &(Message){ .type = MESSAGE_BYE, .bye = bye }, true);
    room->links[link].state = LINK_FREE;
    room->carrier.drop(room->carrier.self, link);
}

static void room_close(Room *room, Bye bye)
{
    room_fight_drain(room);
    room->cut_short = room->phase == ROOM_FIGHT || room->phase == ROOM_DESYNC ||
                      (bye.reason == BYE_DESYNC && room->match);
    room->failed = bye.reason != BYE_LEFT;
    for (int link = 0; link < ROOM_MAX_LINKS; link++)
        if (room->links[link].state != LINK_FREE)
            room_dismiss(room, link, bye);
    room_enter(room, ROOM_ENDED);
}

PRINTF_LIKE(2, 0)
static void room_set_ending(Room *room, const char *format, va_list arguments)
{
    vsnprintf(room->ending, sizeof room->ending, format, arguments);
    text_clean(room->ending, sizeof room->ending, room->ending);
}

void room_end(Room *room, Bye bye, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    room_set_ending(room, format, arguments);
    va_end(arguments);
    room_close(room, bye);
}

/* For a fault that is this side's own. To the others it has simply left. */
void room_fail(Room *room, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    room_set_ending(room, format, arguments);
    va_end(arguments);
    room_close(room, (Bye){ .reason = BYE_LEFT, .seat = room->seat });
    room->failed = true;
}

void room_leave(Room *room)
{
    if (room->phase != ROOM_ENDED)
        room_end(room, (Bye){ .reason = BYE_LEFT, .seat = room->seat }, "You left the match.");
}

void room_end_for(Room *room, Bye bye)
{
    static const char *const PLAIN_REASONS[BYE_REASON_COUNT] = {
        [BYE_VERSION] = "The host runs another version of Ringside.",
        [BYE_FULL] = "The match is full. You can still watch it.",
        [BYE_NO_STANDING_ROOM] = "The match has as many spectators as it can take.",
        [BYE_IDLE] = "The host gave up your seat: you were not ready in time.",
        [BYE_TOO_LONG] = "This game has reached its limit of length. Start another.",
    };
    char who[sizeof "The host" + 8] = "The host";
    if (bye.seat > 0)
        snprintf(who, sizeof who, "P%d", bye.seat + 1);
    if (PLAIN_REASONS[bye.reason])
        room_end(room, bye, "%s", PLAIN_REASONS[bye.reason]);
    else if (bye.reason == BYE_CODE)
        room_end(room, bye, "%s",
                 room->options.code && room->options.code[0] ? "That is not the host's join code."
                                                             : "The host asks for a join code.");
    else if (bye.reason == BYE_DESYNC)
        room_end(room, bye, "Desync at tick %d, between the host and %s.", bye.tick,
                 bye.seat > 0 ? who : "this side");
    else if (bye.reason == BYE_LEFT)
        room_end(room, bye, "%s left the match.", who);
    else if (bye.seat == room->seat)
        room_end(room, bye, "The host stopped hearing from you, and gave up.");
    else
        room_end(room, bye, "%s stopped responding.", who);
}
