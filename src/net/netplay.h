/* A room on a real network, with its recording: what a screen or a headless run drives. */
#ifndef NET_NETPLAY_H
#define NET_NETPLAY_H

#include "match/recorder.h"
#include "net/bot.h"
#include "net/local.h"
#include "net/transport.h"

/* Its strings are borrowed. */
typedef struct {
    RoomOptions room;
    Address address;    /* to listen on, or to reach */
    const char *socket; /* or a Unix socket in its place, for two who are known by these: */
    const char *handles[2];
    const char *record; /* a path, or NULL */
    bool cpu;           /* the CPU plays this side's seat */
    CpuSpec spec;
} NetplayOptions;

typedef struct {
    NetplayOptions options;
    Room *room;
    Transport *transport; /* one of these two is NULL */
    LocalTransport *local;
    void (*before_leaving)(void *owner); /* may be set */
    void *owner;
    Recorder *recorder;
    Bot bot;
    char address[ADDRESS_TEXT_SIZE];   /* the host's, or where this host listens */
    char reachable[ADDRESS_TEXT_SIZE]; /* what a guest should type */
    bool wound_up;
    char replay[PATH_SIZE]; /* once the room has ended: where its replay is, or empty */
    Problems problems;      /* with the replay */
} Netplay;

/* NULL after an error. */
Netplay *netplay_open(const NetplayOptions *options, const GameData *data, Millis now,
                      Problems *problems);
void netplay_close(Netplay *netplay); /* takes NULL */

/* Call the first whenever the transport's descriptor is readable, and the second 60 times a
 * second. `input` may be NULL if no person plays here. When a fault cuts a fight short and nothing
 * is recording, they save its replay in the user's replay folder. */
void netplay_poll(Netplay *netplay, Millis now);
void netplay_tick(Netplay *netplay, Millis now, RoomInput *input, void *context);

void netplay_leave(Netplay *netplay);

#endif
