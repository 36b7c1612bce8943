/* Matches for tests of the timeline and of replays. */
#ifndef TESTS_SUPPORT_FIGHT_H
#define TESTS_SUPPORT_FIGHT_H

#include "match/match.h"

/* Two fighters 2.0 apart, taking given inputs. */
Match *fight_new(const GameData *data, WorldMode mode, const char *first, const char *second);

/* A match between two top CPUs, played for so many ticks. */
Match *fight_between_cpus(const GameData *data, const char *first, const char *second, Ticks ticks);

void fight_wait(Match *match, Ticks ticks);
void fight_tap(Match *match, int seat, Button button);

uint64_t fight_hash(const Match *match);
void assert_same_history(const Match *a, const Match *b);

#endif
