#include "net/bot.h"

Input bot_input(const Room *room, void *context)
{
    Bot *bot = context;
    if (bot->fight != room->start.fight) {
        bot->fight = room->start.fight;
        cpu_start(&bot->cpu, room->seat, bot->spec.level, (CpuStyle)bot->spec.style,
                  room->start.seed);
    }
    return cpu_input(&bot->cpu, &room->data->rules, match_world(room->match));
}

void bot_attend(Room *room, int fights)
{
    if (room->phase != ROOM_LOBBY)
        return;
    if (room->finished < fights) {
        if (room->seat != NONE)
            room_choose(room, room->lobby.seats[room->seat].kind, true);
    } else if (room_is_settled(room, true) || room->now - room->since > ROOM_TIMEOUT_MS) {
        room_leave(room);
    }
}
