/* Saving a stretch of a match as a scenario that expects what happened in it. */
#ifndef SCENARIO_SCENARIO_WRITER_H
#define SCENARIO_SCENARIO_WRITER_H

#include "match/match.h"
#include "measure/route.h"

/* Adds a scenario that plays from the latest start up to position `to`, and has expectations for
 * the ticks from position `from` on. It carries the --set values but no other layer. `about` may be
 * NULL. Refused for a stretch that is empty, in a level, or has a reload since that start;
 * match_rerun gives a match with no reloads. */
bool scenario_write(const Match *match, Ticks from, Ticks to, const char *about, Text *text,
                    Problems *problems);

/* Adds a combo trial, which names the route's moves and leaves their timing to the rules. */
void scenario_write_trial(const Rules *rules, const Setup *setup, const Route *route, Text *text);

#endif
