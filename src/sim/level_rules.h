/* A campaign level as the sim reads it. Its left edge is x = 0, and below y = 0 is a pit. */
#ifndef SIM_LEVEL_RULES_H
#define SIM_LEVEL_RULES_H

#include "base/geometry.h"

enum {
    MAX_LEVELS = 16,
    MAX_BLOCKS = 128,
    MAX_ARENAS = 12,
    MAX_SPAWNS = 96,
    MAX_CHECKPOINTS = 16, /* the start included */
    MAX_PROMPTS = 24,
    MAX_PROPS = 64,
    PROMPT_SIZE = 160,

    ENEMY_SLOTS = 2,
    ARENA_ENTRY = 5 * FIXED_ONE / 2, /* an arena locks on a player this far in */
};

enum {
    LEVEL_PLAYERS = 0, /* the two teams */
    LEVEL_ENEMIES = 1,
};

typedef struct {
    Box box;
    int32_t kind; /* BlockKind */
} Block;

typedef struct {
    Fixed left;
    Fixed right;
    Point entry; /* on the ground, ARENA_ENTRY in */
    int32_t wave_count;
    int32_t parries; /* its last wave comes again until the players have made this many */
} LevelArena;

/* One enemy's arrival. */
typedef struct {
    int32_t kind;  /* index into Rules.fighters */
    Point at;      /* the ground under its mark */
    int32_t arena; /* NONE for one that comes as a player draws near */
    int32_t wave;  /* from 1 in an arena */
} Spawn;

/* Every list but the blocks runs from left to right, and an arena's spawns in order of arrival. */
typedef struct {
    int32_t hero; /* index into Rules.fighters */
    Fixed width;
    Point goal;
    int32_t block_count;
    int32_t arena_count;
    int32_t spawn_count;
    int32_t checkpoint_count;
    Block blocks[MAX_BLOCKS];
    LevelArena arenas[MAX_ARENAS];
    Spawn spawns[MAX_SPAWNS];
    Point checkpoints[MAX_CHECKPOINTS]; /* the first is the start */
} Level;

/* It shows while a player is from `from` to `until`. "{left}" stands for that control's key. */
typedef struct {
    Point at;
    Fixed from;
    Fixed until;
    char text[PROMPT_SIZE];
    char latched[PROMPT_SIZE]; /* its wording for latched controls, or empty */
} Prompt;

/* What only players see of a level. */
typedef struct {
    char id[ID_SIZE];
    char name[NAME_SIZE];
    char about[PROMPT_SIZE];
    char ending[2 * PROMPT_SIZE]; /* or empty */
    char scenery[ID_SIZE];        /* the start of its sprites' names */
    int32_t colour;               /* Colour, of the ground's surface */
    bool shipped;                 /* the game comes with a level of this id */
    int32_t prompt_count;
    int32_t prop_count;
    Prompt prompts[MAX_PROMPTS];
    Point props[MAX_PROPS];
} LevelNames;

#endif
