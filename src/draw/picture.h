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

#endif
