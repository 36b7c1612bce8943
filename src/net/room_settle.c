/* Bringing both ends of a link to the same end of a fight. */
#include "net/room_parts.h"
#include "sim/query.h"

enum {
    HASH_BEAT = 4, /* ticks between packets that carry hashes */
};

bool room_fight_has(const Room *room, const Link *link)
{
    return link->state == LINK_LOADED && link->fight > 0 && link->fight == room->start.fight;
}

void room_fight_check_end(Room *room)
{
    if (room->phase != ROOM_FIGHT || !rollback_is_over(&room->rollback))
        return;
    const int32_t winner = world_match_winner(match_world(room->match));
    if (room_is_host(room) && winner != NONE)
        room->lobby.matches_won[winner]++;
    room->finished++;
    room_enter(room, ROOM_LOBBY);
}

void room_fight_drain(Room *room)
{
    if (room->phase == ROOM_FIGHT || room->phase == ROOM_DESYNC)
        rollback_drain(&room->rollback);
    room_fight_check_end(room);
}

/* The last packet to a link is reliable, and brings it to the end of the fight if it can. */
void room_fight_send(Room *room, int link, bool last)
{
    const Link *to = &room->links[link];
    if (!room_fight_has(room, to))
        return;
    /* A spectator checks its own hashes, and so has no say in the players' fight. */
    const bool with_hashes =
        room->seat != NONE && (last || room->phase != ROOM_FIGHT || room->ticks % HASH_BEAT == 0);
    Message message;
    message.type = MESSAGE_INPUTS;
    message.inputs.fight = to->fight;
    exchange_write(&to->exchange, &room->rollback, with_hashes, &message.inputs);
    room_send(room, link, &message, last);
}

bool room_is_settled(const Room *room, bool spectators_too)
{
    if (!room->match || room->phase != ROOM_LOBBY)
        return false;
    for (int i = 0; i < ROOM_MAX_LINKS; i++) {
        const Link *link = &room->links[i];
        if (!room_fight_has(room, link) || (link->seat == NONE && !spectators_too))
            continue;
        const Exchange *exchange = &link->exchange;
        if ((link->seat == NONE ? exchange->hashes_acked : exchange->agreed) <
            room->rollback.confirmed)
            return false;
    }
    return true;
}
