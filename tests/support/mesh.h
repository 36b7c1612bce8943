/* A host and its guests, played by CPUs, on a simulated network with a simulated clock. It does
 * not use Check, so the benchmark shares it. */
#ifndef TESTS_SUPPORT_MESH_H
#define TESTS_SUPPORT_MESH_H

#include "net/bot.h"

typedef struct {
    int round_trip; /* in milliseconds, like the next */
    int jitter;     /* a packet comes up to this much early or late, so some overtake others */
    int loss;       /* percent, like the next */
    int duplicates;
} Weather;

typedef struct Mesh Mesh;

typedef struct {
    Mesh *mesh;
    int index; /* the host is 0, and any other is its link index - 1 */
    Room *room;
    Weather weather; /* between it and the host */
    Bot bot;
    int fights;  /* that its bot plays before it leaves; 0 leaves the lobby to the test */
    Track given; /* the latest fight's inputs, by the tick on which they take effect */
    int64_t next_tick, period; /* microseconds */
    bool frozen;
    int64_t last_reliable[2]; /* when the latest arrives: from the host, and at it */
    int64_t bytes[2], packets[2];
} Node;

typedef struct {
    int64_t due;
    int from, to;
    Text bytes;
} Parcel;

struct Mesh {
    Rng rng;
    int64_t now; /* microseconds */
    Node nodes[ROOM_MAX_LINKS + 1];
    int count;
    Parcel *parcels;
    int parcel_count, parcel_capacity;
    void (*tamper)(Mesh *mesh, const Node *from, const Node *to, Text *bytes); /* or NULL */
};

Mesh *mesh_new(const GameData *data, RoomOptions host, uint64_t seed);
Node *mesh_join(Mesh *mesh, const GameData *data, RoomOptions options, Weather weather);
void mesh_free(Mesh *mesh);

/* Runs to the next tick of any node; or for a time; or until every room has ended. */
void mesh_step(Mesh *mesh);
void mesh_run(Mesh *mesh, int milliseconds);
bool mesh_finish(Mesh *mesh); /* false after an hour of its time */

/* Whether every room's latest fight is whole, and is hash for hash an offline run of the inputs
 * that the players gave. */
bool mesh_matches_offline(const Mesh *mesh);

#endif
