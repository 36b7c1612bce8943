/* Carries a room's messages between processes of one machine, over a Unix socket. */
#ifndef NET_LOCAL_H
#define NET_LOCAL_H

#include "net/room.h"

typedef struct LocalTransport LocalTransport;

/* NULL after an error. A host removes its socket as it closes. */
LocalTransport *local_open(const char *path, bool hosts, Problems *problems);
void local_close(LocalTransport *transport); /* takes NULL */

Carrier local_carrier(LocalTransport *transport);

/* Hands the room what has come, and sends what is waiting. It never blocks. */
void local_poll(LocalTransport *transport, Room *room, Millis now);

#endif
