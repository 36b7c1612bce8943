/* Carries a room's messages over UDP, with ENet. */
#ifndef NET_TRANSPORT_H
#define NET_TRANSPORT_H

#include "net/address.h"
#include "net/room.h"

typedef struct Transport Transport;

/* NULL after an error. Port 0 listens on any that is free. */
Transport *transport_listen(const Address *address, Problems *problems);
Transport *transport_connect(const Address *address, Problems *problems);

/* Waits up to a second for the last messages to be taken. Takes NULL. */
void transport_close(Transport *transport);

Carrier transport_carrier(Transport *transport);

/* Hands the room what has come, and sends what is waiting. It never blocks. */
void transport_poll(Transport *transport, Room *room, Millis now);

int transport_descriptor(const Transport *transport);

/* Where it listens; and what others should type, which for 0.0.0.0 is one of this machine's. */
Address transport_bound(const Transport *transport);
Address transport_reachable(const Transport *transport);

#endif
