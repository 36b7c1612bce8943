/* What is done with whatever a parser accepts: it is stepped, traced and drawn. */
#ifndef TESTS_FUZZ_EXERCISE_H
#define TESTS_FUZZ_EXERCISE_H

#include "match/match.h"

/* The least of the frozen data that goes with a text: the fighters that it names, with their art
 * and what they extend. It leaves out the files that `sources` already has. */
void exercise_add_frozen(Sources *sources, const char *text);

/* That data, loaded. */
const GameData *exercise_load_frozen(const char *text);

/* Traces and draws the present, in a window and a style picked by `rng`. */
void exercise_show(const Match *match, Rng *rng);

/* A fight, or a level if the data has one, between random inputs and CPU players. */
void exercise_data(const GameData *data, uint64_t seed, Ticks ticks);

#endif
