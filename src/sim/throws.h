/* Throws: taking hold, being broken, and landing. They are judged after every other contact. */
#ifndef SIM_THROWS_H
#define SIM_THROWS_H

#include "sim/outcome.h"

void throws_find(Step *step, int count, Outcomes *outcomes);

#endif
