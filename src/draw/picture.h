/* A pose put together, facing right: its parts stamped on, its arm fitted, its inside solid. */
#ifndef DRAW_PICTURE_H
#define DRAW_PICTURE_H

#include "base/art.h"
#include "term/canvas.h"

/* What a cell of a picture is, as a bit so that several can be asked for. */
enum {
    ROLE_BODY = 1,
    ROLE_FACE = 2, /* of the part "head" */
    ROLE_BLOW = 4, /* of the limb or weapon that strikes */
    ROLE_FIGURE = ROLE_BODY | ROLE_FACE,
    ROLE_ANY = ROLE_FIGURE | ROLE_BLOW,
};

enum {
    PICTURE_FLAT = '#' /* in INK_SOLID it shows as the colour alone */
};

typedef struct {
    Area area;      /* with the pose's anchor at (0, 0) */
    ArtCell *cells; /* row by row; a space hides what is behind it */
    uint8_t *roles; /* beside `cells`; 0 where there is nothing */
} Picture;

/* `stretch` is the typed columns to add to the pose's run, or to drop if it is below 0. */
Picture picture_new(const ArtShot *shot, ArtScale scale, int stretch);
void picture_free(Picture *picture);

/* The cells of these roles on the row `y` from the anchor, first to last; 0 wide if there is none.
 */
Area picture_span(const Picture *picture, int y, unsigned roles);

/* The same over all its rows. */
Area picture_bounds(const Picture *picture, unsigned roles);

/* The lowest of the foremost cells of its blow; 0 wide if it has none. */
Area picture_blow_tip(const Picture *picture);

/* Moves its blow down by some rows, as far as its area allows. */
void picture_lower_blow(Picture *picture, int rows);

/* The column in which the strike of the shot's clip ends as typed, or 0 if it has none. */
int picture_strike_end(const ArtShot *shot, ArtScale scale);

#endif
