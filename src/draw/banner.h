/* The large words over a fight: the round, the start, a super, a KO, the bell and the winner. */
#ifndef DRAW_BANNER_H
#define DRAW_BANNER_H

#include "draw/scene.h"

enum {
    BANNER_DELAY_TICKS = 10, /* lets the last hit be seen first */
};

/* Whichever the round's phase calls for, if any. */
void banner_draw(Canvas *canvas, const Scene *scene);

/* Its line again, to go in front of a fighter that is tall enough to hide it. */
void banner_draw_line(Canvas *canvas, const Scene *scene);

/* Large words above the fighters' heads, and a line under them, which may be NULL. */
void banner_show(Canvas *canvas, const Camera *camera, Colour colour, const char *words,
                 const char *line);

#endif
