/* Large capitals for the title and for banners. */
#ifndef DRAW_LETTERING_H
#define DRAW_LETTERING_H

#include "term/canvas.h"

enum {
    LETTERING_ROWS = 5
};

typedef struct {
    Colour colour; /* yellow burns down to red */
    int size;      /* cells to a dot, from 1 */
} Lettering;

#define LETTERING_FIERY(size) ((Lettering){ COLOUR_YELLOW, (size) })

/* Draws A to Z, digits, '!', '?', '.' and spaces: outlined over any paint on a rich canvas, and
 * otherwise on a cleared ground. Returns the area that it took. */
Area lettering_draw(Canvas *canvas, int centre, int top, const Lettering *look, const char *text);

/* The columns that the text takes at size 1, or NONE if some character has no letter. */
int lettering_width(const char *text);

/* The largest size, from 1, at which the text fits the room. */
int lettering_size(const char *text, int width, int height);

#endif
