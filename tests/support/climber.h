/* A CPU's fights on every rung of the ladder, for the tests and for the measure of difficulty. */
#ifndef TESTS_SUPPORT_CLIMBER_H
#define TESTS_SUPPORT_CLIMBER_H

#include "ui/ladder/ladder_file.h"

#define CLIMBER_WEAK ((CpuSpec){ CPU_BALANCED, 30 })
#define CLIMBER_STRONG ((CpuSpec){ CPU_BALANCED, 80 })

/* Counts its wins by rung, on seeds 1 to `runs`. It plays each of the roster in turn. */
void climber_wins(const Ladder *ladder, const Rules *rules, CpuSpec bot, int runs,
                  int wins[MAX_RUNGS]);

/* The sum of those over one third of the ladder, from 0. */
int climber_third(const Ladder *ladder, const int wins[MAX_RUNGS], int third);

#endif
