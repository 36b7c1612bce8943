/* Paints a stage's layers on a rich canvas, two pixels to a cell. */
#ifndef DRAW_PAINT_H
#define DRAW_PAINT_H

#include "base/backdrop.h"
#include "term/canvas.h"

enum {
    GLARE_SHADES = 8
};

typedef struct {
    Area area;
    int band_row, floor_row; /* the first of each zone; the sky is what lies above */
    bool cheering;
    Ticks tick;
    const uint8_t *glare; /* or NULL: colour numbers, dark to bright, that relight it in rays */
} PaintFrame;

/* Which of the rays from the middle of the band a pixel lies in. Neighbours differ by one, and
 * it is 0 in an oval around the middle. */
int paint_ray(const PaintFrame *frame, int x, int half_row);

void paint_draw(Canvas *canvas, const Backdrop *backdrop, const PaintFrame *frame);

#endif
