/* levels/ID.txt: text maps with their waves and prompts. ringside-campaign(7) has the format. */
#ifndef LOAD_LEVELS_H
#define LOAD_LEVELS_H

#include "base/art.h"
#include "load/sources.h"
#include "sim/rules.h"

enum {
    LEVEL_FORMAT = 1
};

/* Adds every level to rules that have their fighters. `art` is NULL if it did not load. */
bool levels_load(const Sources *sources, const Art *art, Rules *rules, Problems *problems);

#endif
