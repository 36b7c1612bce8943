/* What the files of a room share. Each calls only those listed before it, and room.c calls them
 * all. A function that takes a message returns false for one that has no place here and now. */
#ifndef NET_ROOM_PARTS_H
#define NET_ROOM_PARTS_H

#include "net/room.h"

static inline bool room_is_host(const Room *room)
{
    return room->options.role == ROLE_HOST;
}

/* room_link.c */
void room_enter(Room *room, RoomPhase phase);
void room_send(Room *room, int link, Message *message, bool reliable);
bool room_on_beat(const Room *room);
void room_notice(Room *room, const char *format, ...) PRINTF_LIKE(2, 3);

/* room_settle.c */
bool room_fight_has(const Room *room, const Link *link);
void room_fight_send(Room *room, int link, bool last);
void room_fight_check_end(Room *room);
void room_fight_drain(Room *room);

/* room_ending.c */
void room_dismiss(Room *room, int link, Bye bye);
void room_end(Room *room, Bye bye, const char *format, ...) PRINTF_LIKE(3, 4);
void room_fail(Room *room, const char *format, ...) PRINTF_LIKE(2, 3);
void room_end_for(Room *room, Bye bye);

/* room_loss.c */
void room_desync_begin(Room *room, int link, Ticks tick);
bool room_desync_receive(Room *room, int link, const Blob *blob);
void room_desync_end(Room *room, const World *theirs); /* NULL if none came */
void room_lose(Room *room, int link, ByeReason reason);
void room_hear_bye(Room *room, const Bye *bye);

/* room_lobby.c */
void room_enter_lobby(Room *room);

/* room_fight.c */
void room_fight_start(Room *room, const Start *start);
void room_fight_enlist(Room *room, int link);
bool room_fight_receive(Room *room, int link, const Inputs *inputs);
void room_fight_tick(Room *room, RoomInput *input, void *context);
int room_fight_laggard(const Room *room);

/* room_host.c */
bool room_host_receive(Room *room, int link, const Message *message);
void room_host_tick(Room *room);

/* room_guest.c */
void room_guest_greet(Room *room);
bool room_guest_receive(Room *room, const Message *message);
void room_guest_tick(Room *room);

#endif
