/* The dojo's lessons and trials: the scenarios in dojo/ of the shipped data and of --data. */
#ifndef DOJO_COURSE_H
#define DOJO_COURSE_H

#include "scenario/scenario.h"

#define DOJO_RULES "tournament" /* unless others are asked for */

enum {
    EXERCISE_ID_SIZE = 96
};

typedef struct {
    char id[EXERCISE_ID_SIZE]; /* its file's name, without .json */
    Scenario *scenario;
} Exercise;

/* Start from `= { 0 }`. Lessons come first, then trials by fighter, and each by id. */
typedef struct {
    Exercise *list;
    int count;
    int capacity;
} Course;

/* A file of the user's replaces a shipped one of its name. One that cannot be read under this data
 * is left out, with a warning. */
void course_load(Course *course, const DataOptions *options, const GameData *data,
                 Problems *problems);
void course_free(Course *course);

/* An index, or NONE. */
int course_find(const Course *course, const char *id);

/* The fighter that a trial is listed under, or NONE for a lesson. */
int32_t exercise_fighter(const Exercise *exercise);

/* Warns of each that cannot be passed under the dojo's rules. It says nothing if the options name
 * other rules. `data` is what the options loaded. */
void course_check(const DataOptions *options, const GameData *data, Problems *problems);

#endif
