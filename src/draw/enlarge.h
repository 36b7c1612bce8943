/* Redraws one glyph over a block of cells, so that lines stay thin and filled shapes round. */
#ifndef DRAW_ENLARGE_H
#define DRAW_ENLARGE_H

#include "base/art.h"
#include "term/canvas.h"

typedef enum {
    GLYPH_STROKE,  /* a line, a sign or shading */
    GLYPH_EDGE,    /* it rounds off a filled shape */
    GLYPH_LETTER,  /* of a word */
    GLYPH_OPENING, /* from here on it joins two lines */
    GLYPH_CLOSING,
    GLYPH_RISE,
    GLYPH_FALL,
} GlyphUse;

/* What a glyph is for, going by its neighbours. `clip` is NULL for a row that holds no markers. */
GlyphUse enlarge_use(const ArtClip *clip, const ArtCell *row, int width, int column);

/* One cell of the block, whose sides are 1 or 2. A space where the glyph leaves it empty. */
char enlarge_glyph(char glyph, GlyphUse use, Area block, int column, int row);

#endif
