/* Redraws one glyph over a block of cells, so that enlarged lines stay thin and joined. */
#ifndef DRAW_ENLARGE_H
#define DRAW_ENLARGE_H

/* One cell of the block, whose sides are 1 or 2. A space where the glyph leaves it empty. */
char enlarge_glyph(char glyph, int width, int height, int column, int row);

#endif
