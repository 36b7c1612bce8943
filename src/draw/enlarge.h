/* Redraws one glyph over a block of cells, so that lines stay thin and filled shapes round. */
#ifndef DRAW_ENLARGE_H
#define DRAW_ENLARGE_H

#include "base/art.h"
#include "term/canvas.h"

/* Whether a glyph of a row rounds off a filled shape, and is not a line or a sign. */
bool enlarge_is_edge(const ArtCell *row, int width, int column);

/* One cell of the block, whose sides are 1 or 2. A space where the glyph leaves it empty. */
char enlarge_glyph(char glyph, bool is_edge, Area block, int column, int row);

#endif
