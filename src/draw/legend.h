/* The rows under a fight: each seat's moves with their keys and cooldowns, and its other keys. */
#ifndef DRAW_LEGEND_H
#define DRAW_LEGEND_H

#include "draw/scene.h"

/* The rows that the moves need in this width: 1 or 2. Two seats make do with one if need be.
 * Moves that do not fit take turns in a seat's last row. */
int legend_rows(const Scene *scene, int width);
void legend_draw_moves(Canvas *canvas, Area area, const Scene *scene);

/* The keys that move, block and stop, for the seats at this keyboard. Returns the sides that it
 * wrote on: 1 for the left and 2 for the right. */
unsigned legend_draw_keys(Canvas *canvas, Area area, const Scene *scene);

#endif
