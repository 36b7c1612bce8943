/* The map of one section of a level: its rows as typed, and the blocks that they make. */
#ifndef LOAD_LEVEL_MAP_H
#define LOAD_LEVEL_MAP_H

#include "load/words.h"
#include "sim/level_rules.h"

enum {
    MAP_MAX_WIDTH = 200,
    MAP_MAX_HEIGHT = 24,

    MAP_SOLID = '#',
    MAP_PLATFORM = '=',
    MAP_START = '@',
    MAP_CHECKPOINT = '!',
    MAP_GOAL = '>',
    MAP_PROP = '*',
};

typedef struct {
    char glyph; /* 0 for air; a letter is in lower case */
    bool used;  /* a mark that a later line has named */
    Place place;
} MapCell;

/* A cell is one unit each way, and the top of the last row is y = 0. */
typedef struct {
    Fixed left;
    int width, height;
    MapCell cells[MAP_MAX_HEIGHT][MAP_MAX_WIDTH]; /* the top row first */
} LevelMap;

/* Reads the rest of a line, after its gutter. */
bool map_add_row(LevelMap *map, Words *words);

/* False if the level has no room for them. */
bool map_add_blocks(const LevelMap *map, Level *level);

/* Finds the first surface under a cell, or the lowest in a column. Without one, y is 0. */
bool map_ground_under(const LevelMap *map, int row, int column, Point *ground);
bool map_lowest_ground(const LevelMap *map, int column, Point *ground);

/* The cell that holds a mark, or NULL. */
MapCell *map_find(LevelMap *map, char glyph, int *row, int *column);

#endif
