/* A lab that a test drives, on the frozen data. The fighters start 2.0 apart. */
#ifndef TESTS_SUPPORT_DRILL_H
#define TESTS_SUPPORT_DRILL_H

#include "lab/lab.h"

Lab *drill_new(const GameData *data, const char *own, const char *dummy);

/* Each goes on up to that tick, and the first then presses on it. */
void drill_tap(Lab *lab, Ticks tick, Button button);
void drill_wait(Lab *lab, Ticks tick);

/* The same as the first, for the input of one of the driven fighter's moves. */
void drill_perform(Lab *lab, Ticks tick, const char *move);

/* The value is scaled as the rules hold it. It fails the test if it is refused. */
void drill_edit(Lab *lab, const char *path, int32_t value);

/* "7 hit jab, 35 blocked cross": a fighter's starts, or else its other notes. It lasts until the
 * next call. */
const char *drill_log(const Lab *lab, int fighter, bool starts);

#endif
