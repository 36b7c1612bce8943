/* The infinites of several fighters, each against its mirror, searched on the pool's threads. */
#ifndef BATCH_INFINITES_H
#define BATCH_INFINITES_H

#include "analysis/combos.h"
#include "base/pool.h"

/* All zero has none. */
typedef struct {
    ComboList lists[MAX_KINDS];
} Infinites;

void infinites_find(Infinites *infinites, Pool *pool, const Rules *rules,
                    const bool kinds[MAX_KINDS]);
void infinites_free(Infinites *infinites);

/* Whether `after` has a loop that `before` lacks. */
bool infinites_grew(const Infinites *before, const Infinites *after);

/* Adds the moves of a fighter's best loop, as in "jab > cross", or nothing. */
void infinites_describe(Text *text, const Infinites *infinites, const Rules *rules, int32_t kind);

#endif
