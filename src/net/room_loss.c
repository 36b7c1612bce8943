/* Losing a peer: it leaves, falls silent, or its world parts from ours. */
#include "net/room_parts.h"

static void room_desync_send(Room *room, int link, Ticks tick)
{
    World world;
    uint8_t bytes[WORLD_PACKED_MAX];
    rollback_world(&room->rollback, tick, &world);
    const Blob blob = { room->start.fight, tick, bytes, world_pack(&world, bytes) };
    room_send(room, link, &(Message){ .type = MESSAGE_WORLD, .blob = blob }, true);
}

/* A spectator that is out of step is sent away, and the fight goes on. */
void room_desync_begin(Room *room, int link, Ticks tick)
{
    room_desync_send(room, link, tick);
    if (room->links[link].seat == NONE) {
        room_dismiss(room, link, (Bye){ .reason = BYE_DESYNC, .seat = NONE, .tick = tick });
        return;
    }
    room->desync_link = link;
    room->desync_tick = tick;
    room_enter(room, ROOM_DESYNC);
}

static void room_desync_describe(const Room *room, const World *theirs, int seat, Text *text)
{
    World ours;
    FieldDifference field;
    rollback_world(&room->rollback, room->desync_tick, &ours);
    if (!theirs) {
        text_printf(text, "P%d did not send its world", seat + 1);
        return;
    }
    if (!world_differs(&ours, theirs, &field)) {
        text_printf(text, "the hash differed from P%d's, but the tick agrees when run again",
                    seat + 1);
        return;
    }
    if (field.fighter != NONE)
        text_printf(text, "P%d's ", field.fighter + 1);
    if (field.projectile != NONE)
        text_printf(text, "projectile %d's ", field.projectile + 1);
    text_add(text, field.name);
    if (field.element != NONE)
        text_printf(text, "[%d]", field.element);
    text_printf(text, " is %d here and %d on P%d's side", field.values[0], field.values[1],
                seat + 1);
}

void room_desync_end(Room *room, const World *theirs)
{
    const int other = room->links[room->desync_link].seat;
    Text what = { 0 };
    room_desync_describe(room, theirs, other, &what);
    const Bye bye = { .reason = BYE_DESYNC,
                      .seat = room_is_host(room) ? other : room->seat,
                      .tick = room->desync_tick };
    room_end(room, bye, "Desync at tick %d: %s.", room->desync_tick, text_string(&what));
    text_free(&what);
}

bool room_desync_receive(Room *room, int link, const Blob *blob)
{
    const Link *from = &room->links[link];
    World theirs;
    if (from->fight != blob->fight || blob->fight != room->start.fight ||
        blob->tick >= room->rollback.confirmed || !world_unpack(&theirs, blob->bytes, blob->size))
        return false;
    if (room->phase != ROOM_DESYNC)
        room_desync_begin(room, link, blob->tick);
    if (room->phase == ROOM_DESYNC && link == room->desync_link)
        room_desync_end(room, blob->tick == room->desync_tick ? &theirs : NULL);
    return true;
}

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
