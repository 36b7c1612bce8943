/* "extends": a fighter is laid over a copy of its parent, as a layer is. */
#ifndef LOAD_EXTENDS_H
#define LOAD_EXTENDS_H

#include "load/tree.h"

/* Gives each fighter what it inherits, and then its own sets. */
void extends_resolve(Tree *tree);

#endif
