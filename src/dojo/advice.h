/* Says why a try failed. */
#ifndef DOJO_ADVICE_H
#define DOJO_ADVICE_H

#include "dojo/judge.h"

enum {
    ADVICE_WAIT_TICKS = 24, /* a try runs on this long after its fault, for a late press to come */
};

/* Adds one line. `played` is the player's inputs. If moving the last presses sooner or later would
 * have done the step, it says by how little. */
void advice_write(Text *text, const Scenario *scenario, const Judge *judge, const Track *played);

#endif
