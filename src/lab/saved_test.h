/* Saving a stretch of a match as a test that passes wherever it will be run. */
#ifndef LAB_SAVED_TEST_H
#define LAB_SAVED_TEST_H

#include "match/match.h"

typedef struct {
    char path[PATH_SIZE];
    bool in_suite; /* `make check` runs it */
} SavedTest;

/* Writes a new file: under tests/scenarios/lab/ if the shipped data is a checkout's, or else in
 * `folder`. Its `set` holds each value in which the match's rules differ from the shipped data or
 * from the tests' frozen copy, and it is run on both first. */
bool saved_test_write(const Match *match, Ticks from, Ticks to, const DataOptions *options,
                      const char *folder, SavedTest *saved, Problems *problems);

#endif
