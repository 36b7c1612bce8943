/* --set PATH=VALUE: one value laid over the tree, which can also reach into a list. */
#ifndef LOAD_SETS_H
#define LOAD_SETS_H

#include "load/tree.h"

/* An object with one member, whose key is the whole path; or NULL after an error. */
Json *sets_parse(const Source *source, Problems *problems);

/* Applies the sets inside one fighter, or with NULL all the others. */
void sets_apply(Tree *tree, const char *fighter);

#endif
