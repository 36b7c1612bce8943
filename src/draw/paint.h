/* Paints a stage's layers on a rich canvas, two pixels to a cell. */
#ifndef DRAW_PAINT_H
#define DRAW_PAINT_H

#include "base/backdrop.h"
#include "term/canvas.h"

typedef struct {
    Area area;
    int band_row, floor_row; /* the first of each zone; the sky is what lies above */
    bool cheering;
    Ticks tick;
} PaintFrame;

void paint_draw(Canvas *canvas, const Backdrop *backdrop, const PaintFrame *frame);

#endif
