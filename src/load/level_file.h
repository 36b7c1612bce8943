/* Reads one level's file. */
#ifndef LOAD_LEVEL_FILE_H
#define LOAD_LEVEL_FILE_H

#include "load/levels.h"

/* Fills a zeroed level, and its names but for the id. Errors go to `problems`. */
void level_file_read(const Source *source, const Art *art, const Rules *rules, Level *level,
                     LevelNames *names, Problems *problems);

#endif
