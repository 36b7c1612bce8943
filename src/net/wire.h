/* The messages that peers send, and their bytes. Every number that is read is within its range. */
#ifndef NET_WIRE_H
#define NET_WIRE_H

#include "base/input.h"
#include "base/text.h"
#include "sim/fields.h"

enum {
    PROTOCOL_VERSION = 1,
    WIRE_MAX_BYTES = WORLD_PACKED_MAX + 16,
    WIRE_CODE_SIZE = 33, /* a join code, with its terminator */
    WIRE_PIECE_BYTES = 1024,
    WIRE_MAX_INPUTS = 240, /* of one seat */
    WIRE_MAX_HASHES = 128,
    WIRE_MAX_FIGHTS = 9999,
    WIRE_MAX_TICKS = 4 * 60 * 60 * TICKS_PER_SECOND,
    WIRE_MAX_PING = 9999,
    WIRE_MAX_WATCHERS = 8,
};

/* The first six are sent reliably, and each only so often. The rest say all there is to say each
 * time, so a lost one is not missed. */
typedef enum {
    MESSAGE_HELLO,
    MESSAGE_BYE,
    MESSAGE_WELCOME,
    MESSAGE_PIECE, /* of the host's data */
    MESSAGE_START,
    MESSAGE_WORLD, /* after a desync */
    MESSAGE_LOBBY,
    MESSAGE_CHOICE,
    MESSAGE_INPUTS,
    MESSAGE_TYPE_COUNT
} MessageType;

typedef enum {
    BYE_LEFT,
    BYE_VERSION,
    BYE_CODE,
    BYE_FULL,
    BYE_NO_STANDING_ROOM,
    BYE_SILENT,
    BYE_IDLE,
    BYE_DESYNC,
    BYE_TOO_LONG,
    BYE_REASON_COUNT
} ByeReason;

typedef struct {
    int32_t protocol, engine;
} Versions;

/* Its versions come first in every protocol. After other versions, nothing more is read. */
typedef struct {
    Versions versions;
    int32_t watches;
    uint64_t data_hash; /* of the guest's own bundle */
    char code[WIRE_CODE_SIZE];
} Hello;

/* This too is the same in every protocol. */
typedef struct {
    Versions versions;
    int32_t reason; /* ByeReason */
    int32_t seat;   /* whom it is about, or NONE */
    Ticks tick;     /* of a desync */
} Bye;

typedef struct {
    Versions versions;
    int32_t seat; /* NONE for a spectator */
    int32_t seat_count;
    int32_t fight;     /* how many have begun */
    int32_t data_size; /* 0 if the guest has the same data */
    uint64_t rules_hash;
} Welcome;

typedef struct {
    int32_t fight; /* from 1 */
    uint64_t seed;
    int32_t delay;
    int32_t kinds[MAX_SEATS];
    int32_t teams[MAX_SEATS];
} Start;

typedef enum {
    SEAT_EMPTY,
    SEAT_LOADING,
    SEAT_CHOOSING,
    SEAT_READY
} SeatState;

typedef struct {
    int32_t state; /* SeatState */
    int32_t kind;
    int32_t team; /* from 1; 0 fights alone */
    int32_t ping; /* milliseconds to the host and back */
} LobbySeat;

typedef struct {
    LobbySeat seats[MAX_SEATS];
    int32_t matches_won[MAX_SEATS]; /* by team */
    int32_t watchers;
} Lobby;

typedef struct {
    int32_t received; /* bytes of the host's data */
    int32_t loaded;
    int32_t kind;
    int32_t ready_for; /* the number of a fight, or 0 */
} SeatChoice;

typedef struct {
    Ticks known; /* the ack: how many of this seat's inputs the sender has */
    Ticks first;
    int32_t count;
    Input inputs[WIRE_MAX_INPUTS];
} InputRun;

typedef struct {
    int32_t fight;
    Ticks position;
    int32_t advantage; /* how far ahead the sender seems to itself */
    int32_t seat_count;
    InputRun runs[MAX_SEATS];
    Ticks agreed; /* the ack of hashes */
    Ticks first_hash;
    int32_t hash_count;
    uint32_t hashes[WIRE_MAX_HASHES];
} Inputs;

/* A piece, or a packed world. When read, it points into the packet. */
typedef struct {
    int32_t fight; /* these two are a world's */
    Ticks tick;
    const unsigned char *bytes;
    size_t size;
} Blob;

typedef struct {
    int32_t type;  /* MessageType */
    int32_t stamp; /* from MESSAGE_LOBBY on: the sender's milliseconds, in 16 bits */
    int32_t echo;  /* the last stamp that it got plus the time since, or NONE */
    union {
        Hello hello;
        Bye bye;
        Welcome welcome;
        Start start;
        Lobby lobby;
        SeatChoice choice;
        Inputs inputs;
        Blob blob;
    };
} Message;

#define OUR_VERSIONS ((Versions){ PROTOCOL_VERSION, ENGINE_VERSION })

bool wire_same_versions(Versions versions);

/* Replaces the bytes. The message is left as it was. */
void wire_write(Message *message, Text *bytes);

/* False for anything that is short, long or out of range. */
bool wire_read(const void *bytes, size_t size, Message *message);

#endif
