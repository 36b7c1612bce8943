/* ladder.json: the ladder's rungs, its points, and what each fighter says. */
#ifndef UI_LADDER_LADDER_FILE_H
#define UI_LADDER_LADDER_FILE_H

#include "ai/spec.h"
#include "load/game_data.h"

enum {
    MAX_RUNGS = 18,
    TAUNT_SIZE = 100,
    ENDING_SIZE = 300,
};

/* An id may be empty, or name something that the data lacks. Chance then fills it in. */
typedef struct {
    CpuSpec cpu;
    char fighter[ID_SIZE];
    char stage[ID_SIZE];
} Rung;

typedef struct {
    int32_t win;    /* times the rung's number */
    int32_t health; /* for each percent left in a round that was won */
    int32_t second; /* left on its clock */
    int32_t perfect;
    int32_t spare_continue;
} LadderPoints;

typedef struct {
    char id[ID_SIZE];
    char taunt[TAUNT_SIZE];
    char ending[ENDING_SIZE];
} FighterLines;

typedef struct {
    char rules[ID_SIZE]; /* empty for whichever are loaded */
    int32_t continues;
    LadderPoints points;
    Rung rungs[MAX_RUNGS];
    int32_t rung_count;       /* 0 if the data has no ladder */
    char ending[ENDING_SIZE]; /* of a fighter that has none */
    FighterLines lines[MAX_KINDS];
    int line_count;
} Ladder;

/* From every layer of the data. False after an error. */
bool ladder_load(const GameData *data, Ladder *ladder, Problems *problems);

/* Both are empty, never NULL, where the file has nothing. */
const char *ladder_taunt(const Ladder *ladder, const char *fighter);
const char *ladder_ending(const Ladder *ladder, const char *fighter);

#endif
