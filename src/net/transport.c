#include "net/transport.h"

#include "base/memory.h"

#include <enet/enet.h>
#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <stdlib.h>
#include <string.h>

/* Apart, so that a message being sent again never holds up inputs. */
enum {
    CHANNEL_RELIABLE,
    CHANNEL_LOSSY,
    CHANNEL_COUNT
};

enum {
    MAX_EVENTS_PER_POLL = 256, /* so that a flood cannot keep the game from its tick */
    MAX_WAITING_BYTES = 256 * KIB,
    FIRST_RETRY_MS = 150,
    DROP_MS = 3000,
    CLOSE_MS = 1000,
    CLOSE_STEP_MS = 10,
    ENET_GIVES_UP_MS = 3 * ROOM_TIMEOUT_MS, /* the room decides sooner */
    LOOPBACK_NET = 127,
};

struct Transport {
    ENetHost *host;
    bool dropped[ROOM_MAX_LINKS];
    enet_uint32 dropped_at[ROOM_MAX_LINKS];
};

static bool transport_resolve(const Address *address, ENetAddress *found, Problems *problems)
{
    found->port = (enet_uint16)address->port;
    return enet_address_set_host_ip(found, address->host) == 0 ||
           enet_address_set_host(found, address->host) == 0 ||
           problems_error(problems, NOWHERE, NULL,
                          "Cannot find an IPv4 address for \"%s\". Check its spelling.",
                          address->host);
}

/* NULL with errno set. */
static Transport *transport_new(const ENetAddress *local, size_t links)
{
    ENetHost *host =
        enet_initialize() == 0 ? enet_host_create(local, links, CHANNEL_COUNT, 0, 0) : NULL;
    if (!host)
        return NULL;
    host->maximumPacketSize = WIRE_MAX_BYTES;
    host->maximumWaitingData = MAX_WAITING_BYTES;
    Transport *transport = memory_new(1, sizeof *transport);
    transport->host = host;
    return transport;
}

Transport *transport_listen(const Address *address, Problems *problems)
{
    ENetAddress local;
    if (!transport_resolve(address, &local, problems))
        return NULL;
    Transport *transport = transport_new(&local, ROOM_MAX_LINKS);
    if (transport)
        return transport;
    if (errno == EADDRINUSE)
        problems_error(problems, NOWHERE, NULL,
                       "Port %d is in use. Choose another, or 0 for any that is free.",
                       address->port);
    else if (errno == EADDRNOTAVAIL)
        problems_error(problems, NOWHERE, NULL, "%s is not an address of this machine.",
                       address->host);
    else
        problems_error(problems, NOWHERE, NULL, "Cannot listen on %s:%d: %s.", address->host,
                       address->port, strerror(errno));
    return NULL;
}

Transport *transport_connect(const Address *address, Problems *problems)
{
    ENetAddress remote;
    if (!transport_resolve(address, &remote, problems))
        return NULL;
    /* A game within this machine opens no port to the outside. */
    const ENetAddress loopback = { .host = htonl(INADDR_LOOPBACK) };
    if (remote.host == ENET_HOST_ANY)
        remote.host = loopback.host;
    const bool within = ntohl(remote.host) >> 24 == LOOPBACK_NET;
    Transport *transport = transport_new(within ? &loopback : NULL, 1);
    ENetPeer *peer =
        transport ? enet_host_connect(transport->host, &remote, CHANNEL_COUNT, 0) : NULL;
    if (!peer) {
        problems_error(problems, NOWHERE, NULL, "Cannot open a socket: %s.", strerror(errno));
        transport_close(transport);
        return NULL;
    }
    peer->roundTripTime = FIRST_RETRY_MS;
    enet_peer_timeout(peer, 0, ENET_GIVES_UP_MS, ENET_GIVES_UP_MS);
    return transport;
}

static void transport_send(void *self, int link, const void *bytes, size_t size, bool reliable)
{
    Transport *transport = self;
    ENetPacket *packet = enet_packet_create(
        bytes, size, reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT);
    if (packet && enet_peer_send(&transport->host->peers[link],
                                 reliable ? CHANNEL_RELIABLE : CHANNEL_LOSSY, packet) != 0)
        enet_packet_destroy(packet);
}

