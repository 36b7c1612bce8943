/* What a room does when the far end of a link leaves or falls silent. */
#include "net/room_parts.h"

void room_hear_bye(Room *room, const Bye *bye)
{
    const Versions theirs = bye->versions;
    if (!wire_same_versions(theirs))
        room_fail(room,
                  "The versions differ: the host has protocol %d and engine %d, and this is "
                  "protocol %d and engine %d. Both need the same release of Ringside.",
                  theirs.protocol, theirs.engine, PROTOCOL_VERSION, ENGINE_VERSION);
    else if (room->phase == ROOM_DESYNC)
        room_desync_end(room, NULL);
    else
        room_end_for(room, *bye);
}

void room_lose(Room *room, int link, ByeReason reason)
{
    const int seat = room->links[link].seat;
    const Bye bye = { .reason = (int32_t)reason, .seat = seat };
    if (room->phase == ROOM_DESYNC && seat != NONE) {
        room_desync_end(room, NULL);
        return;
    }
    /* Its last inputs may be all that the fight still needed. */
    if (seat != NONE)
        room_fight_drain(room);
    if (!room_is_host(room) || (seat != NONE && room->phase == ROOM_FIGHT)) {
        room_end_for(room, bye);
        return;
    }
    room_dismiss(room, link, bye);
    if (seat == NONE)
        return;
    room->lobby.seats[seat].state = SEAT_EMPTY;
    room_notice(room, reason == BYE_SILENT ? "P%d stopped responding." : "P%d left.", seat + 1);
}
