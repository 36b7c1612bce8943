/* Reads the stages in art/stages/. A later layer's file replaces an earlier one of its name. */
#ifndef LOAD_BACKDROP_FILE_H
#define LOAD_BACKDROP_FILE_H

#include "base/art.h"
#include "load/sources.h"

/* Fills in `art->backdrops`, once `art->stage` is there. */
void backdrops_load(const Sources *sources, Art *art, Problems *problems);

#endif
