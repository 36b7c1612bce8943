/* A CPU in a room's own seat. It sees what a player would: the present, with its guesses. */
#ifndef NET_BOT_H
#define NET_BOT_H

#include "net/room.h"

/* Start from `= { .spec = ... }`. */
typedef struct {
    CpuSpec spec;
    int32_t fight;
    Cpu cpu;
} Bot;

/* A RoomInput, whose context is the bot. */
Input bot_input(const Room *room, void *context);

/* Call it each tick, for a room with nobody at it. It is ready until so many fights are over, and
 * then leaves, once the others have them whole. */
void bot_attend(Room *room, int fights);

#endif
