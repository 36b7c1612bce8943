/* A match's setup as JSON, for replays and peers, and carried over to other rules. */
#ifndef MATCH_SETUP_H
#define MATCH_SETUP_H

#include "base/text.h"
#include "sim/world.h"
#include "json/field.h"

/* In WorldMode order, then NULL. */
extern const char *const MODE_NAMES[];

/* A LevelTally, in a setup and in saved progress. */
extern const Field TALLY_FIELDS[];

/* The text holds indexes, so it must be read with the rules that it was written for. */
void setup_write(const Setup *setup, Text *text);

/* Safe on a stranger's text: what it accepts can be given to world_start. */
bool setup_read(const char *origin, const char *text, const Rules *rules, Setup *setup,
                Problems *problems);

/* Finds each index again by its id. False if the new rules lack one. */
bool setup_remap(Setup *setup, const Rules *from, const Rules *to, Problems *problems);

#endif
