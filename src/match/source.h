/* Where a seat's inputs come from. A source is a plain value, and saving one is a copy. */
#ifndef MATCH_SOURCE_H
#define MATCH_SOURCE_H

#include "ai/cpu.h"

enum {
    SOURCE_MEMORY_WORDS = 256
};

typedef struct Bout Bout;
typedef struct InputSource InputSource;

/* All zero takes the input that is given to each step, as for a keyboard or a peer. */
struct InputSource {
    /* Called before each step. It must depend only on the bout, its context and its memory. */
    Input (*next)(InputSource *source, const Bout *bout, int seat);
    const void *context; /* borrowed, and not rewound */
    size_t size;         /* bytes of memory in use; a timeline saves and restores them */
    union {
        Cpu cpu;
        int32_t words[SOURCE_MEMORY_WORDS];
    } memory;
};

/* One seat's inputs by tick: a script, or a recording. Start from `= { 0 }`. */
typedef struct {
    Input *inputs;
    Ticks length;
    int capacity;
} Track;

/* The input of a tick, for writing. The track grows to hold it. */
Input *track_reach(Track *track, Ticks tick);
Input track_input(const Track *track, Ticks tick); /* nothing, outside the track */
void track_free(Track *track);

/* Plays the track, which must outlive it, by the bout's position. */
InputSource source_track(const Track *track);

/* A CPU player. Set Entrant.thinks for its seat too: an enemy then chooses
 * for itself inside the step, and this source rests. */
InputSource source_cpu(CpuSpec spec, uint64_t seed, int seat);

/* That source's `next`, for one that builds on it. */
Input source_cpu_next(InputSource *source, const Bout *bout, int seat);

#endif
