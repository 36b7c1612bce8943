/* The values that a sweep or a tuner may change, each with its range. */
#ifndef BATCH_VARIABLES_H
#define BATCH_VARIABLES_H

#include "batch/batch.h"

enum {
    MAX_VARIABLES = 256
};

/* Its numbers are scaled, as the data holds them. */
typedef struct {
    char path[PROBLEM_KEY_SIZE];
    int32_t scale;
    int32_t low, high;
    int32_t step;  /* as asked for, or 0 */
    int32_t value; /* in the data; `low` for one that is derived until it is written */
    bool derived;
    bool from_set; /* --set gave it its value */
} Variable;

/* Start from `= { 0 }`. */
typedef struct {
    Variable items[MAX_VARIABLES];
    int count;
} Variables;

/* One value for each variable. */
typedef struct {
    int32_t values[MAX_VARIABLES];
} Setting;

/* Reads PATH=LOW:HIGH[:STEP]. A `*` matches within one key, and among fighters only the batch's. */
bool variables_add(Variables *variables, const char *spec, const GameData *data, const Batch *batch,
                   Problems *problems);

/* The least round step that the data can hold and that cuts the range into at most so many. */
int32_t variable_round_step(const Variable *variable, int steps);

/* The data under a setting, to release; or NULL if it does not load. `written`, unless NULL, learns
 * which variables had to be set: those that changed, and those that would have followed them. */
const GameData *variables_load(const Variables *variables, const Setting *setting,
                               const GameData *base, bool written[MAX_VARIABLES],
                               Problems *problems);

#endif
