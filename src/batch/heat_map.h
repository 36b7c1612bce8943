/* Win rates as pictures, each of which reads as well without its colour. */
#ifndef BATCH_HEAT_MAP_H
#define BATCH_HEAT_MAP_H

#include "batch/stats.h"
#include "report/page.h"

/* Adds one cell, five columns wide, or returns false for no result. */
typedef bool HeatSource(Table *table, const void *context, int32_t fighter, int32_t opponent);

/* Fighters against fighters, in 80 columns for up to twelve. The last column asks for each fighter
 * against NONE. */
void heat_map_page(Report *report, const Batch *batch, HeatSource *source, const void *context);

/* The heat of a number of percentage points. */
int heat_map_heat(double points);

/* Three columns, and their cells: a rate, its interval, and that drawn on a line from 0 to 100%. */
void heat_map_gauge_columns(Table *table);
void heat_map_gauge(Table *table, Rate rate);

#endif
