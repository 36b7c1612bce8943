/* A pose put together, facing right: its parts stamped on, its arm fitted, its inside solid. */
#ifndef DRAW_PICTURE_H
#define DRAW_PICTURE_H

#include "base/art.h"
#include "term/canvas.h"

typedef struct {
    Area area;      /* with the pose's anchor at (0, 0) */
    ArtCell *cells; /* row by row; a space hides what is behind it */
} Picture;

/* `reach` is as in FigureLook. */
Picture picture_new(const ArtShot *shot, ArtScale scale, Fixed reach);
void picture_free(Picture *picture);

/* Redraws one glyph over a block of cells, so that lines stay thin and filled shapes round. */

/* Whether a glyph of a row rounds off a filled shape, and is not a line or a sign. */
bool enlarge_is_edge(const ArtCell *row, int width, int column);

/* One cell of the block, whose sides are 1 or 2. A space where the glyph leaves it empty. */
char enlarge_glyph(char glyph, bool is_edge, Area block, int column, int row);

#endif
