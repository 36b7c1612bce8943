/* The socket is a stream, which every system has, so each message follows its length. */
#include "net/local.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

enum {
    READ_BYTES = 32 * KIB,
    LOSSY_BACKLOG = 64 * KIB, /* beyond this, a message that may be lost is */
    MAX_BACKLOG = MIB,        /* and beyond this, so is the peer */
};

typedef struct {
    int socket; /* or NONE */
    bool announced;
    bool broken;
    Text in, out;
} Peer;

struct LocalTransport {
    int listener; /* or NONE */
    struct sockaddr_un address;
    Peer peers[ROOM_MAX_LINKS];
};

static int prepared(int descriptor)
{
    if (descriptor >= 0) {
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
        fcntl(descriptor, F_SETFL, O_NONBLOCK);
    }
    return descriptor;
}

LocalTransport *local_open(const char *path, bool hosts, Problems *problems)
{
    LocalTransport *transport = memory_new(1, sizeof *transport);
    struct sockaddr_un *address = &transport->address;
    const struct sockaddr *named = (const struct sockaddr *)address;
    address->sun_family = AF_UNIX;
    snprintf(address->sun_path, sizeof address->sun_path, "%s", path);
    const int own = prepared(socket(AF_UNIX, SOCK_STREAM, 0));
    const bool opened = own >= 0 && (hosts ? bind(own, named, sizeof *address) == 0 &&
                                                 listen(own, ROOM_MAX_LINKS) == 0
                                           : connect(own, named, sizeof *address) == 0);
    if (!opened) {
        problems_error(problems, NOWHERE, NULL, "Cannot %s the match: %s.",
                       hosts ? "open" : "reach", strerror(errno));
        if (own >= 0)
            close(own);
        free(transport);
        return NULL;
    }
    transport->listener = hosts ? own : NONE;
    for (int link = 0; link < ROOM_MAX_LINKS; link++)
        transport->peers[link].socket = link == 0 && !hosts ? own : NONE;
    return transport;
}

static void consume(Text *text, size_t length)
{
    if (length > 0)
        memmove(text->bytes, text->bytes + length, text->length - length);
    text->length -= length;
}

static void peer_flush(Peer *peer)
{
    const ssize_t sent =
        peer->out.length > 0 ? write(peer->socket, peer->out.bytes, peer->out.length) : 0;
    consume(&peer->out, sent > 0 ? (size_t)sent : 0);
    peer->broken |= peer->out.length > MAX_BACKLOG;
}

static void peer_close(Peer *peer)
{
    if (peer->socket == NONE)
        return;
    peer_flush(peer);
    close(peer->socket);
    text_free(&peer->in);
    text_free(&peer->out);
    *peer = (Peer){ .socket = NONE };
}

static void local_send(void *self, int link, const void *bytes, size_t size, bool reliable)
{
    Peer *peer = &((LocalTransport *)self)->peers[link];
    const uint32_t length = (uint32_t)size;
    if (peer->socket == NONE || (!reliable && peer->out.length > LOSSY_BACKLOG))
        return;
    text_add_bytes(&peer->out, &length, sizeof length);
    text_add_bytes(&peer->out, bytes, size);
}

static void local_drop(void *self, int link)
{
    peer_close(&((LocalTransport *)self)->peers[link]);
}

Carrier local_carrier(LocalTransport *transport)
{
    return (Carrier){ transport, local_send, local_drop };
}

static void local_accept(LocalTransport *transport)
{
    const int caller = prepared(accept(transport->listener, NULL, NULL));
    for (Peer *peer = transport->peers; caller >= 0 && peer < transport->peers + ROOM_MAX_LINKS;
         peer++) {
        if (peer->socket == NONE) {
            peer->socket = caller;
            return;
        }
    }
    if (caller >= 0)
        close(caller);
}

/* The room may drop the link as it takes a message, so each is copied out first. */
static void peer_read(Peer *peer, Room *room, int link, Millis now)
{
    char bytes[READ_BYTES + WIRE_MAX_BYTES];
    const ssize_t got = read(peer->socket, bytes, READ_BYTES);
    peer->broken |= got == 0 || (got < 0 && errno != EAGAIN && errno != EINTR);
    if (got > 0)
        text_add_bytes(&peer->in, bytes, (size_t)got);
    for (uint32_t length = 0; peer->in.length >= sizeof length;) {
        memcpy(&length, peer->in.bytes, sizeof length);
        peer->broken |= length > WIRE_MAX_BYTES;
        if (length > WIRE_MAX_BYTES || peer->in.length < sizeof length + length)
            return;
        memcpy(bytes, peer->in.bytes + sizeof length, length);
        consume(&peer->in, sizeof length + length);
        room_received(room, link, bytes, length, now);
    }
}

void local_poll(LocalTransport *transport, Room *room, Millis now)
{
    if (transport->listener != NONE)
        local_accept(transport);
    for (int link = 0; link < ROOM_MAX_LINKS; link++) {
        Peer *peer = &transport->peers[link];
        if (peer->socket != NONE && !peer->announced) {
            peer->announced = true;
            room_connected(room, link, now);
        }
        if (peer->socket != NONE)
            peer_read(peer, room, link, now);
        if (peer->socket != NONE)
            peer_flush(peer);
        if (peer->broken) {
            peer_close(peer);
            room_disconnected(room, link, now);
        }
    }
}

void local_close(LocalTransport *transport)
{
    if (!transport)
        return;
    for (int link = 0; link < ROOM_MAX_LINKS; link++)
        peer_close(&transport->peers[link]);
    if (transport->listener != NONE) {
        close(transport->listener);
        unlink(transport->address.sun_path);
    }
    free(transport);
}
