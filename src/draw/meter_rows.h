/* The frame meter: a ruler, a row of cells for a fighter, and the key to its glyphs. */
#ifndef DRAW_METER_ROWS_H
#define DRAW_METER_ROWS_H

#include "base/snapshot.h"
#include "term/canvas.h"

/* One column is one tick, from `first`. Ticks after the cursor are dimmed. */
typedef struct {
    int x, width;
    Ticks first;
    Ticks cursor;
} MeterView;

/* The cursor and the ticks' numbers, around any marks that are already there. */
void meter_rows_draw_ruler(Canvas *canvas, const MeterView *view, int y);

/* Draws nothing for a tick that is out of view. */
void meter_rows_draw_mark(Canvas *canvas, const MeterView *view, int y, Ticks tick, Style style,
                          uint32_t code);

/* Each run ends in its length, where that fits. Returns a bit for each Activity that it drew. */
unsigned meter_rows_draw(Canvas *canvas, const MeterView *view, int y, const MeterTick ticks[],
                         Ticks length, int fighter);

/* It ends just before column `right`. */
void meter_rows_draw_advantage(Canvas *canvas, int right, int y, Ticks advantage);

/* Those that were drawn, and as many of the others as fit. */
void meter_rows_draw_key(Canvas *canvas, Area row, unsigned drawn);

#endif
