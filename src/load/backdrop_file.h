/* Reads the stages in art/stages/. A later layer's file replaces an earlier one of its name. */
#ifndef LOAD_BACKDROP_FILE_H
#define LOAD_BACKDROP_FILE_H

#include "base/art.h"
#include "load/sources.h"
#include "load/words.h"

/* Fills in `art->backdrops`, once `art->stage` is there. */
void backdrops_load(const Sources *sources, Art *art, Problems *problems);

/* Reads the name of some line art, which must be drawn unless `art` is NULL. */
bool backdrop_read_sketch(Words *words, const Art *art, const char *what, char name[ID_SIZE]);

#endif
