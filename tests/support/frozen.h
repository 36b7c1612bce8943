/* The data in tests/frozen/, which users' edits to data/ leave alone. Its art/ is a link to
 * the shipped art, which decides nothing in a fight. */
#ifndef TESTS_SUPPORT_FROZEN_H
#define TESTS_SUPPORT_FROZEN_H

#include "load/game_data.h"

#define FROZEN_FOLDER SOURCE_DIR "/tests/frozen"

/* These fail the test on any error. The data lasts as long as the test: do not release it. */
const GameData *frozen_data(void);
const GameData *frozen_load(DataOptions options); /* fills in `shipped`, if it is NULL */

/* The same under tests/mechanics/, whose fighter "master" uses every mechanic. */
#define MECHANICS_FOLDER SOURCE_DIR "/tests/mechanics"
#define mechanics_data_with(...) mechanics_data_sets((const char *const[]){ __VA_ARGS__, NULL })
const GameData *mechanics_data(void);
const GameData *mechanics_data_sets(const char *const sets[]);

/* data/ itself, under a set of rules or NULL. Users edit it, so only a slow test may rely on its
 * numbers. */
const GameData *shipped_data(const char *rules);

/* frozen_data_with("timing.hit_frames=20", "match.round_seconds=5") */
#define frozen_data_with(...) frozen_data_sets((const char *const[]){ __VA_ARGS__, NULL })
const GameData *frozen_data_sets(const char *const sets[]);

int frozen_fighter(const GameData *data, const char *id);

/* The same data with one more --set, for the caller to release; or NULL after an error. */
const GameData *frozen_try_set(const GameData *data, const char *set, Problems *problems);

#endif
