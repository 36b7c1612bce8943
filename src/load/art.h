/* Builds each fighter's figure from the files under art/, and checks it. */
#ifndef LOAD_ART_H
#define LOAD_ART_H

#include "base/art.h"
#include "load/sources.h"
#include "sim/rules.h"

/* One fighter's file, which may be a template. */
typedef struct {
    char id[ID_SIZE];
    char extends[ID_SIZE]; /* empty if it extends nothing */
} Descent;

/* NULL after an error. The result keeps no pointer into the arguments. */
Art *art_load(const Sources *sources, const Rules *rules, const Descent descents[],
              int descent_count, Problems *problems);

/* The checks that art_load ends with, for art that is kept while the rules change. */
bool art_check(const Art *art, const Rules *rules, Problems *problems);

void art_free(Art *art); /* takes NULL */

#endif
