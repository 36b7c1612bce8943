/* Reading a replay file back into a match, and checking its hashes on the way. */
#ifndef MATCH_REPLAY_H
#define MATCH_REPLAY_H

#include "match/match.h"

/* Each bounds the memory that a file can ask for. The recorder stays within them. */
enum {
    REPLAY_MAX_BYTES = 128 * MIB,
    REPLAY_MAX_HOURS = 12,
    REPLAY_MAX_TICKS = REPLAY_MAX_HOURS * 60 * 60 * TICKS_PER_SECOND,
    REPLAY_MAX_ENTRIES = 10000,
    REPLAY_MAX_RELOADS = 1000,
};

typedef struct {
    bool complete;          /* false for a file that was cut short or damaged */
    Ticks first_difference; /* the first tick whose hash is not the recorded one, or NONE */
} ReplayReport;

/* Whether the bytes begin as a replay does. */
bool replay_recognise(const void *bytes, size_t length);

/* The match at position 0, with no sources; or NULL, with an error, if no tick can be played. A
 * file that is incomplete or differs plays as far as it can, with a warning. */
Match *replay_read(const char *origin, const void *bytes, size_t length, ReplayReport *report,
                   Problems *problems);
Match *replay_read_file(const char *path, ReplayReport *report, Problems *problems);

#endif
