/* One stretch or arena of a level's file: its map, and the lines that name the map's marks. */
#ifndef LOAD_LEVEL_SECTION_H
#define LOAD_LEVEL_SECTION_H

#include "load/level_map.h"
#include "sim/rules.h"

enum {
    MAX_LEVEL_WIDTH = 2000 * FIXED_ONE
};

typedef struct {
    const Rules *rules;
    Level *level;
    LevelNames *names;
    Problems *problems;
    bool is_arena;
    Place place; /* of its first line */
    bool mapped; /* a line has used the map, so no row may follow */
    int32_t first_spawn;
    int32_t first_prompt;
    int32_t wave_count;
    int parries;
    LevelMap map;
} Section;

/* Each reads the rest of its line. */
bool section_read_enemy(Section *section, Words *words);
bool section_read_wave(Section *section, Words *words);
bool section_read_parries(Section *section, Words *words);
bool section_read_prompt(Section *section, Words *words, bool latched);

/* Adds the map to the level. Until it has a start and a goal, their x is 0. */
void section_finish(Section *section);

/* An index into Rules.fighters, or NONE after an error. */
int32_t section_read_fighter(const Rules *rules, Words *words);

/* The rest of a line, with its blanks made single spaces. */
bool section_read_text(Words *words, char *text, size_t size);

#endif
