/* Reads each file of the rules in turn. */
#ifndef LOAD_RULES_FILES_H
#define LOAD_RULES_FILES_H

#include "load/loader.h"

/* Fills zeroed rules, but for levels and rules_finish. `reader` gives the problems and `seen`. */
bool rules_files_load(const Tree *tree, FieldReader reader, Rules *rules);

#endif
