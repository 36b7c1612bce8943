/* CPU players fighting under the frozen data, for tests of what they do and who wins. */
#ifndef TESTS_SUPPORT_CONTEST_H
#define TESTS_SUPPORT_CONTEST_H

#include "match/bout.h"

/* A fighter's id, and who plays it, such as "rushdown:0.8". With no player it stands still. */
typedef struct {
    const char *fighter;
    const char *player;
    int32_t team;
} Corner;

/* The corners end with one that has no fighter. */
void contest_start(Bout *bout, const Rules *rules, WorldMode mode, uint64_t seed,
                   const Corner corners[]);

/* Takes one step. False once the round, or in MODE_MATCH the match, is over. */
bool contest_step(Bout *bout);

/* The percentage of matches that the first corner wins, a draw being half. They take turns at
 * the seats. */
int contest_share(const Rules *rules, Corner first, Corner second, int matches);

#endif
