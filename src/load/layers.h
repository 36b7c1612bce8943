/* Builds the tree: every layer's files in turn, then "extends" and --set. */
#ifndef LOAD_LAYERS_H
#define LOAD_LAYERS_H

#include "load/tree.h"

/* Close it whatever the result. */
bool layers_open(Tree *tree, const Sources *sources, Problems *problems);
void layers_close(Tree *tree);

#endif
