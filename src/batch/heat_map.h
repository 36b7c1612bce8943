/* A matrix of fighters against fighters, in 80 columns for up to twelve. Each cell has a number and
 * a mark, so that it reads as well without its colour. */
#ifndef BATCH_HEAT_MAP_H
#define BATCH_HEAT_MAP_H

#include "batch/batch.h"

enum {
    MAX_HEAT = 4,
    HEAT_CELL_SIZE = 16,
};

typedef struct {
    char text[HEAT_CELL_SIZE]; /* five columns, or empty for no result */
    int heat;                  /* -MAX_HEAT to MAX_HEAT */
} HeatCell;

typedef HeatCell HeatSource(const void *context, int32_t fighter, int32_t opponent);

/* The last column asks for each fighter against NONE. */
void heat_map_add(Text *text, const Batch *batch, HeatSource *source, const void *context,
                  bool colour);

/* The heat of a number of percentage points. */
int heat_map_heat(double points);

void heat_map_paint(Text *text, const char *string, int heat, bool colour);

int heat_map_name_width(const Batch *batch);

#endif
