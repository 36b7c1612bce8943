/* The field table of each data file, for the schemas and for the test of the manual. */
#ifndef LOAD_TABLES_H
#define LOAD_TABLES_H

#include "sim/behaviour.h"
#include "json/field.h"

extern const Field TIMING_FILE_FIELDS[];
extern const Field MATCH_FILE_FIELDS[];
extern const Field EFFECTS_FILE_FIELDS[];
extern const Field FIGHTER_FILE_FIELDS[];

/* The keys of "params" for a move with that behaviour, read into an array of int32_t. */
void tables_params(const Behaviour *behaviour, Field fields[MAX_MOVE_PARAMS + 1]);

#endif
