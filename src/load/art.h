/* Builds each fighter's figure from the files under art/, and checks that it has all it needs. */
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
void art_free(Art *art); /* takes NULL */

/* The part of art_load that depends on the moves, for art that is kept through an edit of them. */
void art_check(const Art *art, const Rules *rules, Problems *problems);

#endif
