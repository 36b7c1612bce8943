/* Saving a stretch of a match as a test that passes wherever it will be run. */
#ifndef LAB_STRETCH_H
#define LAB_STRETCH_H

#include "match/match.h"

typedef struct {
    char path[PATH_SIZE];
    bool in_suite; /* `make check` runs it */
} SavedStretch;

/* Writes a new file: under tests/scenarios/lab/ if the shipped data is a checkout's, or else in
 * `folder`. Its `set` holds each value in which the match's rules differ from the shipped data or
 * from the tests' frozen copy, and it is run on both first. */
bool stretch_save(const Match *match, Ticks from, Ticks to, const DataOptions *options,
                  const char *folder, SavedStretch *saved, Problems *problems);

#endif
