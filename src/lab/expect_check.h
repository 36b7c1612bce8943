/* Holding each tick of a run to a scenario's expectations. */
#ifndef LAB_EXPECT_CHECK_H
#define LAB_EXPECT_CHECK_H

#include "lab/expect.h"

/* Call it for each tick in order, from tick 0. Each one that is not met is an error. */
void expect_check(Expectations *expectations, const TraceTick *tick, Problems *problems);

#endif
