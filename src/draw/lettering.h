/* Large capitals for the title and for banners. */
#ifndef DRAW_LETTERING_H
#define DRAW_LETTERING_H

#include "term/canvas.h"

enum {
    LETTERING_ROWS = 5
};

/* The top rows take the first colour, and the bottom rows the last. */
typedef struct {
    Colour top, middle, bottom;
    int size; /* cells to a dot, from 1 */
} Lettering;

#define LETTERING_FIERY(size) ((Lettering){ COLOUR_YELLOW, COLOUR_ORANGE, COLOUR_RED, (size) })

/* Draws A to Z, digits, '!', '.' and spaces on a cleared ground. Returns the area that it took. */
Area lettering_draw(Canvas *canvas, int centre, int top, const Lettering *look, const char *text);

/* The largest size, from 1, at which the text fits the room. */
int lettering_size(const char *text, int width, int height);

#endif
