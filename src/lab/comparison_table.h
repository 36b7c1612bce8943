/* The table form of a comparison: the causes first, and then their effects. */
#ifndef LAB_COMPARISON_TABLE_H
#define LAB_COMPARISON_TABLE_H

#include "lab/comparison.h"

void comparison_add_table(Text *text, const Comparison *comparison, bool colour);

#endif
