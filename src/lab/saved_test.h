/* Saving a stretch of a match as a test that a later edit of the data can fail. */
#ifndef LAB_SAVED_TEST_H
#define LAB_SAVED_TEST_H

#include "match/match.h"

typedef struct {
    char path[PATH_SIZE];
    bool in_suite; /* `make check` runs it */
} SavedTest;

typedef struct {
    Ticks from, to;
    const DataOptions *options;
    const char *folder; /* for a test that does not go into a checkout's suite */
    bool pinned; /* it holds the data that it was played with, and so tests only the engine */
} TestOrder;

/* Writes a new file, under tests/scenarios/ if the shipped data is a checkout's and it passes
 * there. Unless it is pinned, its `set` holds only what differs from the data on disk. */
bool saved_test_write(const Match *match, TestOrder order, SavedTest *saved, Problems *problems);

#endif
