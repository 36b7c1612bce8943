/* Draws a pose of a fighter or a sprite on the canvas: mirrored, enlarged and coloured. */
#ifndef DRAW_FIGURE_H
#define DRAW_FIGURE_H

#include "draw/picture.h"

/* All zero draws the art as typed. */
typedef struct {
    int facing; /* below 0 mirrors it */
    ArtScale scale;
    Colour side;    /* for what the art colours "side": the seat's or the team's */
    Colour tint;    /* unless COLOUR_DEFAULT, replaces every colour: a flash or a shadow */
    bool washed;    /* its body has a faint ground in the side's colour */
    unsigned flags; /* STYLE_ bits for every glyph */

    bool face_only;
    Fixed reach; /* how far ahead of its centre a strike ends, up close; 0 leaves it as drawn */
} FigureLook;

/* Puts the pose's anchor on (x, y): a fighter's centre column and the row of its soles, or a
 * sprite's middle. Returns the cells that it spans. A shot with no pose draws nothing. */
Area figure_draw(Canvas *canvas, int x, int y, const ArtShot *shot, const FigureLook *look);

/* The same, for a shot that has already been put together at the look's scale and reach. */
Area figure_draw_picture(Canvas *canvas, int x, int y, const Picture *picture, const ArtShot *shot,
                         const FigureLook *look);

/* The pose's own glyphs as typed, from its top left: no parts, no scale and no solid inside. It is
 * far cheaper, for scenery. */
void figure_draw_flat(Canvas *canvas, int left, int top, const ArtShot *shot,
                      const FigureLook *look);

/* Where cells of a picture fall when its anchor is on (x, y). */
Area figure_placed(Area area, int x, int y, int facing);

/* What figure_draw at (0, 0) would return. */
Area figure_bounds(const ArtShot *shot, const FigureLook *look);

#endif
