/* Builds each fighter's figure from the files under art/, and checks that it has all it needs. */
#ifndef LOAD_ART_H
#define LOAD_ART_H

#include "base/art.h"
#include "load/sources.h"
#include "sim/rules.h"

/* NULL after an error. The result keeps no pointer into the sources or the rules. */
Art *art_load(const Sources *sources, const Rules *rules, Problems *problems);
void art_free(Art *art); /* takes NULL */

#endif
