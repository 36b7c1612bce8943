#include "load/level_map.h"

#include "base/state.h"
#include "sim/terrain.h"

#include <ctype.h>
#include <string.h>

MapCell *map_find(LevelMap *map, char glyph, int *row, int *column)
{
    for (*row = 0; *row < map->height; ++*row) {
        for (*column = 0; *column < map->width; ++*column) {
            if (map->cells[*row][*column].glyph == glyph)
                return &map->cells[*row][*column];
        }
    }
    return NULL;
}

static bool map_put(LevelMap *map, Words *words, int column, char typed)
{
    const char glyph = (char)tolower((unsigned char)typed);
    int other_row = 0;
    int other_column = 0;
    if (column >= MAP_MAX_WIDTH)
        return words_error(words, "a section has at most %d columns; start another", MAP_MAX_WIDTH);
    if (!isalnum((unsigned char)glyph) && !strchr(".#=@!>*", glyph))
        return words_error(
            words, "'%c' means nothing in a map; it holds . # = @ ! > *, letters and digits",
            glyph);
    if (isalnum((unsigned char)glyph) && map_find(map, glyph, &other_row, &other_column))
        return words_error(words, "this section already has a mark '%c', on line %d", glyph,
                           map->cells[other_row][other_column].place.line);
    map->width = int_max(map->width, column + 1);
    if (glyph != '.')
        map->cells[map->height - 1][column] =
            (MapCell){ .glyph = glyph, .place = words_place(words, words->word) };
    return true;
}

bool map_add_row(LevelMap *map, Words *words)
{
    if (map->height == MAP_MAX_HEIGHT)
        return words_error(words, "a map has at most %d rows", MAP_MAX_HEIGHT);
    map->height++;
    RowScan scan = words_scan_row(words);
    while (words_scan_next(&scan)) {
        if (!map_put(map, words, scan.column, scan.glyph))
            return false;
    }
    return !scan.failed;
}

static Fixed map_top(const LevelMap *map, int row)
{
    return (map->height - 1 - row) * FIXED_ONE;
}

static bool map_is_surface(const LevelMap *map, int row, int column)
{
    const char glyph = map->cells[row][column].glyph;
    return (glyph == MAP_SOLID || glyph == MAP_PLATFORM) &&
           (row == 0 || map->cells[row - 1][column].glyph != MAP_SOLID);
}

bool map_ground_under(const LevelMap *map, int row, int column, Point *ground)
{
    while (row < map->height && !map_is_surface(map, row, column))
        row++;
    *ground = (Point){ map->left + column * FIXED_ONE + FIXED_ONE / 2,
                       row < map->height ? map_top(map, row) : 0 };
    return row < map->height;
}

bool map_lowest_ground(const LevelMap *map, int column, Point *ground)
{
    int row = map->height - 1;
    while (row > 0 && !map_is_surface(map, row, column))
        row--;
    return map_ground_under(map, row, column, ground);
}

/* A column's run joins the block on its left if they match, so that a ledge is one block. */
static bool map_add_run(Level *level, Block run)
{
    for (int i = 0; i < level->block_count; i++) {
        Block *block = &level->blocks[i];
        if (block->kind == run.kind && block->box.right == run.box.left &&
            block->box.top == run.box.top && block->box.bottom == run.box.bottom) {
            block->box.right = run.box.right;
            return true;
        }
    }
    if (level->block_count == MAX_BLOCKS)
        return false;
    level->blocks[level->block_count++] = run;
    return true;
}

static Block map_run(const LevelMap *map, int row, int column)
{
    const Fixed left = map->left + column * FIXED_ONE;
    const Fixed top = map_top(map, row);
    if (map->cells[row][column].glyph == MAP_PLATFORM)
        return (Block){ { left, left + FIXED_ONE, top - FIXED_ONE / 4, top }, BLOCK_PLATFORM };
    while (row < map->height && map->cells[row][column].glyph == MAP_SOLID)
        row++;
    const Fixed bottom = row == map->height ? TERRAIN_PIT : map_top(map, row);
    return (Block){ { left, left + FIXED_ONE, bottom, top }, BLOCK_SOLID };
}

bool map_add_blocks(const LevelMap *map, Level *level)
{
    for (int column = 0; column < map->width; column++) {
        for (int row = 0; row < map->height; row++) {
            if (map_is_surface(map, row, column) && !map_add_run(level, map_run(map, row, column)))
                return false;
        }
    }
    return true;
}
