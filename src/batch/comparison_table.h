/* The table form of a comparison: the causes first, and then their effects. */
#ifndef BATCH_COMPARISON_TABLE_H
#define BATCH_COMPARISON_TABLE_H

#include "batch/comparison.h"

void comparison_page(Report *report, const Comparison *comparison);

#endif
