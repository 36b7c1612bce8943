/* A match's present, and saved copies of it. Only match.c needs these. */
#ifndef MATCH_CHECKPOINT_H
#define MATCH_CHECKPOINT_H

#include "match/bout.h"
#include "view/recent.h"

/* A source as it was set. Memory that an earlier source saved means nothing to it. */
typedef struct {
    InputSource source;
    int generation;
    Ticks since;
} SeatState;

typedef struct {
    Bout bout;
    Recent recent;
    int entries_applied;
    SeatState seats[MAX_SEATS];
} Present;

typedef struct {
    Ticks position;
    int entries_applied;
    size_t size; /* of the whole allocation */
    int generations[MAX_SEATS];
    size_t memory_sizes[MAX_SEATS];
    Input inputs[MAX_SEATS];
    Recent recent;
    size_t world_size;
    size_t events_size;
    int32_t events_dropped;
    unsigned char rest[]; /* the packed world, the events, then each source's memory */
} Checkpoint;

/* Release both with free(). */
Checkpoint *checkpoint_new(const Present *present);
Checkpoint *checkpoint_copy(const Checkpoint *checkpoint);

/* Restores all but the bout's rules. */
void checkpoint_restore(const Checkpoint *checkpoint, Present *present);

#endif