static void transport_drop(void *self, int link)
{
    Transport *transport = self;
    ENetPeer *peer = &transport->host->peers[link];
    if (peer->state == ENET_PEER_STATE_DISCONNECTED)
        return;
    transport->dropped[link] = true;
    transport->dropped_at[link] = enet_time_get();
    enet_peer_disconnect_later(peer, 0);
}

Carrier transport_carrier(Transport *transport)
{
    return (Carrier){ transport, transport_send, transport_drop };
}

/* A peer that will not finish leaving must not keep its place. Returns how many are leaving. */
static int transport_sweep(Transport *transport)
{
    int leaving = 0;
    for (size_t link = 0; link < transport->host->peerCount; link++) {
        ENetPeer *peer = &transport->host->peers[link];
        const bool going = peer->state >= ENET_PEER_STATE_DISCONNECT_LATER;
        if (transport->dropped[link] && going &&
            enet_time_get() - transport->dropped_at[link] > DROP_MS)
            enet_peer_disconnect_now(peer, 0);
        else
            leaving += going;
    }
    return leaving;
}

static void transport_deliver(Transport *transport, Room *room, const ENetEvent *event, Millis now)
{
    const int link = (int)(event->peer - transport->host->peers);
    if (event->type == ENET_EVENT_TYPE_CONNECT) {
        transport->dropped[link] = false;
        /* ENet would otherwise throw inputs away whenever the round trip rises. */
        enet_peer_throttle_configure(event->peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                     ENET_PEER_PACKET_THROTTLE_ACCELERATION, 0);
        enet_peer_timeout(event->peer, 0, ENET_GIVES_UP_MS, ENET_GIVES_UP_MS);
        room_connected(room, link, now);
    } else if (event->type == ENET_EVENT_TYPE_DISCONNECT) {
        room_disconnected(room, link, now);
    } else {
        room_received(room, link, event->packet->data, event->packet->dataLength, now);
        enet_packet_destroy(event->packet);
    }
}

/* ENet reports a datagram that is too long as an error. That is no reason to stop. */
void transport_poll(Transport *transport, Room *room, Millis now)
{
    ENetEvent event;
    for (int i = 0; i < MAX_EVENTS_PER_POLL && enet_host_service(transport->host, &event, 0) > 0;
         i++)
        transport_deliver(transport, room, &event, now);
    enet_host_flush(transport->host);
    transport_sweep(transport);
}

void transport_close(Transport *transport)
{
    if (!transport)
        return;
    const enet_uint32 start = enet_time_get();
    while (transport_sweep(transport) > 0 && enet_time_get() - start < CLOSE_MS) {
        ENetEvent event;
        if (enet_host_service(transport->host, &event, CLOSE_STEP_MS) > 0 && event.packet)
            enet_packet_destroy(event.packet);
    }
    enet_host_destroy(transport->host);
    enet_deinitialize();
    free(transport);
}

int transport_descriptor(const Transport *transport)
{
    return transport->host->socket;
}

Address transport_bound(const Transport *transport)
{
    Address address = { .port = transport->host->address.port };
    enet_address_get_host_ip(&transport->host->address, address.host, sizeof address.host);
    return address;
}

Address transport_reachable(const Transport *transport)
{
    Address address = transport_bound(transport);
    struct ifaddrs *all;
    if (transport->host->address.host != ENET_HOST_ANY || getifaddrs(&all) != 0)
        return address;
    ENetAddress best = { .host = htonl(INADDR_LOOPBACK) };
    for (const struct ifaddrs *one = all; one; one = one->ifa_next) {
        if (one->ifa_addr && one->ifa_addr->sa_family == AF_INET &&
            (one->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING) {
            best.host = ((const struct sockaddr_in *)(const void *)one->ifa_addr)->sin_addr.s_addr;
            break;
        }
    }
    freeifaddrs(all);
    enet_address_get_host_ip(&best, address.host, sizeof address.host);
    return address;
}
