/* One end of a net game, from the handshake through its fights and rematches to its end. Guests
 * and spectators talk only to the host, who has seat 0. A room has no socket and no clock: it is
 * told of packets and of the time, and sends through a Carrier. */
#ifndef NET_ROOM_H
#define NET_ROOM_H

#include "net/exchange.h"

typedef int64_t Millis;

enum {
    ROOM_MAX_LINKS = 16, /* players, spectators and those still to be turned away */
    ROOM_NOTICE_MS = 500,
    ROOM_QUIET_MS = 1500, /* a lobby's seat that is silent so long goes to whoever wants it */
    ROOM_GUESS_MS = 1000, /* after a wrong join code, until the host reads another */
    ROOM_TIMEOUT_MS = 6000,
    ROOM_LOAD_MS = 120 * 1000,
    ROOM_CHOOSE_MS = 180 * 1000, /* that a guest may keep a ready host waiting */
    ROOM_TEXT_SIZE = 512,
};

/* Links count from 0, and a guest's only one is link 0. Reliable messages arrive in order. */
typedef struct {
    void *self;
    void (*send)(void *self, int link, const void *bytes, size_t size, bool reliable);
    void (*drop)(void *self, int link); /* after what was sent; the room hears no more of it */
} Carrier;

typedef enum {
    ROLE_HOST,
    ROLE_GUEST,
    ROLE_WATCHER
} Role;

/* Its strings are borrowed, and may be NULL. */
typedef struct {
    Role role;
    const char *code;
    const char *fighter; /* an id, to be ready with at once */
    const char *address; /* of the host, for messages */
    int delay;           /* NONE for the host's choice, from the round trip */
    bool one_history;    /* a rematch goes on in the same Match, as a recording needs */
    int seat_count;      /* from here on, the host's alone */
    int32_t teams[MAX_SEATS];
    uint64_t seed;
} RoomOptions;

typedef enum {
    ROOM_CONNECTING,
    ROOM_LOADING,
    ROOM_LOBBY, /* before a fight, and after one */
    ROOM_FIGHT,
    ROOM_DESYNC, /* stopped, and waiting for the other side's world */
    ROOM_ENDED,
} RoomPhase;

typedef enum {
    LINK_FREE,
    LINK_NEW,
    LINK_LOADING,
    LINK_LOADED
} LinkState;

typedef struct {
    LinkState state;
    int seat; /* at its far end, or NONE */
    Millis opened, heard;
    bool asking; /* its hello awaits the host's answer */
    Hello hello;
    int32_t stamp; /* the newest that came, or NONE */
    Millis stamp_came;
    int32_t ping; /* or NONE */
    int32_t data_sent, data_acked;
    int32_t fight; /* the last that it was in, or 0 */
    Exchange exchange;
} Link;

/* Over all of a room's fights. */
typedef struct {
    int64_t steps;
    int64_t stalls; /* ticks on which the window was full */
    int64_t yields; /* ticks given up to let the others catch up */
    int64_t rollbacks;
    int64_t dropped; /* packets that were malformed or impossible */
} RoomTally;

/* Read it freely. Only net/room*.c write to it. */
typedef struct {
    RoomOptions options;
    Carrier carrier;
    RoomPhase phase;
    Millis now;
    Millis since; /* when the phase began */
    int64_t ticks;
    Link links[ROOM_MAX_LINKS];

    const GameData *data; /* the host's, from the lobby on */
    Text bundle;
    uint64_t bundle_hash;
    Welcome welcome;

    int seat; /* or NONE */
    int seat_count;
    Lobby lobby;
    Millis all_ready, host_ready; /* since when, or NONE */
    Millis next_guess;            /* no hello is answered before this */

    Start start;  /* of the latest fight */
    int finished; /* the fights that were played here to their end */
    Match *match; /* NULL until the first */
    Rollback rollback;
    int rest;       /* ticks until it may yield again, or until a spectator plays on */
    Millis debt;    /* the time lost to stalls, less what has been made up */
    Millis stalled; /* since when, or NONE */
    Millis last_tick;
    int depth; /* of the deepest rollback of late */
    int64_t depth_tick;
    RoomTally tally;
    Ticks desync_tick;
    int desync_link;

    char notice[ROOM_TEXT_SIZE]; /* who came or went last */
    int notices;
    char ending[ROOM_TEXT_SIZE];
    bool failed;    /* it ended in a fault, and not because someone chose to leave */
    bool cut_short; /* it ended with a fight unfinished, or out of step */
    Text packet;
} Room;

/* It retains the data, which a guest gives up for the host's. */
Room *room_new(const RoomOptions *options, const GameData *data, Carrier carrier, Millis now);
void room_free(Room *room); /* takes NULL */

/* From the carrier. Any bytes are safe. */
void room_connected(Room *room, int link, Millis now);
void room_received(Room *room, int link, const void *bytes, size_t size, Millis now);
void room_disconnected(Room *room, int link, Millis now);

/* Call it 60 times a second. It asks for an input only on a tick that will use one. */
typedef Input RoomInput(const Room *room, void *context);
void room_tick(Room *room, Millis now, RoomInput *input, void *context);

/* This seat's fighter, in the lobby. A fight starts when every seat is ready. */
void room_choose(Room *room, int32_t kind, bool ready);

void room_leave(Room *room);

/* Whether the last fight is over, and the others have agreed with all of its hashes. */
bool room_is_settled(const Room *room, bool spectators_too);

/* The seat that has held things up for long enough to say so, or NONE; and the time it has left. */
int room_awaited(const Room *room, Millis *left);

/* The round trip in milliseconds: to the host, or the host's to its furthest guest. */
int room_ping(const Room *room);

#endif
