/* A campaign level as the sim reads it. Its left edge is x = 0, and below y = 0 is a pit. */
#ifndef SIM_LEVEL_RULES_H
#define SIM_LEVEL_RULES_H

#include "base/geometry.h"

enum {
    MAX_LEVELS = 16,
    MAX_BLOCKS = 128,
};

typedef struct {
    Box box;
    int32_t kind; /* BlockKind */
} Block;

typedef struct {
    Fixed width;
    Block blocks[MAX_BLOCKS];
    int32_t block_count;
} Level;

typedef struct {
    char id[ID_SIZE];
    char name[NAME_SIZE];
} LevelNames;

#endif
