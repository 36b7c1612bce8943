/* This side's own choice of fighter. */
#include "load/find.h"
#include "net/room_parts.h"

void room_choose(Room *room, int32_t kind, bool ready)
{
    if (room->phase != ROOM_LOBBY || room->seat == NONE ||
        !rules_is_playable(&room->data->rules, kind))
        return;
    room->lobby.seats[room->seat].kind = kind;
    room->lobby.seats[room->seat].state = ready ? SEAT_READY : SEAT_CHOOSING;
}

/* Unless a fighter was asked for, each seat starts on a different one. */
void room_enter_lobby(Room *room)
{
    const Rules *rules = &room->data->rules;
    const char *id = room->options.fighter;
    room_enter(room, ROOM_LOBBY);
    if (room->seat == NONE)
        return;
    int32_t kind = id ? rules_find_fighter(rules, id) : NONE;
    for (int found = 0; !id && found <= room->seat;
         found += rules_is_playable(&room->data->rules, kind))
        kind = (kind + 1) % rules->fighter_count;
    if (rules_is_playable(&room->data->rules, kind))
        room_choose(room, kind, id != NULL);
    else
        room_fail(room, "The host's rules have no playable fighter \"%s\".", id);
}
